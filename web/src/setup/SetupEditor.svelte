<!-- @component A whole screen for arranging an army: the board, the tools and the warnings. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import Eraser from '~icons/lucide/eraser';
  import Mirror from '~icons/lucide/flip-horizontal-2';
  import Shuffle from '~icons/lucide/shuffle';
  import Undo from '~icons/lucide/undo-2';
  import Board from '../board/Board.svelte';
  import { endsOf } from '../board/geometry';
  import PieceInfo from '../board/PieceInfo.svelte';
  import RankPicker from '../board/RankPicker.svelte';
  import type { BoardPiece, Move, Rank, Side, Square, Variant } from '../board/types';
  import { rankLabel } from '../board/words';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { announce } from '../ui/notify.svelte';
  import { play } from '../ui/sound';
  import Toolbar from '../ui/Toolbar.svelte';
  import { t } from './messages';
  import {
    cellsOf,
    EMPTY_SETUP,
    filled,
    hasFirstMove,
    homeSquares,
    mirrored,
    piecesOf,
    setupOf,
    unplaced,
    type Setup,
  } from './setup';

  interface Props {
    title: string;
    variant: Variant;
    /** The pieces that this side gives as odds. */
    leftOut?: readonly Rank[];
    side?: Side;
    /** Whoever changes it, Undo brings the one before back. */
    setup: Setup;
    /** Asked for another suggestion; it should assign `setup`. */
    onsuggest: () => Promise<void>;
    /** Whether an empty board awaits a suggestion, rather than the player's pieces. */
    loading?: boolean;
    /** Pieces drawn beside the army, such as the enemy's backs. */
    others?: readonly BoardPiece[];
    /** Two opposite corners, to show a part of the board. */
    area?: readonly [Square, Square];
    overlay?: Snippet<[Square]>;
    describe?: (square: Square) => string | undefined;
    /** Above the board on a phone. */
    lead?: Snippet;
    /** The main action, straight below the board on a phone. */
    action?: Snippet;
    /** A way to pick a saved setup, shown below the tools. */
    saved?: Snippet;
    aside?: Snippet;
    children?: Snippet;
  }

  let {
    title,
    variant,
    leftOut = [],
    side = 'red',
    setup = $bindable(),
    onsuggest,
    loading,
    others = [],
    area,
    overlay,
    describe,
    lead,
    action,
    saved,
    aside,
    children,
  }: Props = $props();

  let boardElement: Board | undefined = $state();
  let selected: Square | null = $state(null);
  let wanted: Rank | undefined = $state();
  let suggesting = $state(false);
  /** Every setup so far, the present one last. */
  let history: { setup: Setup; variant: Variant }[] = $state.raw([]);

  const squares = $derived(homeSquares(side));
  const cells = $derived(cellsOf(setup));
  const own = $derived(piecesOf(setup, side));
  const waiting = $derived(unplaced(setup, variant, leftOut));
  const chosen = $derived(wanted && waiting.includes(wanted) ? wanted : waiting.at(0));
  const picked = $derived(own.find((piece) => piece.square === selected));
  const swaps = $derived(
    own.flatMap(({ square }) => squares.filter((to) => to !== square).map((to) => `${square}-${to}`)),
  );

  $effect.pre(() => {
    const kept = untrack(() => history).filter((step) => step.variant === variant);
    const nothingToUndo = kept.length === 0 && setup === EMPTY_SETUP;
    history = nothingToUndo || kept.at(-1)?.setup === setup ? kept : [...kept, { setup, variant }];
    selected = null;
  });

  function put(changes: [Square, Rank | null][]): void {
    const next = [...cells];
    for (const [square, rank] of changes) next[squares.indexOf(square)] = rank;
    setup = setupOf(next);
    play('move');
    announce(changes.map(([square, rank]) => `${square}: ${rank ? rankLabel(rank) : t('empty')}`).join(', '));
  }

  /** Null on an empty square of the four rows, undefined beyond them. */
  function rankOn(square: Square): Rank | null | undefined {
    return cells[squares.indexOf(square)];
  }

  function swap(move: Move): void {
    const [from, to] = endsOf(move);
    put([
      [to, rankOn(from) ?? null],
      [from, rankOn(to) ?? null],
    ]);
  }

  function placeFromTray(square: Square): boolean {
    if (!chosen || picked || rankOn(square) !== null) return false;
    put([[square, chosen]]);
    return true;
  }

  function clear(): void {
    setup = EMPTY_SETUP;
    boardElement?.focus();
  }

  function choose(rank: Rank): void {
    wanted = rank;
    selected = null;
    boardElement?.focus();
  }

  onMount(() => boardElement?.focus());

  function undo(): void {
    history = history.slice(0, -1);
    setup = history[history.length - 1].setup;
  }

  async function suggest(): Promise<void> {
    suggesting = true;
    await onsuggest().finally(() => (suggesting = false));
  }
</script>

{#snippet marks(square: Square)}
  {#if rankOn(square) === null}<div class="free"></div>{/if}
  {@render overlay?.(square)}
{/snippet}

<BoardLayout {title} {lead} {aside}>
  {#snippet board()}
    <Board
      bind:this={boardElement}
      pieces={[...own, ...others]}
      bottom={side}
      {area}
      movable={side}
      moves={swaps}
      showTargets={false}
      bind:selected
      overlay={marks}
      {describe}
      onmove={swap}
      ontap={placeFromTray}
    />
  {/snippet}

  {#if waiting.length > 0 && !(loading ?? history.length === 0)}
    <div class="card stack">
      <RankPicker label={t('tray')} {side} ranks={waiting} {chosen} onchoose={choose} />
      <p class="muted small">{t('tray.help', { count: waiting.length })}</p>
      <Button size="small" onclick={() => (setup = filled(setup, variant, leftOut))}>{t('fill')}</Button>
    </div>
  {:else if waiting.length === 0 && !hasFirstMove(setup)}
    <Notice tone="warning">{t('walled-in')}</Notice>
  {/if}
  {@render action?.()}
  <PieceInfo piece={picked} idle={t('help')} idleTitle={t('help.title')}>
    {#if picked}
      {const { square } = $derived(picked)}
      <Button
        size="small"
        kind="quiet"
        icon={Eraser}
        label={t('remove')}
        onclick={() => put([[square, null]])}
      />
    {/if}
  </PieceInfo>
  <Toolbar>
    <Button icon={Shuffle} busy={suggesting} onclick={suggest}>{t('suggest')}</Button>
    <Button icon={Mirror} onclick={() => (setup = mirrored(setup))}>{t('mirror')}</Button>
    <Button icon={Eraser} onclick={clear}>{t('clear')}</Button>
    <Button icon={Undo} disabled={history.length < 2} onclick={undo}>{t('undo')}</Button>
  </Toolbar>
  {@render saved?.()}
  {@render children?.()}
</BoardLayout>

<style>
  .free {
    position: absolute;
    inset: 12%;
    border: 1.5px dashed #fffbe699;
    border-radius: 20%;
  }
</style>
