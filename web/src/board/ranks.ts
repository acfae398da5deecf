import { settings } from '../storage/settings';
import type { Rank, Variant } from './types';

/** From the highest down, then bomb and flag. */
export const RANKS: readonly Rank[] = ['X', '9', '8', '7', '6', '5', '4', '3', '2', '1', 'B', 'F'];

export const VARIANTS: readonly Variant[] = ['classic', 'barrage', 'duel'];

export const ARMIES: Record<Variant, Partial<Record<Rank, number>>> = {
  classic: { X: 1, 9: 1, 8: 2, 7: 3, 6: 4, 5: 4, 4: 4, 3: 5, 2: 8, 1: 1, B: 6, F: 1 },
  barrage: { X: 1, 9: 1, 3: 1, 2: 2, 1: 1, B: 1, F: 1 },
  duel: { X: 1, 9: 1, 3: 2, 2: 2, 1: 1, B: 2, F: 1 },
};

export function isFixed(rank: Rank): boolean {
  return rank === 'B' || rank === 'F';
}

/** What a piece wears, in the numbering that the player chose; reactive. */
export function numeral(rank: Rank): string {
  if (isFixed(rank)) return rank;
  const strength = rank === 'X' ? 10 : Number(rank);
  if (settings().marshal === 10) return String(strength);
  return rank === '1' ? 'S' : String(11 - strength);
}
