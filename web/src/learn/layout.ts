import type { PlacedPiece } from '../api/types';
import type { Rank, Side } from '../board/types';

export interface LaidPiece extends PlacedPiece {
  /** Whether the player sees only its back at first. */
  hidden: boolean;
}

/** Reads pieces written as `X@e4 B@a1`. A `?` before the rank hides it. */
export function laidOut(side: Side, text = ''): LaidPiece[] {
  return [...text.matchAll(/(\??)(\w)@(\w+)/g)].map(([, hidden, rank, square]) => ({
    square,
    side,
    rank: rank as Rank,
    hidden: hidden !== '',
  }));
}
