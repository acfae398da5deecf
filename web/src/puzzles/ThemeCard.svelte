<!-- @component One theme: how far the player has come, and a link to each of its puzzles. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Star from '~icons/lucide/star';
  import type { PuzzleSummary, PuzzleTheme } from '../api/types';
  import { linkTo } from '../app/address';
  import Piece from '../board/Piece.svelte';
  import type { Rank, Side } from '../board/types';
  import Difficulty from './Difficulty.svelte';
  import { t } from './messages';
  import { addressOf, DIFFICULTIES } from './order';
  import { isSolved, standingOf } from './progress';

  let { theme, puzzles }: { theme: PuzzleTheme; puzzles: PuzzleSummary[] } = $props();

  const EMBLEMS: Record<PuzzleTheme, { side: Side; rank: Rank | null }> = {
    'take-flag': { side: 'blue', rank: 'F' },
    'save-flag': { side: 'red', rank: 'F' },
    trap: { side: 'blue', rank: '8' },
    escape: { side: 'red', rank: '9' },
    spy: { side: 'red', rank: '1' },
    deduce: { side: 'blue', rank: null },
  };

  let open = $state(false);
  const done = $derived(puzzles.filter(isSolved).length);
  const first = $derived(done < puzzles.length ? 'next' : puzzles[0].id);
</script>

<li class="card stack" data-testid="theme-{theme}">
  <a class="head" href={linkTo(addressOf(first, { theme }))}>
    <span data-sample><Piece {...EMBLEMS[theme]} size="3.2rem" /></span>
    <div>
      <h2>{t(`theme.${theme}`)}</h2>
      <p class="muted small">{t(`theme.${theme}.text`)}</p>
    </div>
  </a>
  <details bind:open>
    <summary>{t('progress', { done, count: puzzles.length })}</summary>
    {#each open ? DIFFICULTIES : [] as difficulty (difficulty)}
      {const some = $derived(puzzles.filter((puzzle) => puzzle.difficulty === difficulty))}
      {#if some.length > 0}
        <h3><Difficulty {difficulty} /></h3>
        <ol class="plain-list">
          {#each some as puzzle (puzzle.id)}
            {const number = $derived(puzzles.indexOf(puzzle) + 1)}
            {const standing = $derived(standingOf(puzzle.id))}
            {const label = $derived(t(`standing.${standing}`, { number }))}
            <li>
              <a
                class={standing}
                href={linkTo(addressOf(puzzle.id, { theme }))}
                aria-label={label}
                title={label}
              >
                {number}{#if standing === 'flawless'}<Star />{:else if standing === 'solved'}<Check />{/if}
              </a>
            </li>
          {/each}
        </ol>
      {/if}
    {/each}
  </details>
</li>

<style>
  .card {
    gap: var(--space-1);
    padding-bottom: var(--space-2);
  }

  a {
    display: flex;
    align-items: center;
    color: inherit;
    text-decoration: none;
  }

  .head {
    gap: var(--space-4);
  }

  .head:hover h2 {
    text-decoration: underline;
  }

  h2 {
    font-size: 1.2rem;
  }

  summary {
    padding-block: 0.65rem;
    font-size: var(--text-s);
    cursor: pointer;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.9rem, 1fr));
    gap: var(--space-1);
    margin: var(--space-1) 0 var(--space-2);
  }

  ol a {
    justify-content: center;
    height: 2.5rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font-size: var(--text-s);
  }

  ol a:not(.open) {
    border-color: var(--good);
    background: color-mix(in srgb, var(--good) 16%, var(--surface));
  }
</style>
