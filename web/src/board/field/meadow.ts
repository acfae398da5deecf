import { BOARD_SIZE } from '../geometry';
import { SQUARE_UNITS, type Brush } from './brush';

/** The middles of the three ways past the lakes. */
const LANES = [100, 500, 900];

function paintGround(brush: Brush): void {
  brush.pen.fillStyle = '#97b05e';
  brush.pen.fillRect(0, 0, 1000, 1000);
  const shades = ['#c4cb7a66', '#6b954c59', '#aec26a66', '#5c87473d', '#d3cc844d'];
  for (let patch = 0; patch < 150; patch++) {
    brush.wash(brush.between(0, 1000), brush.between(0, 1000), brush.between(40, 130), brush.pick(shades));
  }
}

/** Earth trodden bare by armies, strongest between the lakes and fading into the camps. */
function paintTrack(brush: Brush, lane: number): void {
  const middle = (y: number): number => lane + 26 * Math.sin(y / 105 + lane) + 9 * Math.sin(y / 41);
  for (let y = 130; y < 870; y += 7) {
    const wear = Math.cos(((y - 500) / 740) * Math.PI);
    const alpha = Math.round(8 + 62 * wear).toString(16);
    brush.wash(
      middle(y) + brush.between(-12, 12),
      y,
      brush.between(28, 54),
      `#d8c48d${alpha.padStart(2, '0')}`,
    );
  }
  for (const wheel of [-10, 10]) {
    for (let y = 250; y < 750; y += 2) {
      if (Math.sin(y / 23 + wheel) < 0.75) brush.oval(middle(y) + wheel, y, 1.7, 2, '#8f77451c');
    }
  }
  for (let pebble = 0; pebble < 22; pebble++) {
    const y = brush.between(280, 720);
    brush.stone(middle(y) + brush.between(-38, 38), y, brush.between(1, 2.6));
  }
}

function paintGrass(brush: Brush): void {
  const greens = ['#4f7a3559', '#628b3d66', '#dde69a70', '#3f6a3047'];
  for (let tuft = 0; tuft < 2600; tuft++) {
    brush.tuft(brush.between(0, 1000), brush.between(0, 1010), brush.between(4, 10), 1, brush.pick(greens));
  }
  for (let clump = 0; clump < 46; clump++) {
    const [x, y] = [brush.between(0, 1000), brush.between(0, 1000)];
    const petals = brush.pick(['#fffbe6cc', '#ffe680cc', '#fffbe6aa']);
    brush.tuft(x, y, 13, 1.4, '#47712f99');
    for (let flower = 0; flower < 5; flower++) {
      brush.oval(x + brush.between(-16, 16), y + brush.between(-12, 10), 1.4, 1.2, petals);
    }
  }
}

function paintSquares(brush: Brush): void {
  const { pen } = brush;
  pen.fillStyle = '#1f3d100f';
  for (let square = 0; square < BOARD_SIZE ** 2; square++) {
    const [x, y] = [square % BOARD_SIZE, Math.floor(square / BOARD_SIZE)];
    if ((x + y) % 2) pen.fillRect(x * SQUARE_UNITS, y * SQUARE_UNITS, SQUARE_UNITS, SQUARE_UNITS);
  }
  for (let line = SQUARE_UNITS; line < 1000; line += SQUARE_UNITS) {
    for (const [offset, colour] of [
      [-1, '#2b42184d'],
      [0.6, '#f6f7c83d'],
    ] as const) {
      pen.fillStyle = colour;
      pen.fillRect(line + offset, 0, 1.6, 1000);
      pen.fillRect(0, line + offset, 1000, 1.6);
    }
  }
}

/** Shrubs and boulders stand only where squares meet, so that no square looks blocked. */
function paintLandmarks(brush: Brush): void {
  for (let y = 0; y <= 1000; y += SQUARE_UNITS) {
    for (let x = 0; x <= 1000; x += SQUARE_UNITS) {
      const chance = brush.between(0, 1);
      if (x % 1000 === 0 || y % 1000 === 0) {
        if (chance < 0.6) brush.tree(x, y, brush.between(11, 19));
      } else if (LANES.includes(x) || Math.abs(y - 500) <= SQUARE_UNITS) {
        continue;
      } else if (chance < 0.2) {
        brush.tree(x, y, brush.between(6, 9));
      } else if (chance < 0.36) {
        brush.stone(x - 2, y - 1, brush.between(4, 6));
        brush.stone(x + 5, y + 4, 3);
      }
    }
  }
}

export function paintMeadow(brush: Brush): void {
  paintGround(brush);
  paintGrass(brush);
  for (const lane of LANES) paintTrack(brush, lane);
  paintSquares(brush);
  paintLandmarks(brush);
}
