<!-- @component The puzzle that the address names. `daily` and `next` lead on to one. -->
<script lang="ts">
  import { onDestroy, onMount } from 'svelte';
  import { ApiError } from '../api/client';
  import { router } from '../app/router.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Page from '../ui/Page.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { Task } from '../ui/task.svelte';
  import { Attempt } from './attempt.svelte';
  import { t } from './messages';
  import { addressOf, dailyPuzzle, nextPuzzle } from './order';
  import { isSolved } from './progress';
  import { listPuzzles } from './requests';
  import Solving from './Solving.svelte';

  let { id: linked }: { id: string } = $props();

  /** A link in a sentence often takes the punctuation after it along. */
  const id = $derived(linked.replace(/(\w)\W.*/, '$1'));
  const task = new Task();
  let attempt: Attempt | undefined = $state.raw();
  let left = false;
  const unknown = $derived(task.error instanceof ApiError && task.error.code === 'not-found');

  async function leadOn(): Promise<void> {
    const [after, theme] = ['after', 'theme'].map((name) => router.url.searchParams.get(name));
    const puzzles = await listPuzzles();
    const puzzle =
      id === 'daily' ? dailyPuzzle(puzzles, new Date()) : nextPuzzle(puzzles, isSolved, { after, theme });
    if (!left) await router.go(puzzle ? addressOf(puzzle.id, { theme }) : '/puzzles', { replace: true });
  }

  function open(): void {
    void task.run(async () => {
      if (id === 'daily' || id === 'next') await leadOn();
      else attempt = await Attempt.open(id);
    });
  }

  onMount(open);
  onDestroy(() => (left = true));
</script>

{#if attempt}
  <Solving {attempt} />
{:else}
  <Page title={t('title')} lead={unknown ? t('unknown') : undefined} narrow>
    {#if unknown}
      <div><Button kind="primary" href="/puzzles">{t('all')}</Button></div>
    {:else if task.error}
      <Failure error={task.error} onretry={open} />
    {:else}
      <Spinner />
    {/if}
  </Page>
{/if}
