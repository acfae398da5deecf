/** The side of a square, in the units that the field is painted in. */
export const SQUARE_UNITS = 100;

/** Paints on a board of 1000 by 1000 units, with a fixed run of chance so that it always looks the same. */
export class Brush {
  #seed = 20_251;

  constructor(readonly pen: CanvasRenderingContext2D) {}

  between(low: number, high: number): number {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647;
    return low + ((high - low) * this.#seed) / 2_147_483_647;
  }

  pick<T>(options: readonly T[]): T {
    return options[Math.floor(this.between(0, options.length))];
  }

  oval(x: number, y: number, width: number, height: number, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.ellipse(x, y, width, height, 0, 0, 2 * Math.PI);
    this.pen.fill();
  }

  /** A patch that fades to nothing; `colour` is `#rrggbbaa`. */
  wash(x: number, y: number, radius: number, colour: string): void {
    const fade = this.pen.createRadialGradient(x, y, 0, x, y, radius);
    fade.addColorStop(0, colour);
    fade.addColorStop(1, `${colour.slice(0, 7)}00`);
    this.pen.fillStyle = fade;
    this.pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  fill(path: Path2D, colour: string | CanvasGradient): void {
    this.pen.fillStyle = colour;
    this.pen.fill(path);
  }

  stroke(path: Path2D, width: number, colour: string): void {
    this.pen.lineCap = 'round';
    this.pen.lineWidth = width;
    this.pen.strokeStyle = colour;
    this.pen.stroke(path);
  }

  /** Blades that fan out from one root. */
  tuft(x: number, y: number, height: number, width: number, colour: string): void {
    const blades = new Path2D();
    for (const lean of [-0.55, -0.1, 0.45]) {
      const tall = height * this.between(0.65, 1);
      blades.moveTo(x + lean * 3, y);
      blades.quadraticCurveTo(x + lean * 4, y - tall * 0.6, x + lean * tall, y - tall);
    }
    this.stroke(blades, width, colour);
  }

  tree(x: number, y: number, size: number): void {
    this.wash(x + size * 0.4, y + size * 0.5, size * 1.6, '#10240ca6');
    ['#2b5128', '#3c6b31', '#588a3c', '#83ab50'].forEach((green, layer) => {
      const spread = size * (0.72 - layer * 0.11);
      const light = layer * size * 0.1;
      for (let bough = 0; bough < 14; bough++) {
        const angle = bough * 2.4;
        const reach = spread * Math.sqrt(this.between(0.15, 1));
        const leaf = size * this.between(0.3, 0.42) * (1 - layer * 0.2);
        this.oval(
          x - light + reach * Math.cos(angle),
          y - light + reach * Math.sin(angle),
          leaf,
          leaf,
          green,
        );
      }
    });
  }

  stone(x: number, y: number, size: number): void {
    this.oval(x + size * 0.3, y + size * 0.4, size * 1.1, size * 0.7, '#26330f4d');
    this.oval(x, y, size, size * 0.75, '#8d8c78');
    this.oval(x - size * 0.2, y - size * 0.2, size * 0.7, size * 0.48, '#c4c1a9');
  }
}
