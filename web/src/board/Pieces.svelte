<!-- @component The layer of pieces, which slide from one position to the next. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { scale } from 'svelte/transition';
  import { placeIn, squareIn, type Frame, type Point } from './geometry';
  import Piece from './Piece.svelte';
  import { tracker } from './track';
  import type { BoardPiece, Square } from './types';

  interface Props {
    pieces: readonly BoardPiece[];
    frame: Frame;
    selected: Square | null;
    /** The square whose piece passes over the others. */
    arrived: Square | undefined;
    held: { from: Square; at: Point } | null;
  }

  let { pieces, frame, selected, arrived, held }: Props = $props();

  const track = tracker();
  const tracked = $derived(track(pieces.filter(({ square }) => squareIn(frame, placeIn(frame, square)))));

  function placeOf(square: Square, attacking: Square | undefined): Point {
    if (attacking) {
      const [from, to] = [placeIn(frame, square), placeIn(frame, attacking)];
      return { x: to.x - 0.7 * Math.sign(to.x - from.x), y: to.y - 0.7 * Math.sign(to.y - from.y) };
    }
    if (held?.from !== square) return placeIn(frame, square);
    // Kept near the board, so that a drag never makes the page scroll.
    const within = (value: number, count: number): number =>
      Math.min(Math.max(value - 0.5, -0.2), count - 0.8);
    return { x: within(held.at.x, frame.columns), y: within(held.at.y, frame.rows) };
  }
</script>

{#each tracked as { id, square, side, rank, moved, seen, guess, attacking } (id)}
  {const { x, y } = $derived(placeOf(square, attacking))}
  <div
    class={[
      'piece',
      { held: held?.from === square, lifted: selected === square, arrived: arrived === square || attacking },
    ]}
    style:translate="{x * 100}% {y * 100}%"
    out:scale={{ duration: prefersReducedMotion.current ? 0 : 220, start: 0.6 }}
  >
    <div><Piece {side} {rank} {moved} {seen} {guess} /></div>
  </div>
{/each}

<style>
  .piece {
    position: absolute;
    top: 0;
    left: 0;
    width: calc(100% / var(--columns));
    pointer-events: none;
    transition: translate 0.26s var(--ease);
  }

  .piece div {
    padding: 1.5%;
    transition: transform 0.12s var(--ease);
  }

  .arrived {
    z-index: 1;
  }

  .lifted {
    z-index: 2;
  }

  .lifted div {
    transform: translateY(-6%) scale(1.07);
  }

  .held {
    z-index: 4;
    transition: none;
    will-change: translate;
  }

  .held div {
    transform: translateY(-10%) scale(1.22);
  }
</style>
