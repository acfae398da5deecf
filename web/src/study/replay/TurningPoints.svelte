<!-- @component The list of turning points. It fills the height it is given. -->
<script lang="ts">
  import Again from '~icons/lucide/rotate-ccw';
  import type { Perspective, Replay, TurningPoint } from '../../api/coach-types';
  import { sideName } from '../../board/words';
  import Button from '../../ui/Button.svelte';
  import Cost from './Cost.svelte';
  import { t } from './messages';
  import PointMark from './PointMark.svelte';
  import { describeVerdict, moveNumber } from './words';

  interface Props {
    replay: Replay;
    perspective: Perspective;
    /** Undefined until the review is done. */
    points: TurningPoint[] | undefined;
    current: TurningPoint[];
    onpick: (point: TurningPoint) => void;
    /** From the list, since the note on a turning point gives its better move away. */
    ontry: (point: TurningPoint) => void;
  }

  let { replay, perspective, points, current, onpick, ontry }: Props = $props();
  let scroller: HTMLElement;

  $effect(() => {
    const line = current.length > 0 && scroller.querySelector<HTMLElement>('[aria-current]');
    if (line) scroller.scrollTop = line.offsetTop - (scroller.clientHeight - line.clientHeight) / 2;
  });
</script>

<section class="card small" aria-label={t('points')}>
  <div bind:this={scroller}>
    {#if points?.length}
      <ol class="plain-list">
        {#each points as point, index (index)}
          <li>
            <button aria-current={current.includes(point) ? 'step' : undefined} onclick={() => onpick(point)}>
              <span class="number muted">{moveNumber(replay, point.ply)}</span>
              <span class="mark"><PointMark {point} /></span>
              <span class="verdict">{describeVerdict(point)}</span>
              <Cost cost={point.cost} />
            </button>
            {#if point.lesson}
              {const move = $derived(moveNumber(replay, point.lesson.position + 1))}
              <Button
                kind="quiet"
                size="small"
                icon={Again}
                label={t('try.move', { move, side: sideName(point.side) })}
                onclick={() => ontry(point)}
              />
            {/if}
          </li>
        {/each}
      </ol>
    {:else if !points}
      <p>{t('points.wait')}</p>
    {:else if perspective === 'all'}
      <p>{t('points.none')}</p>
    {:else}
      <p>{t('points.none.side', { side: sideName(perspective) })}</p>
    {/if}
    <p class="muted method">
      {perspective === 'all'
        ? t('chances.text')
        : t('points.withheld', { side: sideName(perspective), all: t('perspective.all') })}
    </p>
  </div>
</section>

<style>
  section {
    position: relative;
    flex: 1;
    padding: 0;
  }

  p {
    padding: var(--space-3);
  }

  .method {
    padding-top: 0;
    font-size: 0.75rem;
  }

  ol {
    padding: 0.35rem;
  }

  @media (orientation: landscape) {
    div:has(ol) {
      position: absolute;
      inset: 0;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }

  li {
    display: flex;
    align-items: center;
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: 2.1rem;
    padding: 0 var(--space-2);
    border: 0;
    border-radius: var(--radius);
    outline-offset: -3px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  button:hover {
    background: var(--sunken);
  }

  button[aria-current] {
    background: var(--accent-soft);
    font-weight: 700;
  }

  .number {
    min-width: 1.6rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .mark {
    font-size: 0.75rem;
  }

  .verdict {
    flex: 1;
  }
</style>
