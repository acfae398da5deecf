import { expect, test } from 'vitest';
import { candidates } from './guesses';

const counts = [
  { rank: 'X', total: 1, lost: 0 },
  { rank: '9', total: 1, lost: 1 },
  { rank: '2', total: 3, lost: 1 },
  { rank: 'B', total: 1, lost: 0 },
  { rank: 'F', total: 1, lost: 0 },
];
const shown = [
  { square: 'a7', side: 'blue', rank: 'X' },
  { square: 'a4', side: 'red', rank: '2' },
];

test.each([
  [false, ['2', '2', 'B', 'F']],
  [true, ['2', '2']],
])('a hidden piece (moved: %s) is none that has fallen or stands face up', (moved, ranks) => {
  expect(candidates({ square: 'b7', side: 'blue', rank: null, moved }, shown, counts)).toEqual(ranks);
});
