import { sideName } from '../board/words';
import { opponentOf, type Side } from '../board/types';
import { ApiError, type FailureCode } from './client';
import { t } from './messages';
import { shownName } from './names';
import { isStatic } from './site';
import { levelOf, LEVELS, strengthOf, STRONGEST } from './strength';
import type { BySide, Clock, Ending, GameResult, Player, Terms } from './types';

export function describeCode(code: FailureCode): string {
  // The usual words may speak of a server.
  const own = `static.${code}`;
  return t(isStatic && t.has(own) ? own : `error.${code}`);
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

export function levelName(level: number): string {
  const key = `level.${level}`;
  return t.has(key) ? t(key) : String(level);
}

/** A level's name, or else where the strength lies between two levels. */
export function describeStrength(strength: number): string {
  const level = levelOf(strength);
  if (level) return levelName(level);
  const below = LEVELS.filter((lower) => strengthOf(lower) < strength).length;
  return t('strength.between', { strength, most: STRONGEST, below, above: below + 1 });
}

/** "Computer, level 3" or "Computer, strength 7". */
export function computerName(strength: number): string {
  const level = levelOf(strength);
  return level ? t('player.computer', { level }) : t('player.computer.strength', { strength });
}

/** The name that a player gave, or else "Computer, level 3" or the side. */
export function playerName(game: { players: BySide<Player>; terms: Terms }, side: Side): string {
  const { name, computer } = game.players[side];
  if (computer) return computerName(game.terms.strength ?? STRONGEST);
  return shownName(name) || sideName(side);
}

export function describeClock(clock: Clock | null): string {
  if (clock?.days) return t('clock.days', { days: clock.days });
  if (clock?.minutes) return t('clock.minutes', { minutes: clock.minutes, increment: clock.increment ?? 0 });
  return t('clock.none');
}
