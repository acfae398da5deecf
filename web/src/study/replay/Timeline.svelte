<!-- @component The slider, under the graph of winning chances or the review's progress towards it. -->
<script lang="ts">
  import type { TurningPoint } from '../../api/coach-types';
  import { sideName } from '../../board/words';
  import { percent } from '../../i18n/format';
  import Failure from '../../ui/Failure.svelte';
  import type { Reviewer } from './coach.svelte';
  import type { Cursor } from './cursor.svelte';
  import Graph from './Graph.svelte';
  import { t } from './messages';
  import type { SeenReview } from './review';
  import { describePosition } from './words';

  interface Props {
    cursor: Cursor;
    reviewer: Reviewer;
    review: SeenReview | null;
    onpoint: (point: TurningPoint) => void;
  }

  let { cursor, reviewer, review, onpoint }: Props = $props();

  const now = $derived(
    review?.curves.map(({ side, chances }) => ({
      side,
      text: `${sideName(side)} ${percent(chances[cursor.ply])}`,
    })) ?? [],
  );
  const spoken = $derived(review && t('chances.now', { chances: now.map(({ text }) => text).join(', ') }));
</script>

<section class="card" data-testid="timeline">
  <div class="legend" title={t('chances.text')}>
    <h2 class="eyebrow">{t('chances')}</h2>
    {#each now as { side, text } (side)}<b class={side}>{text}</b>{/each}
  </div>
  <div class="plot">
    {#if review}
      <Graph {review} {cursor} {onpoint} />
    {:else if reviewer.asking.error}
      <Failure error={reviewer.asking.error} onretry={() => reviewer.start()} />
    {:else}
      <label class="small muted">
        {t('reviewing')}: {percent(reviewer.progress)}
        <progress value={reviewer.progress}></progress>
      </label>
    {/if}
  </div>
  <input
    type="range"
    max={cursor.replay.plies}
    aria-label={t('slider')}
    aria-valuetext={[describePosition(cursor.replay, cursor.ply), spoken].filter(Boolean).join('. ')}
    bind:value={() => cursor.ply, (ply) => cursor.go(ply)}
  />
</section>

<style>
  section {
    --thumb: 1.1rem;
    padding: 0.5rem 0.3rem 0.15rem;
  }

  .legend {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    height: 1.35rem;
    padding-inline: calc(var(--thumb) / 2);
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  h2 {
    flex: 1;
    overflow: hidden;
    font-size: 0.8rem;
    letter-spacing: 0;
    text-overflow: ellipsis;
    text-transform: none;
    white-space: nowrap;
  }

  /* The same lines as in the graph. */
  .red {
    border-bottom: 2px solid;
    color: var(--red);
    line-height: 1.2;
  }

  .blue {
    border-bottom: 2px dotted;
    color: var(--blue);
    line-height: 1.2;
  }

  .plot {
    display: grid;
    min-height: 5.25rem;
    margin-inline: calc(var(--thumb) / 2);
  }

  label {
    display: grid;
    align-content: center;
    gap: var(--space-2);
    line-height: 1.25;
  }

  progress {
    width: 100%;
    height: 0.5rem;
    overflow: hidden;
    border: 0;
    border-radius: 1rem;
    background: var(--sunken);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--sunken);
  }

  progress::-webkit-progress-value {
    background: var(--accent);
    transition: width 0.5s linear;
  }

  progress::-moz-progress-bar {
    background: var(--accent);
  }

  input {
    display: block;
    width: 100%;
    height: 1.6rem;
    margin: 0;
    border-radius: 1rem;
    outline-offset: -1px;
    background: linear-gradient(var(--line-strong) 0 0) center / calc(100% - var(--thumb)) 3px no-repeat;
    appearance: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }

  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
