import { sideName } from '../board/words';
import { opponentOf, type Side } from '../board/types';
import { ApiError } from './client';
import { t } from './messages';
import { shownName } from './names';
import type { BySide, Clock, Ending, ErrorCode, GameResult, Player, Terms } from './types';

export function describeCode(code: ErrorCode | 'offline'): string {
  return t(`error.${code}`);
}

/** What went wrong, in the player's language. */
export function describeError(error: unknown): string {
  if (!(error instanceof ApiError)) return describeCode('internal');
  return t.has(`error.${error.code}`) ? describeCode(error.code) : error.message || describeCode('internal');
}

/** "Red wins" or "Draw". */
export function describeResult(result: GameResult, nameOf: (side: Side) => string = sideName): string {
  return result === 'draw' ? t('result.draw') : t('result.win', { side: nameOf(result) });
}

/** Why the game ended, as a sentence. */
export function describeEnding(
  result: GameResult,
  ending: Ending,
  nameOf: (side: Side) => string = sideName,
): string {
  if (result === 'draw') return t(`ending.${ending}`, { drawn: 'yes', winner: '', loser: '' });
  return t(`ending.${ending}`, {
    drawn: 'no',
    winner: nameOf(result),
    loser: nameOf(opponentOf(result)),
  });
}

export const LEVELS = [1, 2, 3, 4, 5] as const;

export function levelName(level: number): string {
  const key = `level.${level}`;
  return t.has(key) ? t(key) : String(level);
}

/** The name that a player gave, or else "Computer, level 3" or the side. */
export function playerName(game: { players: BySide<Player>; terms: Terms }, side: Side): string {
  const { name, computer } = game.players[side];
  if (computer) return t('player.computer', { level: game.terms.level ?? 0 });
  return shownName(name) || sideName(side);
}

export function describeClock(clock: Clock | null): string {
  if (clock?.days) return t('clock.days', { days: clock.days });
  if (clock?.minutes) return t('clock.minutes', { minutes: clock.minutes, increment: clock.increment ?? 0 });
  return t('clock.none');
}
