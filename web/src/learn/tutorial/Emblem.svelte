<!-- @component A lesson's picture, with a tick once the lesson is finished. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Waves from '~icons/lucide/waves';
  import Piece from '../../board/Piece.svelte';
  import { t } from '../messages';
  import type { Lesson } from './lessons';
  import { isFinished } from './progress';

  let { lesson, size }: { lesson: Lesson; size: string } = $props();
</script>

<span class="emblem" style:--size={size}>
  {#if lesson.name === 'lakes'}
    <span class="water"><Waves width="58%" height="58%" /></span>
  {:else}
    <Piece side={['bombs', 'flag'].includes(lesson.name) ? 'blue' : 'red'} rank={lesson.rank} />
  {/if}
  {#if isFinished(lesson)}
    <span class="done" role="img" aria-label={t('finished')}><Check width="70%" height="70%" /></span>
  {/if}
</span>

<style>
  .emblem {
    position: relative;
    flex: none;
    width: var(--size);
    height: var(--size);
  }

  .water,
  .done {
    position: absolute;
    display: grid;
    place-items: center;
  }

  .water {
    inset: 5% 5% 4%;
    border-radius: 46% 38% 44% 40%;
    background: radial-gradient(#1f6f8b, #49a5b5);
    box-shadow: 0 0 0 calc(var(--size) / 22) #d8c58c;
    color: var(--ivory);
  }

  .done {
    right: -10%;
    bottom: -8%;
    width: max(42%, 1rem);
    height: max(42%, 1rem);
    border-radius: 50%;
    background: var(--good);
    box-shadow: 0 0 0 2px var(--surface);
    color: var(--surface);
  }

  .done :global(path) {
    stroke-width: 4;
  }
</style>
