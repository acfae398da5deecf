import { t } from './messages';
import { isFixed, numeral } from './ranks';
import type { BoardPiece, Fight, Rank, Side, Variant } from './types';

export function sideName(side: Side): string {
  return t(`side.${side}`);
}

export function variantName(variant: Variant): string {
  return t(`variant.${variant}`);
}

/** "Marshal" */
export function rankName(rank: Rank): string {
  return t(`rank.${rank}`);
}

/** "Marshal (10)" or "Marshal (1)", as the player chose; "Bomb". */
export function rankLabel(rank: Rank): string {
  return isFixed(rank) ? rankName(rank) : `${rankName(rank)}\u00a0(${numeral(rank)})`;
}

/** One sentence on what a piece can do. */
export function rankPower(rank: Rank): string {
  const key = `power.${rank}`;
  return t.has(key) ? t(key) : t('power.plain', { below: rankLabel(String(Number(rank) - 1) as Rank) });
}

/** "Red Scout (2), has moved" */
export function describePiece({ side, rank, moved, seen, guess }: Omit<BoardPiece, 'square'>): string {
  const name = t('piece', { side: sideName(side), rank: rank ? rankLabel(rank) : t('piece.unknown') });
  const note = guess && t('piece.guess', { rank: rankLabel(guess) });
  return [name, moved && t('piece.moved'), seen && t('piece.seen'), note].filter(Boolean).join(', ');
}

/** What happened in a fight, and why. */
export function describeFight({ attacker, defender, winner, reason }: Omit<Fight, 'move' | 'side'>): string {
  const names = { attacker: rankLabel(attacker), defender: rankLabel(defender) };
  if (reason !== 'higher-rank') return t(`fight.${reason}`, names);
  // The spy's loss to the marshal is an ordinary one, but surprises whoever knows only half her rule.
  if (attacker === 'X' && defender === '1') return t('fight.spy-caught', names);
  return t(winner === 'attacker' ? 'fight.attacker' : 'fight.defender', names);
}
