<script lang="ts">
  import { untrack } from 'svelte';
  import Swapping from '~icons/lucide/arrow-left-right';
  import Timer from '~icons/lucide/timer';
  import Undo from '~icons/lucide/undo-2';
  import { shownName } from '../../api/names';
  import type { BoardResult, RoundView, TournamentView } from '../../api/tournament-types';
  import { describeError } from '../../api/words';
  import Piece from '../../board/Piece.svelte';
  import { sideName } from '../../board/words';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/notify.svelte';
  import Exports from '../Exports.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import { boardOf, openBoards } from '../progress';
  import { listNames } from '../words';
  import BoardDialog from './BoardDialog.svelte';
  import BoardRow from './BoardRow.svelte';
  import ClockControls from './ClockControls.svelte';
  import { Swap } from './swap.svelte';

  interface Props {
    feed: Feed;
    view: TournamentView;
    round: RoundView;
    onresult: () => void;
  }

  let { feed, view, round, onresult }: Props = $props();

  const swap = untrack(() => new Swap(feed, round.round));
  const open = $state({ discard: false, clocks: false, swap: false });
  let editing: { board: number; proposed?: BoardResult } | null = $state(null);

  const path = $derived(`/rounds/${round.round}`);
  const pending = $derived(openBoards(round));
  const atBoards = $derived(view.play === 'board');
  const running = $derived(view.is_organiser && round.started && pending.length > 0);
  const swapping = $derived(view.is_organiser && (!round.started || (running && open.swap)));
  const untouched = $derived(round.boards.every(({ result, blue }) => result === null || blue === null));
  const discardable = $derived(view.is_organiser && (!round.started || (atBoards && running && untouched)));
  const unpaired = $derived(
    view.players.filter(({ player, withdrawn }) => !withdrawn && !boardOf(round, player)),
  );
  const edited = $derived(round.boards.find(({ board }) => board === editing?.board));

  const hint = $derived.by(() => {
    if (swapping)
      return swap.picked ? t('swap.second', { name: shownName(swap.picked.name) }) : t('swap.first');
    return view.is_organiser ? t(`round.hint.${view.play}`) : '';
  });

  function discard(): void {
    feed.write('DELETE', path).catch((error) => toast(describeError(error), 'danger'));
  }

  $effect(() => {
    if (!swapping) swap.picked = null;
  });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (swap.picked = null)} />

{#if hint}<p class="hint muted small" role="status">{hint}</p>{/if}
<div class="boards">
  <div class="sides eyebrow" aria-hidden="true">
    {#each ['red', 'blue'] as const as side (side)}
      <span class={side}><Piece {side} rank={null} size="1.15rem" />{sideName(side)}</span>
    {/each}
  </div>
  <ol class="plain-list">
    {#each round.boards as board (board.board)}
      <BoardRow
        {feed}
        {view}
        {round}
        {board}
        swap={swapping && (board.result === null || board.blue === null) ? swap : undefined}
        {onresult}
        onedit={(proposed) => (editing = { board: board.board, proposed })}
      />
    {/each}
  </ol>
</div>
{#if unpaired.length > 0}
  <p class="muted small">
    {t('round.unpaired', { names: listNames(unpaired.map(({ name }) => name)) })}
  </p>
{/if}

<div class="row">
  {#if running && atBoards}
    <Button size="small" icon={Swapping} aria-pressed={open.swap} onclick={() => (open.swap = !open.swap)}>
      {t('swap')}
    </Button>
  {:else if running}
    <Button size="small" icon={Timer} onclick={() => (open.clocks = true)}>{t('clocks.all')}</Button>
  {/if}
  {#if discardable}
    <Button size="small" icon={Undo} onclick={() => (open.discard = true)}>{t('round.discard')}</Button>
  {/if}
  <Exports csv="{feed.path}/pairings" />
</div>

<Confirm
  bind:open={open.discard}
  title={t('round.discard')}
  text={t('round.discard.text')}
  action={t('round.discard')}
  onconfirm={discard}
/>
<Dialog bind:open={open.clocks} title={t('clocks.all')}>
  <ClockControls {feed} {path} boards={pending} />
</Dialog>
{#if editing && edited}
  <BoardDialog
    {feed}
    {view}
    round={round.round}
    board={edited}
    proposed={editing.proposed}
    {onresult}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  .boards {
    --board-columns: 2.25rem minmax(0, 1fr) clamp(2.75rem, 11vw, 4.5rem) minmax(0, 1fr);
  }

  p {
    padding-inline: var(--space-1);
    overflow-wrap: anywhere;
  }

  /* Picking a player changes the words, and must not move the boards. */
  @media (max-width: 600px) {
    .hint {
      min-height: 2.6em;
      line-height: 1.3;
    }
  }

  .sides {
    display: grid;
    grid-template-columns: var(--board-columns);
    gap: var(--space-1);
    padding-bottom: var(--space-1);
  }

  .sides span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
  }

  .red {
    grid-column: 2;
  }

  .blue {
    grid-column: 4;
  }
</style>
