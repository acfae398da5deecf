<!-- @component News during play, and what awaits an answer: a draw offer, or an opponent who has gone. -->
<script lang="ts">
  import { playerName } from '../api/words';
  import { opponentOf } from '../board/types';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import { announce } from '../ui/notify.svelte';
  import { play } from '../ui/sound';
  import { Task } from '../ui/task.svelte';
  import type { Connection } from './connection.svelte';
  import { draftOf } from './drafts';
  import { t } from './messages';
  import { clockFace, remaining } from './time';

  let { connection }: { connection: Connection } = $props();

  const answering = new Task();
  const view = $derived(connection.view);
  const enemy = $derived(view.side && opponentOf(view.side));
  const name = $derived(enemy ? playerName(view, enemy) : '');
  const offered = $derived(enemy !== null && view.offers.draw === enemy);
  const gone = $derived(view.claim_in !== null);
  const claimIn = $derived(view.claim_in === null ? null : remaining(view.claim_in, connection.arrived));

  /** Whether the game began while the player was changing a setup that they had sent; said until they move. */
  const setupUnused = $derived.by(() => {
    const { id, side, ply, moves, setups } = view;
    if (!side || connection.shared || ply > 1 || moves[0]?.side === side) return false;
    return (draftOf(id, side) ?? setups[side]) !== setups[side];
  });

  function send(action: string, body?: unknown): void {
    void answering.run(() => connection.act(action, body));
  }

  $effect(() => {
    if (!offered) return;
    play('turn');
    announce(t('draw.offered', { name }));
  });

  $effect(() => {
    if (gone) announce(t('claim.gone', { name }));
  });
</script>

{#if setupUnused}<Notice tone="warning">{t('setup.unused')}</Notice>{/if}
{#if connection.rewoundTo === view.ply}<Notice tone="warning">{t('rewound')}</Notice>{/if}

{#if offered}
  <Notice>
    {t('draw.offered', { name })}
    {#snippet actions()}
      <Button size="small" kind="primary" onclick={() => send('draw', { action: 'accept' })}>
        {t('accept')}
      </Button>
      <Button size="small" onclick={() => send('draw', { action: 'decline' })}>{t('decline')}</Button>
    {/snippet}
  </Notice>
{:else if enemy && view.offers.draw}
  <Notice>
    {t('draw.waiting')}
    {#snippet actions()}
      <Button size="small" onclick={() => send('draw', { action: 'withdraw' })}>{t('withdraw')}</Button>
    {/snippet}
  </Notice>
{:else if enemy && view.offers.draw_declined === enemy}
  <Notice>{t('draw.declined', { name })}</Notice>
{/if}

{#if claimIn !== null}
  <Notice tone="warning">
    {t('claim.gone', { name })}
    {#if claimIn > 0}<span role="timer">{t('claim.in', { time: clockFace(claimIn) })}</span>{/if}
    {#snippet actions()}
      <Button size="small" kind="primary" disabled={claimIn > 0} onclick={() => send('claim')}>
        {t('claim')}
      </Button>
    {/snippet}
  </Notice>
{/if}
<Failure error={answering.error} />
