<!-- @component A turning point in words, with a key to its arrows on the board. -->
<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import Again from '~icons/lucide/rotate-ccw';
  import type { TurningPoint } from '../../api/coach-types';
  import type { Arrow } from '../../board/types';
  import Button from '../../ui/Button.svelte';
  import { describeRemark } from '../remarks/words';
  import Cost from './Cost.svelte';
  import { t } from './messages';
  import PointMark from './PointMark.svelte';
  import type { LessonMode } from './review';
  import { describeHindsight, describeVerdict } from './words';

  interface Props {
    point: TurningPoint;
    /** Whether the other side's hidden ranks may be named. */
    open: boolean;
    onlesson: (point: TurningPoint, mode: LessonMode) => void;
  }

  let { point, open, onlesson }: Props = $props();
</script>

{#snippet key(tone: Arrow['tone'], text: string)}
  <span>
    <svg viewBox="0 0 22 14" aria-hidden="true"><path class={tone} d="M1 5h11V1l9 6-9 6V9H1z" /></svg>{text}
  </span>
{/snippet}

<div class="top">
  <PointMark {point} />
  <h2>{describeVerdict(point)}</h2>
  <Cost cost={point.cost} />
</div>
<p class="remark">{describeRemark(point.remark)}</p>
<p class="keys">
  {@render key(point.better ? 'bad' : 'hint', t('point.played', { move: point.move }))}
  {#if point.better}
    {@render key('good', t('point.better', { move: point.better }))}
  {:else}
    <span>{t('point.sound')}</span>
  {/if}
</p>
{#if open && point.lesson?.hindsight}<p>{describeHindsight(point.lesson.hindsight)}</p>{/if}
{#if point.lesson}
  <div class="lesson">
    {#if point.better}
      <Button size="small" icon={Eye} data-lesson="show" onclick={() => onlesson(point, 'show')}>
        {t('show')}
      </Button>
    {/if}
    <Button size="small" icon={Again} data-lesson="try" onclick={() => onlesson(point, 'try')}>
      {t('try')}
    </Button>
  </div>
{/if}

<style>
  .lesson {
    display: grid;
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  .top,
  span {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  /* Leaves room for the button that leads to the next one. */
  .top {
    min-height: 1.7rem;
    padding-right: 2.2rem;
  }

  h2 {
    flex: 1;
    font-size: 1.05rem;
  }

  .remark {
    flex: 1;
  }

  .keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: 0.8rem;
    font-weight: 650;
  }

  span {
    gap: var(--space-1);
  }

  svg {
    width: 1.2rem;
  }

  path {
    fill: #ffd451;
    stroke: #221a05;
    stroke-linejoin: round;
  }

  .good {
    fill: #b9ffd0;
  }

  .bad {
    fill: #240906;
    stroke: #fff;
    stroke-dasharray: 2 1.5;
  }
</style>
