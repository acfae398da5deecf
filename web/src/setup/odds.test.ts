import { expect, test } from 'vitest';
import { fitOdds, thinned } from './odds';

test('odds that were chosen for another army, or stored badly, shrink to what this one can leave out', () => {
  expect(fitOdds(['2', '8', 'X', '2', '2', 'F', 7, null], 'barrage')).toEqual(['X', '2', '2']);
  expect(fitOdds([...'X93221B'], 'barrage')).toEqual([...'X9322B']);
});

test('a saved setup loses the pieces farthest from its flag', () => {
  expect(thinned('B...X3..32/9.......12/........../........BF', ['X', 'B', '3'])).toBe(
    '........32/9.......12/........../........BF',
  );
});
