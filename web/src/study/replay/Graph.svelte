<!--
@component Each side's winning chance over the game, as a line that falls when that side goes wrong.
It answers the pointer only; the slider and the list of turning points do the same by keyboard.
-->
<script lang="ts">
  import type { TurningPoint } from '../../api/coach-types';
  import type { Cursor } from './cursor.svelte';
  import { t } from './messages';
  import { positionOf, type SeenReview } from './review';
  import PointMark from './PointMark.svelte';

  /** A press within this many pixels of a turning point means that point. */
  const SNAP = 10;

  interface Props {
    review: SeenReview;
    cursor: Cursor;
    onpoint: (point: TurningPoint) => void;
  }

  let { review, cursor, onpoint }: Props = $props();

  let graph: HTMLElement;
  let scrubbing = false;

  const span = $derived(Math.max(1, cursor.replay.plies));

  /** From 0 at the top to 100 at the foot. */
  function depth(chance: number): number {
    return 100 * (1 - chance);
  }

  function line(chances: number[]): string {
    return chances.map((chance, ply) => `${ply},${depth(chance).toFixed(1)}`).join(' ');
  }

  function plyAt({ clientX }: PointerEvent): number {
    const { left, width } = graph.getBoundingClientRect();
    return ((clientX - left) / width) * span;
  }

  function press(event: PointerEvent): void {
    const ply = plyAt(event);
    const away = (point: TurningPoint): number => Math.abs(positionOf(point) - ply);
    const [nearest] = review.points.toSorted((a, b) => away(a) - away(b));
    scrubbing = !nearest || (away(nearest) / span) * graph.clientWidth > SNAP;
    if (!scrubbing) return onpoint(nearest);
    graph.setPointerCapture(event.pointerId);
    cursor.go(Math.round(ply));
  }
</script>

<div
  bind:this={graph}
  class="graph"
  role="img"
  aria-label="{t('chances')}. {t('chances.text')}"
  onpointerdown={press}
  onpointermove={(event) => scrubbing && cursor.go(Math.round(plyAt(event)))}
  onlostpointercapture={() => (scrubbing = false)}
>
  <svg viewBox="0 0 {span} 100" preserveAspectRatio="none">
    {#each review.curves.toReversed() as { side, chances } (side)}
      {const points = $derived(line(chances))}
      <g class={side} style:color="var(--{side})">
        <polygon points="0,100 {points} {span},100" />
        <polyline {points} />
      </g>
    {/each}
    <path class="even" d="M0 50H{span}" />
    <path class="here" d="M{cursor.ply} 0V100" />
  </svg>
  {#each review.curves as { side, chances } (side)}
    {#each review.points.filter((point) => point.side === side) as point, index (index)}
      {const ply = $derived(positionOf(point))}
      <span style:left="{(100 * ply) / span}%" style:--depth="{depth(chances[ply])}%">
        <PointMark {point} />
      </span>
    {/each}
  {/each}
</div>

<style>
  .graph {
    position: relative;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 6px;
    background: color-mix(in srgb, var(--sunken) 45%, transparent);
  }

  polygon {
    fill: currentColor;
    opacity: 0.12;
  }

  polyline,
  path {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 1.6;
    vector-effect: non-scaling-stroke;
  }

  .blue polyline {
    stroke-dasharray: 3 2.5;
  }

  .even {
    opacity: 0.25;
    stroke-width: 1;
  }

  .here {
    stroke: var(--accent);
    stroke-width: 2;
  }

  span {
    position: absolute;
    top: clamp(0.6rem, var(--depth), 100% - 0.6rem);
    font-size: 0.62rem;
    translate: -50% -50%;
  }
</style>
