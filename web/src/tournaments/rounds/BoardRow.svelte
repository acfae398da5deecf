<!-- @component One board. At real boards the organiser taps the winner; changing a result takes a second step. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Ellipsis from '~icons/lucide/ellipsis';
  import Equal from '~icons/lucide/equal';
  import Eye from '~icons/lucide/eye';
  import Pause from '~icons/lucide/pause';
  import Alert from '~icons/lucide/triangle-alert';
  import { shownName } from '../../api/names';
  import type { BoardResult, BoardView, RoundView, TournamentView } from '../../api/tournament-types';
  import type { Side } from '../../api/types';
  import { linkTo } from '../../app/address';
  import { sideName } from '../../board/words';
  import Failure from '../../ui/Failure.svelte';
  import { announce } from '../../ui/notify.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { Task } from '../../ui/task.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import { winnerOf } from '../progress';
  import { describeBoardResult, describePair, scoreOf } from '../words';
  import type { Swap } from './swap.svelte';

  interface Props {
    feed: Feed;
    view: TournamentView;
    round: RoundView;
    board: BoardView;
    /** Given while this board's players can be swapped. */
    swap?: Swap;
    onresult: () => void;
    onedit: (proposed?: BoardResult) => void;
  }

  let { feed, view, round, board, swap, onresult, onedit }: Props = $props();

  const saving = new Task();
  let sent: BoardResult = $state('draw');

  const editable = $derived(view.is_organiser && round.started && board.blue !== null);
  const scoring = $derived(editable && view.play === 'board' && !swap);
  const winner = $derived(board.blue === null ? null : winnerOf(board.result));
  const score = $derived(round.started ? scoreOf(view, round.round, board) : '');
  const mine = $derived(feed.me !== null && [board.red_player, board.blue_player].includes(feed.me));
  const title = $derived(t('board', { board: board.board }));

  function enter(result: BoardResult): void {
    if (saving.busy || result === board.result) return;
    if (board.result !== null) return onedit(result);
    sent = result;
    onresult();
    void saving.run(async () => {
      await feed.write('PUT', `/rounds/${round.round}/boards/${board.board}`, { result });
      announce(`${title}: ${describeBoardResult(result, board)}`);
    });
  }
</script>

{#snippet resultButton(result: Side | 'draw')}
  {const chosen = $derived(result === 'draw' ? board.result === result : winner === result)}
  <button
    class={['cell', result, { chosen }]}
    aria-label={describeBoardResult(result, board)}
    aria-pressed={chosen}
    onclick={() => enter(result)}
  >
    {#if saving.busy && sent === result}
      <Spinner />
    {:else if result === 'draw'}
      <Equal />
    {:else if chosen}
      <Check />
    {/if}
    {#if result !== 'draw'}{shownName(board[result])}{/if}
  </button>
{/snippet}

{#snippet seat(side: Side)}
  {const name = $derived(board[side])}
  {const player = $derived(board[`${side}_player`])}
  {#if name === null || player === null}
    <span class="cell muted">{t('bye')}</span>
  {:else if swap}
    <button
      class={['cell', side, { picked: swap.picked?.player === player }]}
      aria-label="{shownName(name)}, {sideName(side)}"
      aria-pressed={swap.picked?.player === player}
      onclick={() => swap.pick({ player, name }, `${board.board} ${side}`)}
    >
      {shownName(name)}
    </button>
  {:else if scoring}
    {@render resultButton(side)}
  {:else}
    <span class={['cell', side, { won: winner === side }]}>
      <span class="visually-hidden">{sideName(side)}:</span>
      {shownName(name)}
    </span>
  {/if}
{/snippet}

<li class={{ mine }} aria-label={title} aria-current={mine || undefined}>
  {#if editable}
    <button class="number" aria-label={t('board.more', { board: board.board })} onclick={() => onedit()}>
      {board.board}<Ellipsis width="1em" height="0.8em" />
    </button>
  {:else}
    <span class="number">{board.board}</span>
  {/if}
  {@render seat('red')}
  {#if scoring}
    {@render resultButton('draw')}
  {:else if board.game}
    <a class="cell score" href={linkTo(`/game/${board.game}`)}>
      <span class="visually-hidden">{t('board.watch', { pair: describePair(board) })}</span>
      {#if score}{score}{:else}<Eye />{/if}
    </a>
  {:else}
    <span class="cell score">{score || '–'}</span>
  {/if}
  {@render seat('blue')}

  {#if board.result?.endsWith('forfeit')}
    <p class="note muted">{describeBoardResult(board.result, board)}</p>
  {:else if board.paused && board.result === null}
    <p class="note muted"><Pause />{t('board.paused')}</p>
  {/if}
  {#each swap ? board.warnings : [] as warning (warning)}
    <p class="note warning"><Alert />{t(`warning.${warning}`)}</p>
  {/each}
  {#if saving.error && board.result === null}
    <div class="failure"><Failure error={saving.error} onretry={() => enter(sent)} /></div>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: var(--board-columns);
    gap: var(--space-1);
    padding-block: 0.3rem;
    border-top: 1px solid var(--line);
  }

  .mine {
    background: var(--accent-soft);
  }

  .cell,
  .number {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 2.75rem;
    border-radius: var(--radius);
    line-height: 1.15;
  }

  .cell {
    gap: 0.2rem;
    padding: 0.2rem 0.3rem;
    font-size: clamp(0.875rem, 3.9vw, 1rem);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .number {
    flex-direction: column;
    padding: 0;
    border: 0;
    background: none;
    font: 800 1.05rem/1 var(--font-display);
  }

  button {
    cursor: pointer;
    touch-action: manipulation;
  }

  button.number,
  a {
    background: var(--sunken);
  }

  .red {
    --side: var(--red);
  }

  .blue {
    --side: var(--blue);
  }

  .draw {
    --side: var(--muted);
  }

  button.cell {
    border: 1px solid var(--line);
    background: var(--raised);
    box-shadow: inset 0 -2px var(--side);
    font-weight: 600;
  }

  button.cell:hover {
    border-color: var(--side);
  }

  button.cell.chosen {
    border-color: transparent;
    background: var(--side);
    color: var(--surface);
  }

  button.cell.picked {
    border: 1px dashed var(--on-accent);
    background: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
    color: var(--on-accent);
  }

  .won {
    color: var(--side);
    font-weight: 750;
  }

  .score {
    padding: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-decoration: none;
  }

  .note {
    display: flex;
    grid-column: 2 / -1;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }

  .warning {
    color: var(--warning);
    font-weight: 600;
  }

  .failure {
    grid-column: 1 / -1;
  }

  @media (forced-colors: active) {
    button.cell[aria-pressed='true'] {
      border: 3px solid;
    }
  }
</style>
