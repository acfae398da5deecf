<!-- @component The battlefield. It is painted in code, once, so it costs no download. -->
<script lang="ts" module>
  import { BOARD_SIZE, LAKES, pointOf } from '../geometry';
  import { Brush, SQUARE_UNITS } from './brush';
  import { paintLake } from './lake';
  import { paintMeadow } from './meadow';

  const SQUARE_PIXELS = Math.min(
    160,
    Math.ceil((Math.min(screen.width, screen.height) * devicePixelRatio) / BOARD_SIZE),
  );
  let painting: HTMLCanvasElement | undefined;

  function paint(): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = BOARD_SIZE * SQUARE_PIXELS;
    const pen = canvas.getContext('2d');
    if (!pen) return canvas;
    pen.scale(SQUARE_PIXELS / SQUARE_UNITS, SQUARE_PIXELS / SQUARE_UNITS);
    const brush = new Brush(pen);
    paintMeadow(brush);
    // Each lake is two files wide, so its middle is where its first file ends.
    const [west, , east] = new Set(LAKES.map((square) => (pointOf(square, 'red').x + 1) * SQUARE_UNITS));
    paintLake(brush, west, 1);
    paintLake(brush, east, -1);
    return canvas;
  }
</script>

<script lang="ts">
  import type { Frame } from '../geometry';

  let { frame }: { frame: Frame } = $props();

  function copy(canvas: HTMLCanvasElement): void {
    painting ??= paint();
    canvas.width = frame.columns * SQUARE_PIXELS;
    canvas.height = frame.rows * SQUARE_PIXELS;
    canvas.getContext('2d')?.drawImage(painting, -frame.x * SQUARE_PIXELS, -frame.y * SQUARE_PIXELS);
  }
</script>

<canvas aria-hidden="true" {@attach copy}></canvas>
<div></div>

<style>
  canvas,
  div {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  div {
    background: light-dark(transparent, #0b24302e);
    box-shadow:
      inset 0 0 6cqw #1a2c0c59,
      inset 0 0.3cqw 0.8cqw #0007;
  }
</style>
