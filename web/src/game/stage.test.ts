import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Stage, TIMING } from './stage.svelte';

const scout = { id: 1, square: 'a4', side: 'red', rank: '2' };
const hidden = { id: 2, square: 'a7', side: 'blue', rank: null };
const walker = { id: 3, square: 'f7', side: 'blue', rank: null };
const attack = {
  move: 'a4-a7',
  side: 'red',
  fight: { attacker: '2', defender: 'B', winner: 'defender', reason: 'bomb-stays' },
};
const reply = { move: 'f7-f6', side: 'blue' };

const viewOf = (moves, pieces, aids = true) => ({
  phase: 'playing',
  ply: moves.length,
  moves,
  pieces,
  terms: { aids },
});
const shown = (stage) => stage.pieces.map(({ square, rank }) => `${rank ?? '?'}@${square}`).join(' ');

let stage, played;
beforeEach(() => {
  vi.useFakeTimers();
  played = vi.fn();
  stage = new Stage(viewOf([], [scout, hidden, walker]), { impact: () => {}, played });
});
afterEach(() => vi.useRealTimers());

const afterReply = viewOf(
  [attack, reply],
  [
    { ...hidden, rank: 'B' },
    { ...walker, square: 'f6' },
  ],
);

test('a quick reply waits until the fight before it has been read', async () => {
  void stage.follow(afterReply);
  await vi.advanceTimersByTimeAsync(TIMING.read - 1);
  expect(stage.fight).toMatchObject({ defender: 'B' });
  expect(shown(stage)).toBe('B@a7 ?@f7');
  expect(stage.settled).toBe(false);

  await vi.advanceTimersByTimeAsync(1);
  expect(shown(stage)).toBe('B@a7 ?@f6');
  expect(stage.settled).toBe(true);
  expect(played.mock.calls.flat()).toEqual([attack, reply]);
});

test('without memory aids, the survivor of a fight is not left face up while the next move waits', async () => {
  stage = new Stage(viewOf([], [scout, hidden, walker], false), { impact: () => {}, played });
  void stage.follow(afterReply);
  await vi.advanceTimersByTimeAsync(TIMING.read - 1);
  expect(shown(stage)).toBe('?@a7 ?@f7');
});

test('skipping a fight goes on at once', async () => {
  void stage.follow(afterReply);
  stage.skip();
  await vi.advanceTimersByTimeAsync(0);
  expect(shown(stage)).toBe('B@a7 ?@f6');
});

test('a move shows before the server answers, outlasts other news, and can be retracted', async () => {
  stage.anticipate('a4-a5');
  await stage.follow(viewOf([], [scout, hidden, walker]));
  expect(shown(stage)).toBe('2@a5 ?@a7 ?@f7');
  stage.retract();
  expect(shown(stage)).toBe('2@a4 ?@a7 ?@f7');
});

test('after a long absence the board jumps to the present', async () => {
  await stage.follow(viewOf(Array(20).fill(reply), [scout]));
  expect(shown(stage)).toBe('2@a4');
  expect(played).not.toHaveBeenCalled();
});
