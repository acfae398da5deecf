<!-- @component What a link leads to: the game's terms, and a button that takes the seat. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { member, signInLink } from '../account/session.svelte';
  import { ApiError } from '../api/client';
  import { joinGame, withdrawOpenGames } from '../api/games';
  import { shownName } from '../api/names';
  import type { View } from '../api/types';
  import { describeCode } from '../api/words';
  import { router } from '../app/router.svelte';
  import Piece from '../board/Piece.svelte';
  import { opponentOf } from '../board/types';
  import { sideName } from '../board/words';
  import Lobby from '../home/Lobby.svelte';
  import { keepSeat } from '../storage/seats';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { Task } from '../ui/task.svelte';
  import type { Door } from './links';
  import { t } from './messages';
  import NameField from './NameField.svelte';
  import TermsList from './TermsList.svelte';

  let { view, door }: { view: View; door: Door } = $props();

  const joining = new Task();
  let seated = $state(false);

  const moving = $derived(door.kind === 'seat');
  const open = $derived(view.phase === 'waiting');
  const free = $derived(view.players.red.seated ? 'blue' : 'red');
  const host = $derived(open && shownName(view.players[opponentOf(free)].name));
  const rated = $derived(view.terms.rated && !moving);
  const mustSignIn = $derived(rated && open && !member());
  const refused = $derived.by(() => {
    const code = joining.error instanceof ApiError && joining.error.code;
    return (code === 'bad-invite' || code === 'seat-taken' || code === 'rated-game') && (moving || !open);
  });
  const title = $derived.by(() => {
    if (refused) return t(`join.refused.${door.kind}`);
    if (moving) return t('transfer.title');
    return host ? t('join.named', { name: host }) : t('join.title');
  });

  async function join(): Promise<void> {
    if (joining.busy || seated) return;
    const [{ id }, { kind, code, invitation }] = [view, door];
    await joining.run(async () => {
      keepSeat({ ...(await joinGame(id, code, rated)), invite: invitation });
      seated = true;
      if (kind === 'join') void withdrawOpenGames();
      // Dropping a spent code from the address opens the game anew.
      await router.go(`/game/${id}`, { replace: true });
    });
  }

  // A seat that is taken may be ours, if the reply was lost. The server knows, and gives it to nobody else.
  let askedWhose = false;
  $effect(() => {
    if (open || moving || joining.busy || askedWhose) return;
    askedWhose = true;
    untrack(() => refused || join());
  });
</script>

<Page {title} lead={moving && !refused ? t('transfer.lead') : undefined} narrow>
  <form class="card stack" onsubmit={(event) => (event.preventDefault(), join())}>
    {#if open && !moving}
      <p class="side"><Piece side={free} rank="F" size="3rem" />{t('join.side', { side: sideName(free) })}</p>
    {/if}
    {#if refused}
      <Notice tone="warning">{moving ? t('transfer.spent') : describeCode('seat-taken')}</Notice>
      {#if door.kind === 'join'}<Lobby />{/if}
      <div class="row">
        <Button kind="primary" href="/">{t('new-game')}</Button>
        <Button href="/game/{view.id}">{t('watch')}</Button>
      </div>
    {:else}
      <TermsList terms={view.terms} />
      {#if open && !moving && !mustSignIn}<NameField />{/if}
      <div class="accept stack">
        <Failure error={joining.error} />
        {#if mustSignIn}
          <Button kind="primary" size="large" href={signInLink()}>{t('rated.sign-in')}</Button>
        {:else}
          <Button kind="primary" size="large" type="submit" busy={joining.busy || seated}>
            {t(moving ? 'transfer.accept' : rated ? 'rated.join' : 'join.accept')}
          </Button>
        {/if}
      </div>
    {/if}
  </form>
</Page>

<style>
  form {
    gap: var(--space-4);
    padding: clamp(1rem, 4vw, 1.5rem);
  }

  /* On a phone the terms alone fill the screen. */
  .accept {
    position: sticky;
    bottom: 0;
    margin-block: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
    background: var(--surface);
  }

  form :global(input) {
    scroll-margin-bottom: 5rem;
  }

  .side {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    font: 800 1.2rem var(--font-display);
  }
</style>
