<script lang="ts">
  import type { Transfer } from '../api/types';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import type { Connection } from './connection.svelte';
  import { t } from './messages';
  import ShareLink from './ShareLink.svelte';

  let { open = $bindable(), connection }: { open: boolean; connection: Connection } = $props();

  const asking = new Task();
  let purpose: 'watch' | 'move' = $state('watch');
  let transfer: Transfer | undefined = $state();

  const path = $derived(`/game/${connection.view.id}`);

  function ask(): void {
    void asking.run(async () => (transfer = await connection.ask<Transfer>('transfer')));
  }

  function choose(chosen: typeof purpose): void {
    purpose = chosen;
    if (chosen === 'move' && !transfer) ask();
  }
</script>

<Dialog bind:open title={t('share.title')}>
  {#if connection.seat}
    <Choice
      label={t('share.title')}
      hideLabel
      bind:value={() => purpose, choose}
      options={[
        { value: 'watch', label: t('share.watch') },
        { value: 'move', label: t('share.move') },
      ]}
    />
  {/if}
  {#if purpose === 'watch'}
    <ShareLink {path} text={t('share.watch.text')} />
  {:else if transfer}
    <ShareLink path="{path}#seat={transfer.invite}" text={t('share.move.text')} />
  {:else}
    <Failure error={asking.error} onretry={ask} />
  {/if}
</Dialog>
