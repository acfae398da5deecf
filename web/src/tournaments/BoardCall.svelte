<!-- @component Calls a member to their online game from any other screen, since being late for it forfeits. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { request } from '../api/client';
  import { shownName } from '../api/names';
  import type { MyBoard, MyBoards } from '../api/tournament-types';
  import { router } from '../app/router.svelte';
  import { poll } from '../home/poll';
  import { seatAt } from '../storage/seats';
  import Button from '../ui/Button.svelte';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import Notice from '../ui/Notice.svelte';
  import { play } from '../ui/sound';
  import { expected } from './calls.svelte';
  import { t } from './messages';

  const EXPECTING_MS = 10_000;
  const IDLE_MS = 90_000;

  let boards: MyBoard[] = $state.raw([]);
  let dismissed: (string | null)[] = $state.raw([]);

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

  async function ask(): Promise<void> {
    boards = (await request<MyBoards>('GET', '/account/boards').catch(() => ({ boards }))).boards;
  }

  $effect(() => {
    const every = expected.signs > 0 ? EXPECTING_MS : IDLE_MS;
    return untrack(() => poll(ask, every));
  });

  $effect(() => {
    if (game) untrack(() => play('turn'));
  });
</script>

<div class="screen-only" aria-live="polite">
  {#if call}
    <div {@attach ignoreSecondTap}>
      <Notice>
        <strong>{shownName(call.tournament_name)}</strong>
        <p>{t('call', { round: call.round, name: shownName(call.opponent) })}</p>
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
