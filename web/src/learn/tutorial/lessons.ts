import type { Move, Rank, Square } from '../../board/types';

/** One small board. Its sentences are `LESSON.NUMBER.task` and `.done` in the catalogue. */
export interface Exercise {
  /** Six squares by six, so that the board keeps its size. */
  area: readonly [Square, Square];
  /** As `laidOut` reads them. */
  red: string;
  blue?: string;
  /** The goal: stop on each of `stars`, attack each of `probe`, and remove each of `beat`. */
  stars?: readonly Square[];
  probe?: readonly Square[];
  beat?: readonly Square[];
  /** Ranks that Red may lose. Losing any other is a mistake. */
  spare?: readonly Rank[];
  /** Whether a scout must make the first attack. Any other is a guess, even when it wins. */
  scoutFirst?: boolean;
  /** Blue attacks these ranks whenever it can, and otherwise waits. */
  prey?: readonly Rank[];
  solution: readonly Move[];
}

export interface Lesson {
  name: 'moving' | 'lakes' | 'scouts' | 'fights' | 'bombs' | 'spy' | 'flag';
  /** The piece that stands for it. */
  rank: Rank;
  exercises: readonly Exercise[];
}

const HOME = ['a1', 'f6'] as const;
const LAKE = ['a3', 'f8'] as const;
const PASS = ['c3', 'h8'] as const;
const ENEMY = ['a5', 'f10'] as const;

export const LESSONS: readonly Lesson[] = [
  {
    name: 'moving',
    rank: '4',
    exercises: [
      { area: HOME, red: '4@c2', stars: ['c3', 'd3', 'd2'], solution: ['c2-c3', 'c3-d3', 'd3-d2'] },
      {
        area: HOME,
        red: '6@c2 B@c3 F@d3',
        stars: ['c4'],
        solution: ['c2-b2', 'b2-b3', 'b3-b4', 'b4-c4'],
      },
    ],
  },
  {
    name: 'lakes',
    rank: '5',
    exercises: [
      { area: PASS, red: '5@d4', stars: ['d7'], solution: ['d4-e4', 'e4-e5', 'e5-e6', 'e6-e7', 'e7-d7'] },
    ],
  },
  {
    name: 'scouts',
    rank: '2',
    exercises: [
      { area: LAKE, red: '2@a3', stars: ['a8', 'f8', 'f4'], solution: ['a3-a8', 'a8-f8', 'f8-f4'] },
      { area: LAKE, red: '2@b3 B@a6 B@b6', stars: ['b8'], solution: ['b3-e3', 'e3-e8', 'e8-b8'] },
    ],
  },
  {
    name: 'fights',
    rank: 'X',
    exercises: [
      { area: HOME, red: '7@c3', blue: '9@b3 5@d3', beat: ['d3'], solution: ['c3-d3'] },
      {
        area: HOME,
        red: '8@c2 6@d3',
        blue: '8@c3 5@d2',
        beat: ['c3', 'd2'],
        spare: ['8'],
        solution: ['c2-c3', 'd3-d2'],
      },
      {
        area: LAKE,
        red: '2@b3 8@c7',
        blue: '?X@b7 ?5@d7',
        beat: ['d7'],
        spare: ['2'],
        scoutFirst: true,
        solution: ['b3-b7', 'c7-d7'],
      },
    ],
  },
  {
    name: 'bombs',
    rank: 'B',
    exercises: [
      { area: PASS, red: '6@e5', blue: '?B@e6', probe: ['e6'], spare: ['6'], solution: ['e5-e6'] },
      {
        area: PASS,
        red: '3@e4 X@f5',
        blue: 'B@e6 B@f6',
        stars: ['e7'],
        solution: ['e4-e5', 'e5-e6', 'e6-e7'],
      },
    ],
  },
  {
    name: 'spy',
    rank: '1',
    exercises: [
      { area: HOME, red: '1@c3', blue: 'X@c4 4@d3', beat: ['c4'], solution: ['c3-c4'] },
      {
        area: HOME,
        red: '5@e3 1@d4',
        blue: 'X@e5',
        beat: ['e5'],
        spare: ['5'],
        prey: ['1', '5'],
        solution: ['e3-e4', 'd4-e4'],
      },
    ],
  },
  {
    name: 'flag',
    rank: 'F',
    exercises: [
      {
        area: ENEMY,
        red: '9@b8 3@a7',
        blue: '?F@a10 ?B@a9 ?B@b10 7@b9',
        beat: ['a10'],
        prey: ['3'],
        solution: ['b8-b9', 'a7-a8', 'a8-a9', 'a9-a10'],
      },
    ],
  },
];

/** Where the tutorial ends. */
export const FIRST_GAME = '/learn/first-game';

export function addressOf(lesson: Lesson | undefined): string {
  return lesson ? `/learn/${lesson.name}` : FIRST_GAME;
}
