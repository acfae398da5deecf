<!-- @component What a puzzle asks, and what the player needs to know for it. -->
<script lang="ts">
  import type { PuzzleState, View } from '../api/types';
  import Difficulty from './Difficulty.svelte';
  import { t } from './messages';
  import Remaining from './Remaining.svelte';
  import { describeGoal } from './words';

  let { start, view }: { start: PuzzleState; view: View } = $props();
  const { theme, difficulty } = $derived(start.puzzle);
</script>

<div class="brief" data-testid="task">
  <div class="top">
    <h2>{t(`theme.${theme}`)}</h2>
    <Difficulty {difficulty} />
  </div>
  <p class="goal">{describeGoal(start)}</p>
  <Remaining {view} all={theme === 'deduce'} />
</div>

<style>
  .brief {
    display: grid;
    gap: 2px;
    padding-inline: var(--space-1);
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  h2 {
    font-size: 1.05rem;
  }

  .goal {
    font-size: var(--text-s);
    line-height: 1.25;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .brief {
      gap: var(--space-3);
      padding: var(--space-4);
    }

    h2 {
      font-size: 1.4rem;
    }

    .goal {
      font-size: var(--text-l);
      line-height: 1.4;
    }
  }
</style>
