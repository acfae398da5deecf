import { isStrength } from '../api/strength';
import type { Summary } from '../api/types';

/** A step is suggested when so many of the latest games went one way. */
const ONE_WAY = 3;
const LATEST = 4;

/**
 * The strength to try after the game `id`, if it is the latest of a run at one strength that mostly
 * went as it did. `games` are the player's, last changed first.
 */
export function suggestStep(id: string, games: Summary[]): number | null {
  const counted = games.filter(
    ({ terms, has_record, assisted }) => terms.strength && !terms.odds && has_record && !assisted,
  );
  const [last] = counted;
  const strength = last?.terms.strength;
  if (!strength || last.id !== id || last.result === 'draw') return null;

  const isWon = (game: Summary): boolean => game.result === game.side;
  let alike = 0;
  for (const game of counted.slice(0, LATEST)) {
    if (game.terms.strength !== strength) break;
    if (game.result !== 'draw' && isWon(game) === isWon(last)) alike++;
  }
  const next = strength + (isWon(last) ? 1 : -1);
  return alike >= ONE_WAY && isStrength(next) ? next : null;
}
