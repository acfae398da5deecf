import { describeCode } from '../api/words';
import { LAKES } from '../board/geometry';
import { ARMIES, isFixed } from '../board/ranks';
import type { Rank, Side, Square } from '../board/types';
import { describePiece, rankLabel, sideName } from '../board/words';
import { homeSquares } from '../setup/setup';
import { announce, toast } from '../ui/notify.svelte';
import { play } from '../ui/sound';
import type { Desk } from './desk.svelte';
import { t } from './messages';
import { spare, type Placed, type Position } from './position';

/** A piece beyond its own four rows has walked there, and the computer should not take it for a bomb. */
function standing(piece: Placed, square: Square): Placed {
  const walked = !isFixed(piece.rank) && !homeSquares(piece.side).includes(square);
  return { ...piece, square, moved: piece.moved || walked };
}

/** The changes that the editor makes to a position. One that cannot be made says why. */
export class Draft {
  #earlier: Position[] = $state.raw([]);

  constructor(private desk: Desk) {}

  get position(): Position {
    return this.desk.analysis.position;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  at(square: Square | null): Placed | undefined {
    return this.position.pieces.findLast((piece) => piece.square === square);
  }

  set(changes: Partial<Position>): void {
    this.#earlier = [...this.#earlier, this.position];
    this.desk.change({ position: { ...this.position, ...changes } });
  }

  undo(): void {
    this.desk.change({ position: this.#earlier.at(-1) ?? this.position });
    this.#earlier = this.#earlier.slice(0, -1);
  }

  place(side: Side, rank: Rank, square: Square): void {
    if (LAKES.includes(square)) return toast(describeCode('lake'), 'warning');
    if (spare(this.position, side, rank) <= 0) {
      const values = { side: sideName(side), rank: rankLabel(rank), count: ARMIES.classic[rank] ?? 0 };
      return toast(t('edit.spent', values), 'warning');
    }
    this.#replace([], [standing({ square, side, rank, moved: false, seen: false }, square)]);
  }

  /** A piece that stands on `to` changes places with it. */
  move(from: Square, to: Square): void {
    if (LAKES.includes(to)) return toast(describeCode('lake'), 'warning');
    const [piece, other] = [this.at(from), this.at(to)];
    if (piece && other) this.#replace([piece, other], [standing(piece, to), standing(other, from)]);
    else if (piece) this.#replace([piece], [standing(piece, to)]);
  }

  mark(piece: Placed, marks: Partial<Pick<Placed, 'moved' | 'seen'>>): void {
    if (marks.moved && isFixed(piece.rank)) return toast(describeCode('immovable'), 'warning');
    this.#replace([piece], [{ ...piece, ...marks }]);
  }

  remove(piece: Placed): void {
    this.#replace([piece], []);
    announce(t('edit.removed', { square: piece.square }));
  }

  #replace(gone: Placed[], come: Placed[]): void {
    this.set({ pieces: [...this.position.pieces.filter((piece) => !gone.includes(piece)), ...come] });
    play('move');
    for (const piece of come) announce(`${piece.square}, ${describePiece(piece)}`);
  }
}
