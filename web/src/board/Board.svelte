<!-- @component The board. It knows no rules: it draws `pieces` and offers `moves`, by tap, drag or keyboard. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { announce } from '../ui/notify.svelte';
  import Arrows from './Arrows.svelte';
  import { Drag } from './drag.svelte';
  import Field from './field/Field.svelte';
  import FightScene from './FightScene.svelte';
  import { endsOf, frameOf, LAKES, rowsOf, squareIn } from './geometry';
  import { cursorAfter } from './keyboard';
  import { t } from './messages';
  import Pieces from './Pieces.svelte';
  import Rim from './Rim.svelte';
  import type { Arrow, BoardPiece, Fight, Move, Side, Square } from './types';
  import { describePiece } from './words';

  interface Props {
    pieces: readonly BoardPiece[];
    /** The side that is nearest. */
    bottom?: Side;
    /** Two opposite corners, to show a part of the board. */
    area?: readonly [Square, Square];
    moves?: readonly Move[];
    /** The side whose pieces can be picked up. */
    movable?: Side | 'both' | null;
    /** Whether to mark where the selected piece can go. */
    showTargets?: boolean;
    /** Any piece can be selected, so that the screen can say more about it. */
    selected?: Square | null;
    lastMove?: Move | null;
    /** Shown for as long as it is set. */
    fight?: Fight | null;
    arrows?: readonly Arrow[];
    /** Makes the board a picture with this description, without focus or input. */
    picture?: string;
    /** Drawn over each square, above the pieces; `describe` says the same to screen readers. */
    overlay?: Snippet<[Square]>;
    describe?: (square: Square) => string | undefined;
    onmove?: (move: Move) => void;
    /** The player tried a move with a movable piece that is not among `moves`. */
    onrefuse?: (move: Move) => void;
    /** Hears of every tap first; returning true keeps the board from acting on it. */
    ontap?: (square: Square) => boolean | void;
  }

  let {
    pieces,
    bottom = 'red',
    area = ['a1', 'j10'],
    moves = [],
    movable = null,
    showTargets = true,
    selected = $bindable(null),
    lastMove = null,
    fight = null,
    arrows = [],
    picture,
    overlay,
    describe,
    onmove,
    onrefuse,
    ontap,
  }: Props = $props();

  const id = $props.id();
  let surface: HTMLElement;
  let visited: Square | null = $state(null);

  const frame = $derived(frameOf(area, bottom));
  const rows = $derived(rowsOf(frame));
  const standing = $derived(new Map(pieces.map((piece) => [piece.square, piece])));
  const targets = $derived(moves.map(endsOf).flatMap(([from, to]) => (from === selected ? [to] : [])));
  const last = $derived(lastMove ? endsOf(lastMove) : []);
  const cursor = $derived(
    visited && rows.flat().includes(visited) ? visited : rows[Math.floor(frame.rows * 0.6)][0],
  );

  const drag = new Drag({
    locate({ clientX, clientY }) {
      const box = surface.getBoundingClientRect();
      return {
        x: ((clientX - box.left) / box.width) * frame.columns,
        y: ((clientY - box.top) / box.height) * frame.rows,
      };
    },
    lift: (from) => (selected = from),
    drop(from, at) {
      const to = squareIn(frame, at);
      if (to === from) return;
      selected = null;
      if (to && isMovable(from)) attempt(from, to);
    },
  });
  const hovered = $derived(drag.held && squareIn(frame, drag.held.at));

  /** Puts the keyboard's cursor on the board. */
  export function focus(square: Square = cursor): void {
    surface.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus({ preventScroll: true });
  }

  function isMovable(square: Square): boolean {
    return movable === 'both' ? standing.has(square) : standing.get(square)?.side === movable;
  }

  function attempt(from: Square, to: Square): void {
    const move = `${from}-${to}`;
    selected = null;
    (moves.includes(move) ? onmove : onrefuse)?.(move);
  }

  function tap(square: Square): void {
    if (drag.justEnded || ontap?.(square)) return;
    if (selected && targets.includes(square)) return attempt(selected, square);
    if (selected && onrefuse && isMovable(selected) && !isMovable(square)) return attempt(selected, square);
    selected = square !== selected && standing.has(square) ? square : null;
    if (selected && showTargets && isMovable(selected) && moves.length > 0) {
      announce(t('square.reach', { count: targets.length, squares: targets.join(', ') }));
    }
  }

  function onkeydown(event: KeyboardEvent, square: Square): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = cursorAfter(event.key, square, frame);
    if (next) focus(next);
    else if (event.key === 'Enter' || event.key === ' ') tap(square);
    else if (event.key === 'Escape' && selected) selected = null;
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function label(square: Square): string {
    const piece = standing.get(square);
    const content = piece ? describePiece(piece) : t(LAKES.includes(square) ? 'square.lake' : 'square.empty');
    const offer = showTargets && targets.includes(square) && t(piece ? 'square.attack' : 'square.move');
    return [square, content, offer, describe?.(square)].filter(Boolean).join(', ');
  }
</script>

<Rim {rows}>
  <div
    bind:this={surface}
    class={['surface', { playable: movable }]}
    role={picture ? 'img' : undefined}
    aria-label={picture}
  >
    <Field {frame} />
    <div class="layer" aria-hidden="true">
      {#each rows.flat() as square (square)}
        <div
          class={{ from: square === last[0], to: square === last[1], selected: square === selected }}
        ></div>
      {/each}
    </div>
    <Pieces {pieces} {frame} {selected} arrived={last[1]} held={drag.held} />
    {#if overlay}
      <div class="layer above" aria-hidden="true">
        {#each rows.flat() as square (square)}<div>{@render overlay(square)}</div>{/each}
      </div>
    {/if}
    {#if !picture}
      <div class="layer above" role="grid" aria-label={t('board')} aria-describedby="{id}-keys">
        {#each rows as row, index (index)}
          <div role="row">
            {#each row as square (square)}
              <div
                role="gridcell"
                class={{
                  target: showTargets && targets.includes(square),
                  occupied: standing.has(square),
                  movable: isMovable(square),
                  hovered: square === hovered && targets.includes(square),
                }}
                data-square={square}
                tabindex={square === cursor ? 0 : -1}
                aria-label={label(square)}
                aria-selected={square === selected}
                onfocus={() => (visited = square)}
                onclick={() => tap(square)}
                onkeydown={(event) => onkeydown(event, square)}
                onpointerdown={(event) => isMovable(square) && drag.press(event, square)}
              ></div>
            {/each}
          </div>
        {/each}
      </div>
      <p id="{id}-keys" hidden>{t('board.keys')}</p>
    {/if}
    <Arrows {arrows} {frame} />
    {#if fight}
      {#key fight}<FightScene {fight} {frame} />{/key}
    {/if}
  </div>
</Rim>

<style>
  .surface {
    position: relative;
    aspect-ratio: var(--columns) / var(--rows);
    border-radius: 0.5cqw;
    box-shadow: 0 0 0 max(1px, 0.22cqw) #c9a152;
    touch-action: manipulation;
    forced-color-adjust: none;
  }

  .playable {
    touch-action: pinch-zoom;
  }

  .layer {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
  }

  .layer div {
    position: relative;
  }

  .above {
    z-index: 3;
  }

  [role='row'] {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }

  .from,
  .to {
    background: #ffe88a8c;
  }

  .from::after {
    content: '';
    position: absolute;
    inset: 16%;
    border: max(1.5px, 0.3cqw) dashed #5a4a12a6;
    border-radius: 22%;
  }

  .to {
    background: #ffe477;
    box-shadow: 0 0 1.2cqw #ffe477;
  }

  .selected {
    border-radius: 14%;
    background: #fffbe6;
    box-shadow: 0 0 1.6cqw 0.3cqw #fffbe6;
  }

  .movable {
    cursor: grab;
  }

  .target {
    cursor: pointer;
  }

  .target::after {
    content: '';
    position: absolute;
    inset: 35%;
    border-radius: 50%;
    background: #fffbe6;
    box-shadow:
      0 0 0 max(1.5px, 0.3cqw) #23380fb3,
      0 0.3cqw 1cqw #0006;
  }

  .target.occupied::after,
  .hovered::after,
  .target:hover::after {
    content: '';
    position: absolute;
    inset: 1%;
    border: max(2.5px, 0.55cqw) solid #ffd451;
    border-radius: 20%;
    background: #ffd45126;
    box-shadow: 0 0 0 1px #221a05;
  }

  [role='gridcell']:focus-visible {
    z-index: 1;
    border-radius: 14%;
    box-shadow: 0 0 0 3px #0b1a33;
    outline: 3px solid #fff;
    outline-offset: -3px;
  }
</style>
