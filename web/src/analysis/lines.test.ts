import { expect, test } from 'vitest';
import { forkOf, MOST_LINES, NO_MOVES, withMove, withoutLine } from './lines';

const lines = ['abc', 'ax', 'abd'].map((moves) => [...moves]);

test('a move extends its line, follows one that has it, or begins another', () => {
  expect(withMove(NO_MOVES, 'a')).toEqual({ lines: [['a']], line: 0, ply: 1 });
  expect(withMove({ lines, line: 2, ply: 1 }, 'b')).toEqual({ lines, line: 2, ply: 2 });
  expect(withMove({ lines, line: 0, ply: 1 }, 'x')).toEqual({ lines, line: 1, ply: 2 });
  expect(withMove({ lines, line: 0, ply: 0 }, 'b')).toEqual({ lines: [...lines, ['b']], line: 3, ply: 1 });
});

test('a full board takes no new line, and drops none', () => {
  const full = { lines: Array.from({ length: MOST_LINES }, (_, line) => [String(line)]), line: 0, ply: 0 };
  expect(withMove(full, 'new')).toBeNull();
  expect(withMove(full, '7').line).toBe(7);
});

test('dropping a line keeps the place, or goes to its fork', () => {
  expect(withoutLine({ lines, line: 2, ply: 3 }, 0)).toEqual({ lines: lines.slice(1), line: 1, ply: 3 });
  expect(withoutLine({ lines, line: 0, ply: 3 }, 0)).toEqual({ lines: lines.slice(1), line: 1, ply: 2 });
  expect([0, 1, 2].map((line) => forkOf(lines, line))).toEqual([1, 1, 2]);
});
