import { expect, test } from 'vitest';
import { afterLine } from './line';

const START = [
  { square: 'a1', side: 'red', rank: '9' },
  { square: 'a2', side: 'blue', rank: null },
];
const board = (...steps) => afterLine(START, steps).map((it) => `${it.side} ${it.rank} ${it.square}`);
const attack = (defender, winner) => ({ move: 'a1-a2', fight: { attacker: '9', defender, winner } });

test('a line moves pieces, and leaves what its fights say', () => {
  expect(board({ move: 'a2-a3' })).toEqual(['red 9 a1', 'blue null a3']);
  expect(board({ move: 'a2-a9', supposed: '2' })).toEqual(['red 9 a1', 'blue 2 a9']);
  expect(board(attack('2', 'attacker'))).toEqual(['red 9 a2']);
  expect(board(attack('B', 'defender'))).toEqual(['blue B a2']);
  expect(board(attack('9', 'neither'))).toEqual([]);
});
