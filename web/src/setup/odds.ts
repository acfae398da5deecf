import { distance } from '../board/geometry';
import { ARMIES, isFixed, RANKS } from '../board/ranks';
import type { Rank, Variant } from '../board/types';
import { cellsOf, EMPTY_SETUP, homeSquares, setupOf, unplaced, type Setup } from './setup';

/** As much of `wanted` as this army can leave out, highest first: never the flag, nor the last piece that moves. */
export function fitOdds(wanted: readonly unknown[], variant: Variant): Rank[] {
  const leftOut = RANKS.filter((rank) => rank !== 'F').flatMap((rank) =>
    wanted.filter((other): other is Rank => other === rank).slice(0, ARMIES[variant][rank] ?? 0),
  );
  if (!unplaced(EMPTY_SETUP, variant, leftOut).every(isFixed)) return leftOut;
  const weakest = leftOut.findLastIndex((rank) => !isFixed(rank));
  return leftOut.toSpliced(weakest, 1);
}

/** A whole army's setup without the pieces left out. Those farthest from the flag go. */
export function thinned(setup: Setup, leftOut: readonly Rank[]): Setup {
  const [cells, squares] = [cellsOf(setup), homeSquares('red')];
  const fromFlag = (cell: number): number => distance(squares[cell], squares[cells.indexOf('F')]);
  const farthestFirst = [...cells.keys()].sort((a, b) => fromFlag(b) - fromFlag(a));
  for (const rank of leftOut) {
    const cell = farthestFirst.find((cell) => cells[cell] === rank);
    if (cell !== undefined) cells[cell] = null;
  }
  return setupOf(cells);
}
