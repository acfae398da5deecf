<!-- @component A rating after each rated game. The pointer reads off a point; the list of games has the same in words. -->
<script lang="ts">
  import type { RatingPoint } from '../api/rating-types';
  import { day } from '../i18n/format';
  import { t } from './messages';

  const STEPS = [10, 25, 50, 100, 200, 500, 1000];
  const MOST_BANDS = 4;

  let { points }: { points: RatingPoint[] } = $props();

  let pointed: number | undefined = $state();

  const last = $derived(points.length - 1);
  const lowest = $derived(Math.min(...points.map(({ rating }) => rating)));
  const highest = $derived(Math.max(...points.map(({ rating }) => rating)));
  const step = $derived(STEPS.find((size) => size * MOST_BANDS >= highest - lowest) ?? 1000);
  const floor = $derived(step * Math.floor((lowest - 1) / step));
  const ceiling = $derived(step * Math.ceil((highest + 1) / step));
  const ticks = $derived(
    Array.from({ length: (ceiling - floor) / step + 1 }, (_, band) => floor + band * step),
  );
  const line = $derived(points.map(({ rating }, index) => `${across(index)},${down(rating)}`).join(' '));
  const marked = $derived(Math.min(pointed ?? last, last));

  function across(index: number): number {
    return last > 0 ? (100 * index) / last : 50;
  }

  function down(rating: number): number {
    return (100 * (ceiling - rating)) / (ceiling - floor);
  }

  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    pointed = Math.max(0, Math.round(((clientX - left) / width) * last));
  }
</script>

<div
  class="graph"
  role="img"
  aria-label={t('graph', {
    first: points[0].rating,
    since: day(points[0].at),
    last: points[last].rating,
    lowest,
    highest,
  })}
>
  <!-- svelte-ignore a11y_no_static_element_interactions (it only reads off what is drawn) -->
  <div class="plot" onpointerdown={point} onpointermove={point} onpointerleave={() => (pointed = undefined)}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      {#each ticks as tick (tick)}<path d="M0 {down(tick)}H100" />{/each}
      {#if last > 0}<polygon points="0,100 {line} 100,100" />{/if}
      <polyline points={line} />
    </svg>
    {#each ticks as tick (tick)}<span class="level" style:top="{down(tick)}%">{tick}</span>{/each}
    <span class="dot" style:left="{across(marked)}%" style:top="{down(points[marked].rating)}%"></span>
  </div>
  <p>
    <span>{last > 0 ? day(points[0].at) : ''}</span>
    <span>{day(points[marked].at)} · <strong>{points[marked].rating}</strong></span>
  </p>
</div>

<style>
  .graph {
    padding: var(--space-2) var(--space-2) 0 2.4rem;
    color: var(--muted);
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }

  .plot {
    position: relative;
    height: clamp(8rem, 22vw, 12rem);
    touch-action: pan-y;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path,
  polyline {
    fill: none;
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }

  polyline {
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2.2;
  }

  polygon {
    fill: var(--accent);
    opacity: 0.12;
  }

  .level {
    position: absolute;
    right: calc(100% + var(--space-2));
    translate: 0 -50%;
  }

  .dot {
    position: absolute;
    border: 0.32rem solid var(--accent);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--surface);
    translate: -50% -50%;
  }

  p {
    display: flex;
    justify-content: space-between;
    margin-top: var(--space-2);
  }

  strong {
    color: var(--text);
  }
</style>
