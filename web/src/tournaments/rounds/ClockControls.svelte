<!-- @component Pausing and adding time: for one board, or for all that are still playing. -->
<script lang="ts">
  import Pause from '~icons/lucide/pause';
  import Play from '~icons/lucide/play';
  import { newKey } from '../../api/keys';
  import type { BoardView, ClockOrder } from '../../api/tournament-types';
  import type { Side } from '../../api/types';
  import { shownName } from '../../api/names';
  import { sideName } from '../../board/words';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { DOUBLE_TAP_MS } from '../../ui/doubleTap';
  import Failure from '../../ui/Failure.svelte';
  import { Task } from '../../ui/task.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';

  const MINUTES = [1, 2, 5, 10];

  interface Props {
    feed: Feed;
    /** Of the board or the round. */
    path: string;
    boards: readonly BoardView[];
    /** With them, time can be given to one player. */
    names?: Record<Side, string | null>;
  }

  let { feed, path, boards, names }: Props = $props();

  const ordering = new Task();
  let side: Side | undefined = $state();
  let done = $state('');
  let orderedAt = -Infinity;

  const paused = $derived(boards.some((board) => board.paused));

  function order(body: ClockOrder, confirmation: string): void {
    if (ordering.busy || performance.now() - orderedAt < DOUBLE_TAP_MS) return;
    orderedAt = performance.now();
    done = '';
    void ordering.run(async () => {
      await feed.write('POST', `${path}/clock`, { ...body, key: newKey() });
      done = confirmation;
    });
  }

  function add(minutes: number): void {
    const whose = side && names ? shownName(names[side]) : t('clock.both');
    order({ add_seconds: minutes * 60, side }, t('clock.added', { minutes, whose }));
  }
</script>

<div class="stack">
  <div class="row">
    <Button
      icon={paused ? Play : Pause}
      onclick={() => order({ paused: !paused }, t(paused ? 'clock.resumed' : 'clock.paused'))}
    >
      {t(paused ? 'clock.resume' : 'clock.pause')}
    </Button>
    {#if paused && boards.some((board) => !board.paused)}
      <Button icon={Pause} onclick={() => order({ paused: true }, t('clock.paused'))}>
        {t('clock.pause')}
      </Button>
    {/if}
  </div>
  {#if names}
    <Choice
      label={t('clock.add')}
      bind:value={() => side ?? 'both', (whose) => (side = whose === 'both' ? undefined : whose)}
      options={[
        { value: 'both' as const, label: t('clock.either') },
        { value: 'red' as const, label: sideName('red') },
        { value: 'blue' as const, label: sideName('blue') },
      ]}
    />
  {/if}
  <div class="row" role="group" aria-label={t('clock.add')}>
    {#each MINUTES as minutes (minutes)}
      <Button size="small" onclick={() => add(minutes)}>{t('clock.plus', { minutes })}</Button>
    {/each}
  </div>
  <p class="muted small" role="status">{done}</p>
  <Failure error={ordering.error} />
</div>

<style>
  .stack {
    gap: var(--space-2);
  }

  .row > :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-1);
  }

  /* A sheet grows upwards, which would move the buttons. */
  p {
    min-height: 1.45em;
  }
</style>
