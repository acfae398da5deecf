import { expect, test } from 'vitest';
import { graveyardAt, isFinal, moverOf, piecesAt } from './position';

function piece(id, side, rank, square, moved_at = null, shown_at = null, lost_at = null) {
  return { id, side, rank, square, moved_at, shown_at, lost_at };
}

// A won attack at ply 3, a tie at ply 4 and a lost attack at ply 5.
const replay = {
  plies: 5,
  ending: 'resign',
  moves: ['e4-e5', 'e7-e6', 'e5-e6', 'a7-a4', 'e6-f6'].map((move) => ({ move })),
  pieces: [
    piece(0, 'red', 'X', 'e4', 1, 3, 5),
    piece(1, 'red', '2', 'a4', null, 4, 4),
    piece(2, 'red', 'F', 'a1'),
    piece(3, 'blue', '9', 'e7', 2, 3, 3),
    piece(4, 'blue', '2', 'a7', 4, 4, 4),
    piece(5, 'blue', 'B', 'f6', null, 5),
  ],
};

const ranks = (ply, perspective) =>
  Object.fromEntries(piecesAt(replay, ply, perspective).map(({ square, rank }) => [square, rank]));

test('a fight leaves the winner, or nobody', () => {
  expect(ranks(3, 'all')).toEqual({ e6: 'X', a4: '2', a1: 'F', a7: '2', f6: 'B' });
  expect(ranks(4, 'all')).toEqual({ e6: 'X', a1: 'F', f6: 'B' });
  expect(ranks(5, 'all')).toEqual({ a1: 'F', f6: 'B' });
});

test('a side sees an enemy rank only from the ply that showed it', () => {
  expect(ranks(2, 'blue')).toEqual({ e5: null, a4: null, a1: null, e6: '9', a7: '2', f6: 'B' });
  expect(ranks(3, 'blue')).toMatchObject({ e6: 'X', a4: null });
  expect([ranks(4, 'red').f6, ranks(5, 'red').f6]).toEqual([null, 'B']);
});

test('the memory aids follow the perspective', () => {
  const marshal = (ply, perspective) => piecesAt(replay, ply, perspective).find(({ id }) => id === 0);
  expect(marshal(0, 'blue')).toMatchObject({ moved: false, hidden: true });
  expect(marshal(1, 'blue')).toMatchObject({ moved: true, hidden: true });
  expect(marshal(1, 'red')).toMatchObject({ seen: false, hidden: true });
  expect(marshal(3, 'red')).toMatchObject({ seen: true, hidden: false });
});

test('the graveyard fills as the game goes on', () => {
  const lost = (ply) => graveyardAt(replay, ply, 'blue').flatMap(({ rank, lost }) => (lost ? [rank] : []));
  expect([lost(2), lost(3), lost(4)]).toEqual([[], ['9'], ['9', '2']]);
});

test('a given position may begin with Blue to move, and with pieces moved or shown', () => {
  const pieces = [piece(0, 'red', 'X', 'e4', 0, 0), piece(1, 'red', '2', 'a4', 0)];
  const given = { first: 'blue', moves: [], pieces };
  expect([moverOf(given, 1), moverOf(given, 2)]).toEqual(['blue', 'red']);
  expect(piecesAt(given, 0, 'blue')).toMatchObject([{ rank: 'X' }, { rank: null, moved: true }]);
});

test('only an ending on the board stops playing on', () => {
  expect(isFinal(replay, 5)).toBe(false);
  expect(isFinal({ ...replay, ending: 'flag' }, 4)).toBe(false);
  expect(isFinal({ ...replay, ending: 'flag' }, 5)).toBe(true);
});
