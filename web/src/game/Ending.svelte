<!-- @component How the game ended, and where to go from here. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Chart from '~icons/lucide/chart-line';
  import Download from '~icons/lucide/download';
  import Plus from '~icons/lucide/plus';
  import Repeat from '~icons/lucide/repeat';
  import type { OfferAction } from '../api/types';
  import { describeEnding, describeResult, playerName } from '../api/words';
  import { router } from '../app/router.svelte';
  import { opponentOf } from '../board/types';
  import { keepSeat, seatAt } from '../storage/seats';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Task } from '../ui/task.svelte';
  import type { Connection } from './connection.svelte';
  import { t } from './messages';

  let { connection, showSetups = $bindable() }: { connection: Connection; showSetups: boolean } = $props();

  const asking = new Task();
  const view = $derived(connection.view);
  const result = $derived(view.result ?? 'draw');
  const enemy = $derived(view.side && opponentOf(view.side));
  const recorded = $derived(view.setups.red !== null && view.setups.blue !== null);
  const rematchId = $derived(view.offers.rematch_id);
  const agreedBefore = untrack(() => rematchId !== null);

  function rematch(action: OfferAction): void {
    void asking.run(() => connection.act('rematch', { action }));
  }

  $effect(() => {
    const id = rematchId;
    untrack(() => {
      const { seat } = connection;
      if (!id || !seat) return;
      if (!seatAt(id))
        keepSeat({ id, side: opponentOf(seat.side), token: seat.token, other_token: seat.other_token });
      if (!agreedBefore) void router.go(`/game/${id}`);
    });
  });
</script>

<section class="card stack" data-testid="ending">
  <div>
    <h2>
      {#if result === view.side && !connection.shared}{t('end.won')}{:else}{describeResult(result)}{/if}
    </h2>
    {#if view.ending}<p class="muted">{describeEnding(result, view.ending)}</p>{/if}
  </div>

  <div class="buttons">
    {#if rematchId}
      <Button kind="primary" icon={Repeat} href="/game/{rematchId}">{t('rematch.go')}</Button>
    {:else if enemy && view.offers.rematch !== enemy}
      <Button
        kind="primary"
        icon={Repeat}
        busy={asking.busy || view.offers.rematch !== null}
        onclick={() => rematch('offer')}
      >
        {t(view.offers.rematch ? 'rematch.waiting' : 'rematch')}
      </Button>
    {/if}
    {#if recorded}
      <Button icon={Chart} href="/replay/{view.id}">{t('end.review')}</Button>
      <Button icon={Download} href="/api/games/{view.id}/record" download="vaandel-{view.id}.vgn">
        {t('end.record')}
      </Button>
    {/if}
    <Button icon={Plus} href="/">{t('new-game')}</Button>
  </div>

  {#if enemy && !rematchId && view.offers.rematch === enemy}
    <Notice>
      {t('rematch.offered', { name: playerName(view, enemy) })}
      {#snippet actions()}
        <Button size="small" kind="primary" onclick={() => rematch('accept')}>{t('accept')}</Button>
        <Button size="small" onclick={() => rematch('decline')}>{t('decline')}</Button>
      {/snippet}
    </Notice>
  {:else if enemy && view.offers.rematch_declined === enemy}
    <Notice>{t('rematch.declined', { name: playerName(view, enemy) })}</Notice>
  {/if}
  <Failure error={asking.error} />

  {#if recorded}
    <Choice
      label={t('end.show')}
      hideLabel
      bind:value={showSetups}
      options={[
        { value: false, label: t('end.final') },
        { value: true, label: t('end.setups') },
      ]}
    />
  {/if}
</section>

<style>
  @media (max-height: 660px) {
    section {
      --gap: var(--space-2);
      padding: var(--space-2) 0.6rem;
    }
  }

  h2 {
    font-size: 1.5rem;
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .buttons > :global(.button) {
    gap: 0.35rem;
    padding-inline: var(--space-1);
    font-size: clamp(0.8rem, 2.4dvh, 0.94rem);
  }
</style>
