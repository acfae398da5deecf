import type { Perspective, Replay, ReplayPiece } from '../../api/coach-types';
import type { RankCount } from '../../api/types';
import { endsOf } from '../../board/geometry';
import { RANKS } from '../../board/ranks';
import { opponentOf, type BoardPiece, type Rank, type Side } from '../../board/types';

export interface StandingPiece extends BoardPiece {
  id: number;
  /** Whether the enemy has yet to be shown its rank. */
  hidden: boolean;
}

function by(ply: number, at: number | null): boolean {
  return at !== null && at <= ply;
}

/** Who makes a ply, counted from 1. */
export function moverOf({ first }: Pick<Replay, 'first'>, ply: number): Side {
  return ply % 2 === 1 ? first : opponentOf(first);
}

/** The ranks that a side began with, highest first. */
export function ranksOf({ pieces }: Replay, side: Side): Rank[] {
  return RANKS.filter((rank) => pieces.some((piece) => piece.side === side && piece.rank === rank));
}

/** The board after `ply` plies, with the ranks that `perspective` knew by then. */
export function piecesAt({ pieces, moves }: Replay, ply: number, perspective: Perspective): StandingPiece[] {
  const standing = new Map<string, ReplayPiece>(pieces.map((piece) => [piece.square, piece]));
  for (const [index, { move }] of moves.slice(0, ply).entries()) {
    const [from, to] = endsOf(move);
    const survivor = [standing.get(from), standing.get(to)].find(
      (piece) => piece && piece.lost_at !== index + 1,
    );
    standing.delete(from);
    if (survivor) standing.set(to, survivor);
    else standing.delete(to);
  }
  return [...standing].map(([square, { id, side, rank, moved_at, shown_at }]) => {
    const hidden = !by(ply, shown_at);
    const own = perspective === 'all' || perspective === side;
    const face = own || !hidden;
    return {
      id,
      square,
      side,
      hidden,
      rank: face ? rank : null,
      moved: !face && by(ply, moved_at),
      seen: own && !hidden,
    };
  });
}

export function graveyardAt({ pieces }: Replay, ply: number, side: Side): RankCount[] {
  return RANKS.map((rank) => {
    const all = pieces.filter((piece) => piece.side === side && piece.rank === rank);
    return { rank, total: all.length, lost: all.filter(({ lost_at }) => by(ply, lost_at)).length };
  });
}

/** Whether the board itself has ended the game, so that nobody can play on. */
export function isFinal({ plies, ending }: Replay, ply: number): boolean {
  return ply === plies && (ending === 'flag' || ending === 'no-moves' || ending === 'quiet-limit');
}
