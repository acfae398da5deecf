import { member } from '../account/session.svelte';
import { isStrength, strengthOf } from '../api/strength';
import type { Clock, NewGame, Odds, Opponent, Rank, RuleSettings, SideChoice, Variant } from '../api/types';
import { fitOdds } from '../setup/odds';
import { fields, oneOf, Stored } from '../storage/stored.svelte';

export const OPPONENTS = ['computer', 'friend', 'anyone', 'local'] as const;
export const TWO_SQUARES = [null, 3, 5] as const;
export const QUIET_LIMITS = [null, 100, 200, 400] as const;
export const CLOCKS = {
  none: null,
  '5+3': { minutes: 5, increment: 3 },
  '15+5': { minutes: 15, increment: 5 },
  '30+10': { minutes: 30, increment: 10 },
  '1d': { days: 1 },
  '3d': { days: 3 },
} satisfies Record<string, Clock | null>;

/** What the form for a new game holds, for one kind of opponent. */
export interface Choices {
  strength: number;
  variant: Variant;
  side: SideChoice;
  rules: 'basic' | 'tournament' | 'custom';
  custom: RuleSettings;
  clock: keyof typeof CLOCKS;
  aids: boolean;
  /** It applies only while a member is signed in. */
  rated: boolean;
  /** Whether `odds` apply. They are kept while they are switched off. */
  uneven: boolean;
  odds: { own: Rank[]; other: Rank[] };
}

export function isNetworked(opponent: Opponent): boolean {
  return opponent === 'friend' || opponent === 'anyone';
}

/** The first option of each is its default. */
function readChoices(opponent: Opponent, data: unknown): Choices {
  const { level, strength, variant, side, rules, clock, aids, rated, uneven } = fields(data);
  const { own, other } = fields(fields(data).odds);
  const ranks = (list: unknown): Rank[] => fitOdds(Array.isArray(list) ? list : [], 'classic');
  const custom = fields(fields(data).custom);
  const networked = isNetworked(opponent);
  return {
    // Version 1 held a level.
    strength: isStrength(strength) ? strength : strengthOf(oneOf(level, [2, 1, 3, 4, 5])),
    variant: oneOf(variant, ['classic', 'barrage', 'duel']),
    side: oneOf(side, [networked ? 'random' : 'red', 'red', 'blue', 'random']),
    rules: oneOf(rules, [networked ? 'tournament' : 'basic', 'basic', 'tournament', 'custom']),
    custom: {
      two_squares: oneOf(custom.two_squares, TWO_SQUARES),
      chase: custom.chase === true,
      quiet_limit: oneOf(custom.quiet_limit, QUIET_LIMITS),
      attacker_wins_ties: custom.attacker_wins_ties === true,
      bombs_once: custom.bombs_once === true,
      scout_strike: custom.scout_strike !== false,
    },
    // Strangers get a clock, so that nobody can be kept waiting for ever.
    clock: oneOf(clock, [
      opponent === 'anyone' ? '15+5' : 'none',
      ...(Object.keys(CLOCKS) as Choices['clock'][]),
    ]),
    aids: aids !== false,
    rated: rated === true && networked,
    uneven: uneven === true && opponent !== 'anyone',
    odds: { own: ranks(own), other: ranks(other) },
  };
}

export const lastChoices = new Stored<Record<Opponent, Choices>>('new-game', {
  version: 2,
  read: (data) =>
    Object.fromEntries(OPPONENTS.map((kind) => [kind, readChoices(kind, fields(data)[kind])])) as Record<
      Opponent,
      Choices
    >,
});

export function rememberStrength(strength: number): void {
  lastChoices.value = { ...lastChoices.value, computer: { ...lastChoices.value.computer, strength } };
}

export function rulesText({ rules, custom }: Pick<Choices, 'rules' | 'custom'>): string {
  if (rules !== 'custom') return rules;
  const changes = [
    custom.two_squares && `two-squares=${custom.two_squares}`,
    custom.chase && 'chase=on',
    custom.quiet_limit && `quiet-limit=${custom.quiet_limit}`,
    custom.attacker_wins_ties && 'ties=attacker',
    custom.bombs_once && 'bombs=once',
    !custom.scout_strike && 'scout-strike=off',
  ];
  return ['basic', ...changes.filter(Boolean)].join(' ');
}

export function isRated({ rated }: Choices): boolean {
  return rated && member() !== null;
}

export function chosenOdds(choices: Choices): Odds | undefined {
  const { uneven, odds, variant } = choices;
  const [own, other] = [fitOdds(odds.own, variant), fitOdds(odds.other, variant)];
  return uneven && !isRated(choices) && own.length + other.length > 0 ? { own, other } : undefined;
}

export function newGame(opponent: Opponent, choices: Choices): NewGame {
  const { variant, aids } = choices;
  return {
    opponent,
    variant,
    aids,
    odds: chosenOdds(choices),
    rated: isRated(choices) || undefined,
    rules: rulesText(choices),
    side: opponent === 'local' ? 'red' : choices.side,
    strength: opponent === 'computer' ? choices.strength : undefined,
    clock: (isNetworked(opponent) && CLOCKS[choices.clock]) || undefined,
  };
}
