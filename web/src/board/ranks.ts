import { isFixed } from '../api/rules';
import { settings } from '../storage/settings';
import type { Rank } from './types';

export { ARMIES, isFixed, RANKS, VARIANTS } from '../api/rules';

/** What a piece wears, in the numbering that the player chose; reactive. */
export function numeral(rank: Rank): string {
  if (isFixed(rank)) return rank;
  const strength = rank === 'X' ? 10 : Number(rank);
  if (settings().marshal === 10) return String(strength);
  return rank === '1' ? 'S' : String(11 - strength);
}
