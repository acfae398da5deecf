import type { LineStep } from '../../api/coach-types';
import { endsOf } from '../../board/geometry';
import type { BoardPiece } from '../../board/types';

/** The board after a line that might have been played. Its fights say who is left, and with what rank. */
export function afterLine(start: readonly BoardPiece[], steps: readonly LineStep[]): BoardPiece[] {
  const standing = new Map(start.map((piece) => [piece.square, piece]));
  for (const { move, fight, supposed } of steps) {
    const [from, to] = endsOf(move);
    const [mover, target] = [standing.get(from), standing.get(to)];
    standing.delete(from);
    standing.delete(to);
    if (fight?.winner === 'defender' && target) {
      standing.set(to, { ...target, rank: fight.defender, moved: false });
    } else if (fight?.winner !== 'neither' && mover) {
      const rank = fight?.attacker ?? supposed ?? mover.rank;
      standing.set(to, { ...mover, square: to, rank, moved: rank === null });
    }
  }
  return [...standing.values()];
}
