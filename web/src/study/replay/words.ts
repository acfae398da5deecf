import type { Answer, Lesson, LineStep, Remark, Replay, TurningPoint } from '../../api/coach-types';
import type { Side } from '../../board/types';
import { rankLabel, sideName } from '../../board/words';
import { describePlay } from '../../game/words';
import { percent } from '../../i18n/format';
import { recordedName } from '../names';
import { describeRemark } from '../remarks/words';
import { t } from './messages';
import { moverOf } from './position';

/** Moves are as good as each other within this much winning chance. */
const AS_GOOD = 0.04;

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

export function describeHindsight(remark: Remark): string {
  return `${describeRemark(remark)} ${t('hindsight')}`;
}

export function describeStep(step: LineStep): string {
  const supposition = step.supposed ? `${t('line.supposed', { rank: rankLabel(step.supposed) })} ` : '';
  return supposition + describePlay(step);
}

/** What the coach says to a move that is tried in place of `played`. */
export function describeAnswer(
  { good, chance, remark, line }: Answer,
  point: TurningPoint,
  { answers }: Lesson,
  played: string,
): { title: string; why: string } {
  const [{ move }] = line;
  const standard = point.better ?? played;
  const best = answers.find(({ line }) => line[0].move === standard)?.chance ?? 0;
  const chances = { chance: percent(chance), best: percent(best) };
  if (good && best - chance > AS_GOOD) {
    return { title: t('try.works', { move }), why: t('try.weaker', { standard, ...chances }) };
  }
  if (!good && remark && move !== played && chance - best > AS_GOOD) {
    return {
      title: t('try.risky', { move }),
      why: `${describeRemark(remark)} ${t('try.worth-it', chances)}`,
    };
  }
  if (good) {
    const why = move === standard && point.better ? t('try.same') : t('try.as-good', { move: standard });
    return { title: t('try.good', { move }), why: move === played ? t('try.played.sound') : why };
  }
  const missed = point.remark.code.startsWith('missed-');
  const why = [
    move === played && t('try.played'),
    remark && describeRemark(remark),
    missed && t('try.missed'),
    best - chance >= 0.01 && t('try.chances', chances),
  ];
  return { title: t('try.bad', { move }), why: why.filter(Boolean).join(' ') };
}
