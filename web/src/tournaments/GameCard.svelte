<!-- @component In a tournament's game: the way back to the event, and its announcements. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Trophy from '~icons/lucide/trophy';
  import { shownName } from '../api/names';
  import type { TournamentGame, View } from '../api/types';
  import { linkTo } from '../app/address';
  import Notice from '../ui/Notice.svelte';
  import { expectBoards } from './calls.svelte';
  import LatestAnnouncement from './event/LatestAnnouncement.svelte';
  import { followTournament } from './follow';
  import { t } from './messages';
  import { winnerOf } from './progress';
  import { describeBoardResult } from './words';

  let { game, place }: { game: View; place: TournamentGame } = $props();

  const feed = followTournament(untrack(() => place.id));

  const view = $derived(feed.view);
  const board = $derived(view?.pairings.at(place.round - 1)?.boards.find(({ game: id }) => id === game.id));
  const overruled = $derived(
    game.result && board?.result && (winnerOf(board.result) ?? 'draw') !== game.result,
  );

  $effect(() => {
    if (view && game.side && view.phase !== 'finished') untrack(expectBoards);
  });
</script>

{#if view}<LatestAnnouncement {view} />{/if}
{#if overruled && board?.result}
  <Notice>{t('game.corrected', { result: describeBoardResult(board.result, board) })}</Notice>
{/if}
<a class="small" href={linkTo(feed.path)}>
  <Trophy />
  <span>
    <strong>{view ? shownName(view.name) : t('tournament')}</strong>
    {t('me.board', { round: place.round, board: place.board })}
  </span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.25;
    text-decoration: none;
  }

  span {
    color: var(--muted);
    overflow-wrap: anywhere;
  }

  strong {
    display: block;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
