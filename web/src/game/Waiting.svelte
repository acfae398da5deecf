<!-- @component What a host can do while the other seat is free. -->
<script lang="ts">
  import { startGame } from '../api/games';
  import Lobby from '../home/Lobby.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import type { Connection } from './connection.svelte';
  import { t } from './messages';
  import ShareLink from './ShareLink.svelte';

  let { connection }: { connection: Connection } = $props();

  const leaving = new Task();
  const view = $derived(connection.view);

  function playTheComputer(): void {
    const { variant } = view.terms;
    void leaving.run(async () => {
      await connection.cancel();
      await startGame({ opponent: 'computer', variant });
    });
  }
</script>

<section class="card stack">
  {#if connection.seat?.invite}
    <h2>{t('invite.title')}</h2>
    <ShareLink path="/game/{view.id}#invite={connection.seat.invite}" text={t('invite.text')} />
  {:else}
    <h2>{t('status.waiting')}</h2>
    {#if view.terms.opponent === 'anyone'}
      <p class="muted small">{t('anyone.text')}</p>
      <Lobby />
      <Failure error={leaving.error} />
      <Button busy={leaving.busy} onclick={playTheComputer}>{t('anyone.computer')}</Button>
    {/if}
  {/if}
</section>
