import type { PlayedMove } from '../api/types';
import { endsOf } from '../board/geometry';
import type { BoardPiece, Move } from '../board/types';

/** The pieces once a move is under way: the mover has arrived, or presses against its enemy. */
export function begun(pieces: readonly BoardPiece[], move: Move): BoardPiece[] {
  const [from, to] = endsOf(move);
  const change = pieces.some(({ square }) => square === to) ? { attacking: to } : { square: to };
  return pieces.map((piece) => (piece.square === from ? { ...piece, ...change } : piece));
}

/** The pieces after a move, by what the server told of it. With `aids`, a fight's survivor is face up. */
export function finished(
  pieces: readonly BoardPiece[],
  { move, fight }: PlayedMove,
  aids: boolean,
): BoardPiece[] {
  if (!fight) return begun(pieces, move);
  const [from, to] = endsOf(move);
  return pieces.flatMap((piece) => {
    const role = piece.square === from ? 'attacker' : piece.square === to ? 'defender' : null;
    if (!role) return piece;
    return role === fight.winner ? { ...piece, square: to, rank: (aids && fight[role]) || piece.rank } : [];
  });
}
