<!-- @component All puzzles by theme, and how far this browser has come. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import ArrowRight from '~icons/lucide/arrow-right';
  import Calendar from '~icons/lucide/calendar';
  import CalendarCheck from '~icons/lucide/calendar-check';
  import type { PuzzleSummary } from '../api/types';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Page from '../ui/Page.svelte';
  import { Task } from '../ui/task.svelte';
  import { t } from './messages';
  import { addressOf, dailyPuzzle, THEMES } from './order';
  import { isSolved, standingOf } from './progress';
  import { listPuzzles } from './requests';
  import ThemeCard from './ThemeCard.svelte';

  const task = new Task();
  let puzzles: PuzzleSummary[] = $state.raw([]);
  const done = $derived(puzzles.filter(isSolved).length);
  const flawless = $derived(puzzles.filter(({ id }) => standingOf(id) === 'flawless').length);
  const dailyDone = $derived(puzzles.length > 0 && isSolved(dailyPuzzle(puzzles, new Date())));

  function load(): void {
    void task.run(async () => (puzzles = await listPuzzles()));
  }

  onMount(load);
</script>

<Page title={t('title')} lead={t('lead')}>
  <Failure error={task.error} onretry={load} />
  {#if puzzles.length > 0}
    <div class="row">
      {#if done < puzzles.length}
        <Button kind="primary" size="large" href={addressOf('next')}>
          {t(done > 0 ? 'next' : 'first')}<ArrowRight />
        </Button>
      {/if}
      <Button size="large" icon={dailyDone ? CalendarCheck : Calendar} href={addressOf('daily')}>
        {t(dailyDone ? 'daily.done' : 'daily')}
      </Button>
      <p class="muted small">
        {t('progress', { done, count: puzzles.length })}{#if flawless > 0}, {t('flawless', { flawless })}{/if}
      </p>
    </div>
    <ul class="plain-list">
      {#each THEMES as theme (theme)}
        <ThemeCard {theme} puzzles={puzzles.filter((puzzle) => puzzle.theme === theme)} />
      {/each}
    </ul>
  {/if}
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    align-items: start;
    gap: var(--space-3);
  }

  @media (max-width: 599px) {
    .row > :global(*) {
      flex: 1 1 100%;
    }
  }
</style>
