import { expect, test } from 'vitest';
import { tieBreakOver } from './ties';

const upper = { rank: 1, points: 13, median: 20, buchholz: 40 };

test.each([
  [{ rank: 2, points: 12, median: 25 }, null],
  [{ rank: 2, median: 19, buchholz: 45 }, 'median'],
  [{ rank: 2, buchholz: 39 }, 'buchholz'],
  [{ rank: 2 }, 'encounter'],
  [{ rank: 1 }, null],
])('a player with %o is behind on %s', (lower, reason) => {
  expect(tieBreakOver(upper, { ...upper, ...lower })).toBe(reason);
});
