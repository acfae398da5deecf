<!-- @component A player's own part in a tournament: joining it, and where they play now. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Swords from '~icons/lucide/swords';
  import { member } from '../../account/session.svelte';
  import { shownName } from '../../api/names';
  import type { TournamentView } from '../../api/tournament-types';
  import { router } from '../../app/router.svelte';
  import Piece from '../../board/Piece.svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { play } from '../../ui/sound';
  import { Task } from '../../ui/task.svelte';
  import { expectBoards } from '../calls.svelte';
  import { keepGuestEntry } from '../entries';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import PlayerDialog from '../players/PlayerDialog.svelte';
  import { boardOf, currentRound } from '../progress';
  import Join from './Join.svelte';

  let { feed, view }: { feed: Feed; view: TournamentView } = $props();

  const confirming = new Task();
  let editing = $state(false);

  const me = $derived(view.players.find(({ player }) => player === feed.me));
  const over = $derived(view.phase === 'finished');
  const board = $derived(boardOf(currentRound(view), feed.me));
  const due = $derived(board?.result === null && !over ? board : undefined);
  const side = $derived(board?.red_player === feed.me ? 'red' : 'blue');
  const game = $derived(due?.game);
  const standing = $derived(view.standings.find(({ player }) => player === feed.me));

  const headline = $derived.by(() => {
    if (due) return t('me.board', { round: view.round, board: due.board });
    if (over) return t('me.finished');
    if (me?.withdrawn) return t('me.withdrawn');
    if (me && me.next_round !== 'present') return t('me.absent');
    if (board?.blue === null) return t('me.bye');
    return t(view.round === 0 ? 'me.entered' : 'me.waiting');
  });
  const detail = $derived.by(() => {
    if (due) return t(`me.${side}`, { name: shownName(side === 'red' ? due.blue : due.red) });
    if (!standing || view.round === 0) return t(`me.entered.${view.play}`);
    return t('me.standing', { rank: standing.rank, count: view.standings.length, points: standing.points });
  });

  // Only a game that begins while the player waits here takes them along, so that they can come back to look.
  let known = untrack(() => game);
  $effect(() => {
    if (!game || game === known) return;
    known = game;
    untrack(() => {
      play('turn');
      if (!view.is_organiser) void router.go(`/game/${game}`);
    });
  });

  $effect(() => {
    if (me && !over && view.play === 'online') untrack(expectBoards);
  });
</script>

{#if me}
  <section class={['card', 'stack', { due }]} aria-label={t('me')}>
    <div class="place" role="status">
      {#if due}<Piece {side} rank={null} size="2.6rem" />{/if}
      <div>
        <h2>{headline}</h2>
        <p class="small">{detail}</p>
      </div>
    </div>
    {#if game}<Button kind="primary" icon={Swords} href="/game/{game}">{t('me.go')}</Button>{/if}
    {#if view.rated && me.member && !me.joined && !over}
      <p class="muted small">{t('me.unrated')}</p>
      <Button busy={confirming.busy} onclick={() => confirming.run(() => feed.write('POST', '/join', {}))}>
        {t('me.confirm')}
      </Button>
      <Failure error={confirming.error} />
    {/if}
    {#if view.me === null || !member()}
      <Button size="small" kind="quiet" onclick={() => keepGuestEntry(view.id, null)}>
        {t('me.not', { name: shownName(me.name) })}
      </Button>
    {:else if !over && !view.is_organiser}
      <Button size="small" onclick={() => (editing = true)}>
        {t(me.withdrawn || me.next_round !== 'present' ? 'me.return' : 'me.change')}
      </Button>
    {/if}
  </section>
  {#if editing}<PlayerDialog {feed} {view} entrant={me} onclose={() => (editing = false)} />{/if}
{:else if view.open && !over && !view.is_organiser}
  <Join {feed} {view} />
{/if}

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3);
  }

  .due {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .place {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
