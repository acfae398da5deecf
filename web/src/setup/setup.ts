import { ARMIES, hasFirstMove as cellsCanMove, RANKS } from '../api/rules';
import { squareOf } from '../board/geometry';
import type { BoardPiece, Rank, Side, Square, Variant } from '../board/types';

/** Four rows of ten letters joined by `/`, front row first, `.` for an empty square. It may be unfinished. */
export type Setup = string;
export type Cells = (Rank | null)[];

const CELLS = 40;

export const EMPTY_SETUP: Setup = setupOf(Array(CELLS).fill(null));

export function cellsOf(setup: Setup): Cells {
  return [...setup.replaceAll('/', '')].map((letter) => (letter === '.' ? null : (letter as Rank)));
}

export function setupOf(cells: Cells): Setup {
  const letters = cells.map((rank) => rank ?? '.').join('');
  return [0, 10, 20, 30].map((start) => letters.slice(start, start + 10)).join('/');
}

/** A side's forty squares, in the order of a setup's letters. */
export function homeSquares(side: Side): Square[] {
  return Array.from({ length: CELLS }, (_, cell) =>
    squareOf({ x: cell % 10, y: 6 + Math.floor(cell / 10) }, side),
  );
}

export function piecesOf(setup: Setup, side: Side): BoardPiece[] {
  const squares = homeSquares(side);
  return cellsOf(setup).flatMap((rank, cell) => (rank ? [{ square: squares[cell], side, rank }] : []));
}

export function mirrored(setup: Setup): Setup {
  return setup.replace(/[^/]+/g, (row) => [...row].reverse().join(''));
}

/** The pieces of the army that are neither on the board nor left out, highest first. */
export function unplaced(setup: Setup, variant: Variant, leftOut: readonly Rank[] = []): Rank[] {
  const cells = [...cellsOf(setup), ...leftOut];
  return RANKS.flatMap((rank) => {
    const missing = (ARMIES[variant][rank] ?? 0) - cells.filter((cell) => cell === rank).length;
    return Array<Rank>(Math.max(0, missing)).fill(rank);
  });
}

/** Puts the unplaced pieces on empty squares at random. */
export function filled(setup: Setup, variant: Variant, leftOut: readonly Rank[] = []): Setup {
  const cells = cellsOf(setup);
  const free = cells.flatMap((rank, cell) => (rank ? [] : [cell]));
  for (const rank of unplaced(setup, variant, leftOut)) {
    cells[free.splice(Math.floor(Math.random() * free.length), 1)[0]] = rank;
  }
  return setupOf(cells);
}

/** Whether any piece could make a first move. It only warns early; the server has the last word. */
export function hasFirstMove(setup: Setup): boolean {
  return cellsCanMove(cellsOf(setup));
}

/** Whether a game can start with it. */
export function isPlayable(setup: Setup, variant: Variant, leftOut: readonly Rank[] = []): boolean {
  return unplaced(setup, variant, leftOut).length === 0 && hasFirstMove(setup);
}
