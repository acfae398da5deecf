import type { Standing } from '../../api/tournament-types';

export type TieBreak = 'median' | 'buchholz' | 'encounter';

/** What puts a player above the next one down, when both have the same points. */
export function tieBreakOver(upper: Standing, lower: Standing | undefined): TieBreak | null {
  if (!lower || upper.points !== lower.points || upper.rank === lower.rank) return null;
  if (upper.median !== lower.median) return 'median';
  return upper.buchholz !== lower.buchholz ? 'buchholz' : 'encounter';
}
