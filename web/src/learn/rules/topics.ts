import type { RuleSettings } from '../../api/types';
import type { Move, Square } from '../../board/types';

/** A corner of the board that shows one rule. Pieces are as `laidOut` reads them. */
export interface Sketch {
  area: readonly [Square, Square];
  red: string;
  blue?: string;
  allowed?: readonly Move[];
  refused?: readonly Move[];
  /** The pieces that do not survive. */
  fallen?: readonly Square[];
}

/** Its words are `rule.NAME.title`, `.text` and `.picture` in the catalogue. */
export interface Topic extends Sketch {
  name: string;
}

const FIELD = ['b2', 'f4'] as const;

/** The rules of play, as `settings` has them. */
export function playTopics(settings: RuleSettings): Topic[] {
  const ties = settings.attacker_wins_ties;
  return [
    { name: 'moving', area: FIELD, red: '6@d3', allowed: ['d3-d4', 'd3-e3', 'd3-d2', 'd3-c3'] },
    {
      name: 'lakes',
      area: ['a4', 'e6'],
      red: '5@b5 7@e4',
      allowed: ['b5-b6', 'e4-e5'],
      refused: ['b5-c5'],
    },
    {
      name: settings.scout_strike ? 'scouts' : 'scouts-near',
      area: FIELD,
      red: '2@b2',
      blue: '?5@f2',
      allowed: ['b2-b4', settings.scout_strike ? 'b2-f2' : 'b2-e2'],
    },
    {
      name: 'fights',
      area: FIELD,
      red: '8@c2 4@e2',
      blue: '5@c3 7@e3',
      allowed: ['c2-c3', 'e2-e3'],
      fallen: ['c3', 'e2'],
    },
    {
      name: ties ? 'ties-attacker' : 'ties',
      area: FIELD,
      red: '6@d2',
      blue: '6@d3',
      allowed: ['d2-d3'],
      fallen: ties ? ['d3'] : ['d2', 'd3'],
    },
    {
      name: settings.bombs_once ? 'bombs-once' : 'bombs',
      area: FIELD,
      red: '9@c2 3@e2',
      blue: 'B@c3 B@e3',
      allowed: ['c2-c3', 'e2-e3'],
      fallen: settings.bombs_once ? ['c2', 'c3', 'e3'] : ['c2', 'e3'],
    },
    { name: 'spy', area: FIELD, red: '1@d2', blue: 'X@d3', allowed: ['d2-d3'], fallen: ['d3'] },
    { name: 'flag', area: ['a8', 'e10'], red: '3@c9', blue: 'F@c10 B@b10 B@d10', allowed: ['c9-c10'] },
    { name: 'stuck', area: ['a8', 'e10'], red: 'X@d8', blue: '7@a10 B@a9 B@b10 F@e10' },
  ];
}

/** The rules against endless games that `settings` has turned on. */
export function limitTopics(settings: RuleSettings): Topic[] {
  const topics: (Topic | false)[] = [
    settings.two_squares !== null && {
      name: 'two-squares',
      area: FIELD,
      red: '7@d3',
      allowed: ['d3-d4', 'd3-d2', 'd3-e3'],
      refused: ['d3-c3'],
    },
    settings.chase && {
      name: 'chase',
      area: FIELD,
      red: '9@e3',
      blue: '?5@d4',
      allowed: ['e3-e4'],
      refused: ['e3-d3'],
    },
    settings.quiet_limit !== null && { name: 'quiet', area: FIELD, red: '8@b2 4@c2', blue: '?6@e4 ?7@f4' },
  ];
  return topics.filter((topic) => topic !== false);
}
