<script lang="ts">
  import type { Transfer } from '../api/types';
  import { ACCOUNT_TOKEN } from '../storage/seats';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import type { Connection } from './connection.svelte';
  import { t } from './messages';
  import ShareLink from './ShareLink.svelte';

  type Link = 'invite' | 'watch' | 'move';

  let { open = $bindable(), connection }: { open: boolean; connection: Connection } = $props();

  const asking = new Task();
  let chosen: Link | undefined = $state();
  /** Kept, because asking for another would spoil the one that may be on its way. */
  let transfer: Transfer | undefined = $state();

  const path = $derived(`/game/${connection.view.id}`);
  const invite = $derived(connection.view.phase === 'waiting' && connection.seat?.invite);
  const isAccounts = $derived(connection.seat?.token === ACCOUNT_TOKEN);
  const hasMember = $derived(Object.values(connection.view.players).some(({ member }) => member));
  const links: Link[] = $derived(invite ? ['invite', 'watch', 'move'] : ['watch', 'move']);
  const link = $derived(chosen && links.includes(chosen) ? chosen : links[0]);

  function ask(): void {
    void asking.run(async () => (transfer = await connection.ask<Transfer>('transfer')));
  }

  function choose(next: Link): void {
    chosen = next;
    if (next === 'move' && !transfer && !isAccounts) ask();
  }

  // The private link must be asked for each time, lest it be sent to a spectator.
  $effect(() => {
    if (!open) chosen = undefined;
  });
</script>

<Dialog bind:open title={t('share.title')}>
  {#if connection.seat}
    <Choice
      label={t('share.title')}
      hideLabel
      bind:value={() => link, choose}
      options={links.map((value) => ({ value, label: t(`share.${value}`) }))}
    />
  {/if}
  {#if link === 'invite'}
    <ShareLink path="{path}#invite={invite}" text={t('invite.text')} />
  {:else if link === 'watch'}
    <ShareLink {path} text={t('share.watch.text')} />
    {#if hasMember}<p class="muted small">{t('share.private')}</p>{/if}
  {:else if isAccounts}
    <p>{t('share.move.member')}</p>
  {:else if transfer}
    <ShareLink
      path="{path}#seat={transfer.invite}{invite ? `&invite=${invite}` : ''}"
      text={t('share.move.text')}
    />
  {:else}
    <Failure error={asking.error} onretry={ask} />
  {/if}
</Dialog>
