import { expect, test } from 'vitest';
import type { PuzzleSummary } from '../api/types';
import { addressOf, dailyPuzzle, nextPuzzle, THEMES } from './order';

const PUZZLES: PuzzleSummary[] = Array.from({ length: 30 }, (_, index) => ({
  id: `p${index}`,
  theme: THEMES[index % THEMES.length],
  difficulty: 1 + Math.floor(index / 6),
}));

test('the daily puzzle lasts a calendar day, and each of middling difficulty has its turn', () => {
  const on = (day: number, hour = 12): PuzzleSummary => dailyPuzzle(PUZZLES, new Date(2027, 2, day, hour));
  expect(on(28, 0)).toBe(on(28, 23));
  const turns = Array.from({ length: 18 }, (_, day) => on(20 + day));
  expect(new Set(turns)).toEqual(new Set(PUZZLES.slice(6, 24)));
});

test('the next puzzle is the first open one from here on, and then from the start', () => {
  const next = (solved: string[], query = {}): string | undefined =>
    nextPuzzle(PUZZLES, ({ id }) => solved.includes(id), query)?.id;
  expect(next(['p0'])).toBe('p1');
  expect(next(['p11'], { after: 'p10' })).toBe('p12');
  expect(next([], { after: 'p29' })).toBe('p0');
  expect(next(['p8'], { after: 'p2', theme: 'trap' })).toBe('p14');
  expect(next(['p8', 'p14', 'p20', 'p26'], { after: 'p2', theme: 'trap' })).toBeUndefined();
});

test('an address carries only what is given', () => {
  expect(addressOf('p1', { theme: null })).toBe('/puzzles/p1');
  expect(addressOf('next', { after: 'p1', theme: 'spy' })).toBe('/puzzles/next?after=p1&theme=spy');
});
