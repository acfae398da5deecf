import { distance } from './geometry';
import type { BoardPiece } from './types';

export interface TrackedPiece extends BoardPiece {
  id: number;
}

function couldBe(a: BoardPiece, b: BoardPiece): boolean {
  return a.side === b.side && (a.rank === b.rank || a.rank === null || b.rank === null);
}

/**
 * Makes a function that gives the pieces of each new position the ids they had in the last, so that
 * they slide instead of jumping. Pieces that bring their own ids keep them.
 */
export function tracker(): (pieces: readonly BoardPiece[]) => TrackedPiece[] {
  let previous: TrackedPiece[] = [];
  // Negative, so that they never meet given ids.
  let nextId = -1;

  return (pieces) => {
    const unclaimed = new Map(previous.filter(({ id }) => id < 0).map((piece) => [piece.square, piece]));
    const tracked: TrackedPiece[] = [];
    const claim = (piece: BoardPiece, old: TrackedPiece | undefined): void => {
      if (old) unclaimed.delete(old.square);
      tracked.push({ ...piece, id: piece.id ?? old?.id ?? nextId-- });
    };

    const arrivals = pieces.filter((piece) => {
      const old = unclaimed.get(piece.square);
      if (!old || !couldBe(old, piece)) return true;
      claim(piece, old);
      return false;
    });
    for (const piece of arrivals) {
      const candidates = [...unclaimed.values()].filter((old) => couldBe(old, piece));
      candidates.sort((a, b) => distance(a.square, piece.square) - distance(b.square, piece.square));
      claim(piece, candidates[0]);
    }

    // A fixed order keeps elements in place in the document, which their transitions need.
    previous = tracked.sort((a, b) => b.id - a.id);
    return previous;
  };
}
