import type { Remark } from '../../api/coach-types';
import { isFixed, numeral } from '../../board/ranks';
import type { Rank } from '../../board/types';
import { t } from './messages';

/** "the scout (2)". Every sentence is worded so that this one form fits, in German too. */
function named(rank: Rank): string {
  return isFixed(rank) ? t(`the.${rank}`) : `${t(`the.${rank}`)}\u00a0(${numeral(rank)})`;
}

/** The coach's sentence on a hint or a turning point, in the player's language. */
export function describeRemark({ code, piece, enemy, square, at, percent, text }: Remark): string {
  if (!t.has(code)) return text;
  const sentence = t(code, {
    piece: named(piece),
    enemy: enemy ? named(enemy) : t('the.piece'),
    square,
    at: at ?? '',
    percent: percent ?? 0,
  });
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
