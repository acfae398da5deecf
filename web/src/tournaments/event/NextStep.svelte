<!-- @component What the organiser does next, as one button that stays in one place. -->
<script lang="ts">
  import Play from '~icons/lucide/play';
  import Shuffle from '~icons/lucide/shuffle';
  import type { TournamentView } from '../../api/tournament-types';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { announce } from '../../ui/notify.svelte';
  import { Task } from '../../ui/task.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import { activeCount, openBoards, stepOf } from '../progress';

  let { feed, view, onpaired }: { feed: Feed; view: TournamentView; onpaired: () => void } = $props();

  const working = new Task();

  const step = $derived(stepOf(view));
  const last = $derived(view.pairings.at(-1));
  const round = $derived(view.round + 1);
  const hint = $derived.by(() => {
    if (step === 'enter') return t('step.enter');
    if (step === 'start') return t(`step.start.${view.play}`);
    if (step === 'play' && last) return t(`step.play.${view.play}`, { count: openBoards(last).length });
    return view.round > 0
      ? t('step.done', { round: view.round })
      : t('step.first', { count: activeCount(view) });
  });
  const waiting = $derived(step === 'enter' || step === 'play');

  async function proceed(): Promise<void> {
    const [starting, number] = [step === 'start', round];
    if (starting) await feed.write('POST', `/rounds/${number}/start`, {});
    else await feed.write('POST', '/rounds', { round: number, start: false });
    announce(t(starting ? 'log.started' : 'log.paired', { round: number }));
    onpaired();
  }
</script>

<section class="card stack" aria-label={t('step')}>
  <p class="small" role="status">{hint}</p>
  {#if round <= (view.rounds ?? Infinity) || view.round === 0}
    <Button
      kind="primary"
      icon={step === 'start' ? Play : Shuffle}
      busy={working.busy}
      aria-disabled={waiting}
      onclick={() => waiting || working.run(proceed)}
    >
      {t(step === 'start' ? 'step.start' : 'step.pair', { round })}
    </Button>
  {/if}
  <Failure error={working.error} />
</section>

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3);
  }

  /* Room for two lines, so that the boards below stay put as the words change. */
  p {
    display: flex;
    align-items: center;
    min-height: 2.6em;
    line-height: 1.3;
  }
</style>
