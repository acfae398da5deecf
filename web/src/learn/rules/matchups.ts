import type { FightWinner, Rank, RuleSettings } from '../../api/types';

export const BASIC: RuleSettings = {
  two_squares: null,
  chase: false,
  quiet_limit: null,
  attacker_wins_ties: false,
  bombs_once: false,
  scout_strike: true,
};

export const TOURNAMENT: RuleSettings = { ...BASIC, two_squares: 3, chase: true, quiet_limit: 200 };

const WEAKEST_FIRST = 'F123456789XB';

/** Who survives an attack. It only explains; a browser test holds it equal to the server's rules. */
export function winnerOf(attacker: Rank, defender: Rank, settings: RuleSettings): FightWinner {
  if ((attacker === '3' && defender === 'B') || (attacker === '1' && defender === 'X')) return 'attacker';
  if (defender === 'B' && settings.bombs_once) return 'neither';
  if (attacker === defender) return settings.attacker_wins_ties ? 'attacker' : 'neither';
  return WEAKEST_FIRST.indexOf(attacker) > WEAKEST_FIRST.indexOf(defender) ? 'attacker' : 'defender';
}
