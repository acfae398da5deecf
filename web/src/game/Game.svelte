<!-- @component The route of one game: finds this browser's seat, then shows the door or the table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { member } from '../account/session.svelte';
  import { ApiError, isSignedOut } from '../api/client';
  import { resumeGame, serverInfo } from '../api/games';
  import type { Seat, View } from '../api/types';
  import { describeError } from '../api/words';
  import { router } from '../app/router.svelte';
  import { ACCOUNT_TOKEN, forgetSeat, keepSeat, seatAt } from '../storage/seats';
  import Button from '../ui/Button.svelte';
  import { announce } from '../ui/notify.svelte';
  import Page from '../ui/Page.svelte';
  import { play } from '../ui/sound';
  import { Task } from '../ui/task.svelte';
  import { Connection } from './connection.svelte';
  import { draftOf, keepDraft } from './drafts';
  import Join from './Join.svelte';
  import { doorOf } from './links';
  import { t } from './messages';
  import Table from './Table.svelte';

  let { id }: { id: string } = $props();

  const RETRY_MS = 3000;
  const connecting = new Task();
  let connection: Connection | undefined = $state.raw();

  const fragment = $derived(router.url.hash);
  const door = $derived(doorOf(fragment));
  const failure = $derived(connecting.error ?? connection?.failure);
  const code = $derived(codeOf(failure));
  const calledOff = $derived(code === 'game-not-found' && connection?.view.ply === 0);

  function codeOf(error: unknown): ApiError['code'] | undefined {
    return error instanceof ApiError ? error.code : undefined;
  }

  function isUnseated(error: unknown): boolean {
    return codeOf(error) === 'seat-moved' || codeOf(error) === 'bad-token' || isSignedOut(error);
  }

  async function connect(): Promise<Connection> {
    const opened = await Connection.open(id, seatAt(id)).catch(async (error) => {
      const mayWatch = door?.kind === 'seat' || isSignedOut(error);
      if (!isUnseated(error) || !(member() || mayWatch)) throw error;
      // The account, or a seat link, brings back a seat that has left this browser.
      const anew = await Connection.open(id, undefined);
      if (anew.view.side || mayWatch) return anew;
      throw error;
    });
    const { phase, terms, side } = opened.view;
    if (side && !opened.seat) {
      // The account holds it. At one screen it takes a token for each side.
      if (terms.opponent === 'local') await resumeGame(id);
      else keepSeat({ id, side, token: ACCOUNT_TOKEN });
      return Connection.open(id, seatAt(id));
    }
    const solo = terms.opponent === 'computer' || terms.opponent === 'local';
    if (opened.seat || door || !solo || phase === 'over' || !(await serverInfo()).personal) return opened;
    // Whoever may not resume the game can still watch it.
    await resumeGame(id).catch(() => {});
    return Connection.open(id, seatAt(id));
  }

  function open(): void {
    void connecting.run(async () => (connection = await connect()));
  }

  function reopen(): void {
    connection = undefined;
    open();
  }

  function watch(): void {
    forgetSeat(id);
    if (door) void router.go(`/game/${id}`, { replace: true });
    else open();
  }

  /** Takes the seat and the army that is being arranged along to the game that this one became. */
  function moveTo({ id: next, side }: View, seat: Seat | undefined): void {
    if (seat && side) {
      const draft = draftOf(id, seat.side);
      if (draft) keepDraft(next, side, draft);
      forgetSeat(id);
      keepSeat({ id: next, side, token: seat.token });
      play('turn');
    }
    if (next === id) open();
    else void router.go(`/game/${next}${fragment}`, { replace: true });
  }

  $effect(() => {
    void fragment;
    untrack(reopen);
  });

  $effect(() => {
    const current = connection;
    return untrack(() => current?.listen());
  });

  $effect(() => {
    const next = connection?.successor;
    if (next) untrack(() => moveTo(next, connection?.seat));
  });

  let reopenedAt = -Infinity;
  // The socket ends when the seat has just passed to the account, or the session has made way for another.
  $effect(() => {
    if (!member() || !isUnseated(connection?.failure) || performance.now() < reopenedAt + RETRY_MS) return;
    reopenedAt = performance.now();
    untrack(reopen);
  });

  $effect(() => {
    if (calledOff) announce(t('called-off.title'));
  });

  // Whoever has a seat needs no door, and must not pass one on with the address.
  $effect(() => {
    if (connection?.seat && door) void router.go(`/game/${id}`, { replace: true });
  });

  // The address says that the visitor came to play, so that losing the seat to another is not taken for watching.
  $effect(() => {
    if (!connection || connection.seat || door || seatAt(id)) return;
    const { phase, terms } = connection.view;
    if (phase === 'waiting' && terms.opponent === 'anyone')
      void router.go(`/game/${id}#join`, { replace: true });
  });

  $effect(() => {
    if (!(connecting.error instanceof ApiError && connecting.error.passing)) return;
    const timer = setTimeout(open, RETRY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if failure}
  <Page
    title={t(calledOff ? 'called-off.title' : 'unavailable')}
    lead={calledOff ? t('called-off.text') : describeError(failure)}
    narrow
  >
    <div class="row">
      <Button kind="primary" href="/">{t('new-game')}</Button>
      {#if isUnseated(failure)}
        <Button onclick={watch}>{t('watch')}</Button>
      {:else if code !== 'game-not-found'}
        <Button busy={connecting.busy} onclick={open}>{t('retry')}</Button>
      {/if}
    </div>
  </Page>
{:else if connection && !connection.seat && door}
  {#key door}<Join view={connection.view} {door} />{/key}
{:else if connection && connection.view.id === id}
  {#key connection}<Table {connection} />{/key}
{/if}
