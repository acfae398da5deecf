<!-- @component A game from its first move to its ending. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { Side } from '../api/types';
  import { playerName } from '../api/words';
  import Board from '../board/Board.svelte';
  import Graveyard from '../board/Graveyard.svelte';
  import MoveList from '../board/MoveList.svelte';
  import { fightOf, opponentOf, type BoardPiece, type Rank, type Square } from '../board/types';
  import { piecesOf } from '../setup/setup';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import { announce } from '../ui/notify.svelte';
  import { play } from '../ui/sound';
  import Actions from './Actions.svelte';
  import type { Connection } from './connection.svelte';
  import Cover from './Cover.svelte';
  import { cues } from './cues';
  import Ending from './Ending.svelte';
  import Guess from './Guess.svelte';
  import { candidates, guessesIn, keepGuess } from './guesses';
  import type { Handover } from './handover.svelte';
  import { t } from './messages';
  import Offers from './Offers.svelte';
  import Players from './Players.svelte';
  import Ribbon from './Ribbon.svelte';
  import { Stage, TIMING } from './stage.svelte';
  import Status from './Status.svelte';
  import TermsCard from './TermsCard.svelte';
  import TournamentCard from './TournamentCard.svelte';
  import { Turn } from './turn.svelte';
  import { describeOutcome } from './words';

  /** Without memory aids the list holds the last move of each side: older ones tell which pieces can move. */
  const MOVES_REMEMBERED = 2;

  let { connection, handover }: { connection: Connection; handover: Handover } = $props();

  const stage = untrack(() => new Stage(connection.view, cues(connection.view.terms)));
  const turn = untrack(() => new Turn(connection, stage));

  let boardElement: Board | undefined = $state();
  let selected: Square | null = $state(null);
  let flipped = $state(false);
  let showSetups = $state(false);
  let justEnded = $state(false);
  /** At one screen, the cover waits until the move and its fight have been seen. */
  let lingering = $state(false);

  const view = $derived(stage.view);
  const over = $derived(view.phase === 'over');
  const paused = $derived(view.tournament?.paused ?? false);
  const mine = $derived(turn.mine);
  /** At one screen, an army is face up only from its own player's look to their move, or once both are shown. */
  const faceDown = $derived(
    connection.shared && !view.has_record && !(mine && view.side === handover.looking),
  );
  const covered = $derived(faceDown && !over && stage.settled && !lingering && !stage.fight);
  const bottom = $derived(flipped ? opponentOf(view.side ?? 'red') : (view.side ?? 'red'));
  const pieces: readonly BoardPiece[] = $derived.by(() => {
    const { red, blue } = view.setups;
    if (showSetups && red && blue) return [...piecesOf(red, 'red'), ...piecesOf(blue, 'blue')];
    const guesses = faceDown ? {} : guessesIn(view.id);
    return stage.pieces.map((piece) => ({
      ...piece,
      rank: faceDown ? null : piece.rank,
      // Marks only where they tell something: that a back can move, and that a face of ours is known.
      moved: piece.moved && piece.rank === null && !faceDown,
      seen: piece.seen && piece.side === view.side && !faceDown && !over,
      guess: piece.rank === null && piece.id !== undefined ? guesses[piece.id] : undefined,
    }));
  });
  const picked = $derived(pieces.find((piece) => piece.square === selected));
  const headline = $derived.by(() => {
    const side = turn.side;
    const { result, ply } = connection.view;
    // While the deciding move is on show, it is nobody's turn.
    if (!side || (result && stage.moves.length >= ply - 1)) return describeOutcome(connection.view).result;
    if (paused) return t('tournament.paused');
    if (mine && !connection.shared) return t('status.yours');
    return view.players[side].computer
      ? t('status.thinking')
      : t('status.turn', { name: playerName(view, side) });
  });

  async function uncover(side: Side): Promise<void> {
    await handover.show(side);
    const last = stage.moves.at(-1);
    const fight = last && fightOf(last);
    if (fight && !faceDown) stage.present(fight);
    await tick();
    boardElement?.focus();
  }

  function guess(piece: BoardPiece, rank?: Rank): void {
    if (piece.id !== undefined) keepGuess(view.id, piece.id, rank);
    selected = null;
    boardElement?.focus(piece.square);
  }

  onMount(() => {
    if (view.side && !faceDown && !over) boardElement?.focus();
  });

  $effect.pre(() => {
    const latest = connection.view;
    untrack(() => {
      if (connection.shared && latest.ply > view.ply) {
        lingering = true;
        setTimeout(() => (lingering = false), 2 * TIMING.slide);
      }
      void stage.follow(latest);
    });
  });

  $effect.pre(() => {
    if (!view.has_record) handover.call(turn.side);
  });

  // A selected piece that has fallen or walked off must not pass its selection on.
  let selectedId: number | undefined;
  $effect.pre(() => {
    const square = selected;
    selectedId = untrack(() => pieces).find((piece) => piece.square === square)?.id;
  });
  $effect.pre(() => {
    const square = untrack(() => selected);
    if (faceDown || pieces.find((piece) => piece.square === square)?.id !== selectedId) selected = null;
  });

  $effect(() => {
    if (!mine || connection.shared) return;
    untrack(() => {
      announce(headline);
      if (view.terms.opponent !== 'computer') play('turn');
    });
  });

  $effect(() => {
    if (paused) announce(t('tournament.paused'));
  });

  let wasOver = untrack(() => over);
  $effect(() => {
    if (wasOver || !view.result || !view.ending || stage.fight) return;
    wasOver = justEnded = true;
    play(connection.shared || view.result === view.side ? 'win' : 'end');
    const { result, ending } = describeOutcome(view);
    announce(`${result}. ${ending}`);
  });

  function dismiss(): void {
    stage.skip();
    justEnded = false;
  }
</script>

<svelte:window onpointerdown={dismiss} onkeydowncapture={(event) => event.repeat || dismiss()} />

<BoardLayout title={mine && !connection.shared ? `● ${headline}` : headline}>
  {#snippet lead()}<Players {connection} {bottom} turn={turn.side} />{/snippet}

  {#snippet board()}
    <div inert={faceDown}>
      {#key bottom}
        <Board
          bind:this={boardElement}
          bind:selected
          {pieces}
          {bottom}
          movable={over || faceDown || paused ? null : view.side}
          moves={mine && !faceDown ? view.legal : []}
          lastMove={showSetups ? null : stage.lastMove}
          fight={stage.fight}
          arrows={turn.hint ? [{ move: turn.hint.move }] : []}
          onmove={(move) => turn.move(move)}
          onrefuse={(move) => turn.explain(move)}
        />
      {/key}
    </div>
    {#if covered && view.turn}
      {const side = $derived(view.turn)}
      {#key side}<Cover {view} {side} onuncover={() => uncover(side)} />{/key}
    {:else if justEnded}
      <Ribbon {view} side={connection.shared ? null : view.side} ondone={dismiss} />
    {/if}
  {/snippet}

  {#if over}
    <Ending {connection} bind:showSetups />
  {:else}
    <Status
      {headline}
      {turn}
      online={connection.online}
      quietLeft={view.quiet_left}
      moves={stage.moves}
      piece={picked}
    >
      {#if picked?.rank === null && view.side && view.terms.aids}
        {const piece = $derived(picked)}
        <Guess
          {piece}
          ranks={candidates(piece, pieces, view.graveyard[piece.side])}
          onguess={(rank) => guess(piece, rank)}
        />
      {/if}
    </Status>

    <Actions {connection} {turn} {faceDown} onflip={() => (flipped = !flipped)} />
    <div class="offers"><Offers {connection} /></div>
  {/if}
  <TournamentCard view={connection.view} />
  <MoveList moves={stage.moves} last={view.terms.aids || over ? undefined : MOVES_REMEMBERED} />

  {#snippet aside()}
    <Graveyard side={opponentOf(bottom)} counts={view.graveyard[opponentOf(bottom)]} />
    <Graveyard side={bottom} counts={view.graveyard[bottom]} />
    <TermsCard view={connection.view} />
  {/snippet}
</BoardLayout>

<style>
  .offers {
    display: contents;
  }

  /* Upright there is no room below the buttons; elsewhere an offer moves none of them. */
  @media (orientation: portrait) {
    .offers > :global(*) {
      order: -1;
    }
  }
</style>
