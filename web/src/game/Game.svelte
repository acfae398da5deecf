<!-- @component The route of one game: finds this browser's seat, then shows the door or the table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ApiError } from '../api/client';
  import { resumeGame, serverInfo } from '../api/games';
  import { describeError } from '../api/words';
  import { router } from '../app/router.svelte';
  import { forgetSeat, seatAt } from '../storage/seats';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { Task } from '../ui/task.svelte';
  import { Connection } from './connection.svelte';
  import Join from './Join.svelte';
  import { t } from './messages';
  import Table from './Table.svelte';

  let { id }: { id: string } = $props();

  const RETRY_MS = 3000;
  const opening = new Task();
  let connection: Connection | undefined = $state.raw();

  const fragment = $derived(new URLSearchParams(router.url.hash.slice(1)));
  const transfer = $derived(fragment.get('seat') ?? undefined);
  const invite = $derived(fragment.get('invite') ?? undefined);
  const failure = $derived(opening.error ?? connection?.failure);
  const code = $derived(failure instanceof ApiError ? failure.code : undefined);
  const unseated = $derived(code === 'seat-moved' || code === 'bad-token');

  /** Whether there is a seat to take, or an invitation that has to be explained. */
  const atTheDoor = $derived.by(() => {
    if (!connection || connection.seat) return false;
    const { phase, terms } = connection.view;
    return Boolean(transfer || invite) || (phase === 'waiting' && terms.opponent === 'anyone');
  });

  async function connect(): Promise<Connection> {
    const opened = await Connection.open(id, transfer ? undefined : seatAt(id));
    const { phase, terms } = opened.view;
    const solo = terms.opponent === 'computer' || terms.opponent === 'local';
    if (opened.seat || transfer || !solo || phase === 'over' || !(await serverInfo()).personal) return opened;
    // Whoever may not resume the game can still watch it.
    await resumeGame(id).catch(() => {});
    return Connection.open(id, seatAt(id));
  }

  function open(): void {
    void opening.run(async () => (connection = await connect()));
  }

  function watch(): void {
    forgetSeat(id);
    open();
  }

  $effect(() => {
    void [transfer, invite];
    untrack(open);
  });

  $effect(() => {
    const current = connection;
    return untrack(() => current?.listen());
  });

  $effect(() => {
    if (!(opening.error instanceof ApiError && opening.error.passing)) return;
    const timer = setTimeout(open, RETRY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if failure}
  <Page title={t('unavailable')} lead={describeError(failure)} narrow>
    <div class="row">
      <Button kind="primary" href="/">{t('new-game')}</Button>
      {#if unseated}
        <Button onclick={watch}>{t('watch')}</Button>
      {:else if code !== 'game-not-found'}
        <Button busy={opening.busy} onclick={open}>{t('retry')}</Button>
      {/if}
    </div>
  </Page>
{:else if connection && atTheDoor}
  <Join view={connection.view} {invite} {transfer} onseated={open} />
{:else if connection}
  {#key connection}<Table {connection} />{/key}
{/if}
