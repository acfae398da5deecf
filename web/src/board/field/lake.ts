import type { Brush } from './brush';

const MIDDLE_Y = 500;

/** A wavering shore that fills the lake's four squares, so that nobody takes a corner for land. */
function shore(x: number, radius: number): Path2D {
  const path = new Path2D();
  for (let step = 0; step < 120; step++) {
    const angle = (step / 120) * 2 * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const squareness = (Math.abs(cos) ** 3.6 + Math.abs(sin) ** 3.6) ** (-1 / 3.6);
    const waver =
      3.2 * Math.sin(3 * angle + x) + 2.8 * Math.sin(5 * angle + x / 7) + 1.2 * Math.sin(11 * angle + x);
    const reach = radius * squareness + waver;
    path.lineTo(x + reach * cos, MIDDLE_Y + reach * sin);
  }
  path.closePath();
  return path;
}

function paintWater(brush: Brush, x: number): void {
  const { pen } = brush;
  const water = shore(x, 85);
  brush.stroke(shore(x, 93), 12, '#4a6b2f47');
  brush.fill(shore(x, 94), '#e2d3a0');
  brush.fill(shore(x, 88.5), '#b7a673');
  brush.fill(water, '#86cbc4');

  pen.save();
  pen.clip(water);
  for (let radius = 80; radius > 20; radius -= 4) brush.fill(shore(x, radius), '#176b9426');
  brush.wash(x - 34, MIDDLE_Y - 36, 70, '#d9f6ff47');
  brush.stroke(shore(x, 78), 1.2, '#ffffff4d');
  brush.stroke(water, 4, '#f2fff799');
  pen.translate(3, 6);
  brush.stroke(shore(x, 90), 11, '#0d3b4a38');
  pen.restore();

  for (let row = 0; row < 11; row++) {
    const [left, y] = [x + brush.between(-58, 30), MIDDLE_Y - 56 + row * 11];
    const ripple = new Path2D(`M${left} ${y}q4 -3 8 0t8 0${row % 3 ? '' : 't8 0t8 0'}`);
    brush.stroke(ripple, 1.3, brush.pick(['#ffffff66', '#ffffff38']));
  }
}

function paintReeds(brush: Brush, x: number, y: number): void {
  for (let stem = 0; stem < 9; stem++) {
    const [rootX, rootY] = [x + brush.between(-15, 15), y + brush.between(-5, 6)];
    brush.tuft(rootX, rootY, 19, 1.4, brush.pick(['#3d6429', '#5f8433', '#7d9a3e']));
    if (stem % 2) brush.oval(rootX - 2, rootY - 17, 1.5, 4, '#6b4423');
  }
}

/** Paints the lake whose middle is at `x`; `turn` (1 or -1) varies what grows where. */
export function paintLake(brush: Brush, x: number, turn: number): void {
  paintWater(brush, x);
  for (let lily = 0; lily < 6; lily++) {
    const [lilyX, lilyY] = [x + turn * brush.between(36, 64), MIDDLE_Y + turn * brush.between(28, 58)];
    brush.oval(lilyX + 1, lilyY + 1.5, 5, 3.6, '#0d3b4a40');
    brush.oval(lilyX, lilyY, 5, 3.6, brush.pick(['#6fa84e', '#8dbd5e']));
    if (lily % 3 === 0) brush.oval(lilyX, lilyY - 1, 2, 1.7, '#fff0f2');
  }
  paintReeds(brush, x - turn * 62, MIDDLE_Y + 80);
  paintReeds(brush, x + turn * 76, MIDDLE_Y - 48);
  brush.stone(x + turn * 80, MIDDLE_Y + 78, 8);
  brush.stone(x + turn * 68, MIDDLE_Y + 87, 5);
  brush.stone(x + turn * 88, MIDDLE_Y + 65, 4);
  brush.tree(x - turn * 55, MIDDLE_Y - 86, 12);
  brush.tree(x - turn * 86, MIDDLE_Y - 56, 11);
  brush.tree(x - turn * 78, MIDDLE_Y - 78, 19);
  brush.tree(x + turn * 83, MIDDLE_Y - 83, 12);
}
