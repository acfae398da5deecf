import type { Replay, TurningPoint } from '../../api/coach-types';
import type { Side } from '../../board/types';
import { sideName } from '../../board/words';
import { describeRemark } from '../remarks/words';
import { t } from './messages';
import { moverOf } from './position';

/** The number that the list of moves gives a ply. */
export function moveNumber(ply: number): number {
  return Math.ceil(ply / 2);
}

export function nameOf({ names }: Replay, side: Side): string {
  return names[side] || sideName(side);
}

/** "Move 12, Blue" */
export function describePosition(ply: number): string {
  return t('position', { ply, move: moveNumber(ply), side: sideName(moverOf(ply)) });
}

/** "Mistake by Red" */
export function describeVerdict({ verdict, side }: TurningPoint): string {
  return t(`verdict.${verdict}`, { side: sideName(side) });
}

export function describePoint(point: TurningPoint): string {
  const better = point.better ? ` ${t('point.better', { move: point.better })}` : '';
  return `${describeVerdict(point)}. ${describeRemark(point.remark)}${better}`;
}
