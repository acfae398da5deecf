<!-- @component Calls a member to their online game from any other screen, since being late for it forfeits. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { request } from '../api/client';
  import { shownName } from '../api/names';
  import type { MyBoard, MyBoards, TournamentList } from '../api/tournament-types';
  import { router } from '../app/router.svelte';
  import { attention } from '../game/attention.svelte';
  import { seatAt } from '../storage/seats';
  import Button from '../ui/Button.svelte';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import Notice from '../ui/Notice.svelte';
  import { play } from '../ui/sound';
  import { expectBoards, expected } from './calls.svelte';
  import { t } from './messages';

  const EXPECTING_MS = 10_000;
  /** An organiser can enter a member who has never opened the event. */
  const IDLE_MS = 30_000;
  const PLAYING_MS = 90_000;

  let boards: MyBoard[] = $state.raw([]);
  let dismissed: (string | null)[] = $state.raw([]);
  let visibility: Document['visibilityState'] | undefined = $state();

  const path = $derived(router.url.pathname);
  // A game that this browser has opened is on the home screen, and needs no call.
  const call = $derived(
    boards.find(
      ({ game, tournament }) =>
        game &&
        !seatAt(game) &&
        !dismissed.includes(game) &&
        ![`/game/${game}`, `/tournaments/${tournament}`].includes(path),
    ),
  );
  const game = $derived(call?.game);
  const text = $derived(call && t('call', { round: call.round, name: shownName(call.opponent) }));
  const rest = $derived(expected.signs > 0 ? EXPECTING_MS : attention.playing ? PLAYING_MS : IDLE_MS);

  onMount(async () => {
    const mine = await request<TournamentList>('GET', '/tournaments?mine=true').catch(() => null);
    if (mine?.tournaments.some((it) => it.me !== null && it.play === 'online' && it.phase !== 'finished'))
      expectBoards();
  });

  // It goes on out of sight, where a browser slows an interval to once a minute, but not a timer set by a reply.
  $effect(() => {
    void [rest, visibility, expected.signs];
    const leaving = new AbortController();
    const { signal } = leaving;
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function ask(): Promise<void> {
      const reply = await request<MyBoards>('GET', '/account/boards', { signal }).catch(() => null);
      if (signal.aborted) return;
      if (reply) boards = reply.boards;
      timer = setTimeout(ask, rest);
    }

    void untrack(ask);
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  });

  $effect(() => {
    if (game) untrack(() => play('turn'));
  });

  // The title is all that shows of a tab out of sight, and the sound may be off.
  $effect(() => {
    if (!text || visibility !== 'hidden') return;
    const usual = document.title;
    document.title = text;
    const shown = document.title;
    return () => {
      if (document.title === shown) document.title = usual;
    };
  });
</script>

<svelte:document bind:visibilityState={visibility} />

<div class="screen-only" aria-live="polite">
  {#if call}
    <div {@attach ignoreSecondTap}>
      <Notice>
        <strong>{shownName(call.tournament_name)}</strong>
        <p>{text}</p>
        {#snippet actions()}
          <Button size="small" kind="primary" href="/game/{game}">{t('me.go')}</Button>
          <Button size="small" onclick={() => (dismissed = [...dismissed, game ?? null])}>
            {t('call.later')}
          </Button>
        {/snippet}
      </Notice>
    </div>
  {/if}
</div>

<style>
  div > div {
    position: fixed;
    inset: calc(var(--header) + var(--space-2)) var(--space-2) auto;
    z-index: 16;
    max-width: 26rem;
    margin-inline: auto;
    border-radius: var(--radius);
    box-shadow: var(--shadow-l);
  }
</style>
