import type { Replay, TurningPoint } from '../../api/coach-types';
import type { Side } from '../../board/types';
import { sideName } from '../../board/words';
import { recordedName } from '../names';
import { describeRemark } from '../remarks/words';
import { t } from './messages';
import { moverOf } from './position';

/** The number that the list of moves gives a ply. */
export function moveNumber({ first }: Replay, ply: number): number {
  return Math.ceil((first === 'red' ? ply : ply + 1) / 2);
}

export function nameOf({ names }: Replay, side: Side): string {
  return recordedName(names[side]) || sideName(side);
}

/** "Move 12, Blue" */
export function describePosition(replay: Replay, ply: number): string {
  return t('position', { ply, move: moveNumber(replay, ply), side: sideName(moverOf(replay, ply)) });
}

/** "Mistake by Red" */
export function describeVerdict({ verdict, side }: TurningPoint): string {
  return t(`verdict.${verdict}`, { side: sideName(side) });
}

export function describePoint(point: TurningPoint): string {
  const better = point.better ? ` ${t('point.better', { move: point.better })}` : '';
  return `${describeVerdict(point)}. ${describeRemark(point.remark)}${better}`;
}
