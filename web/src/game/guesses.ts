import type { RankCount } from '../api/types';
import { isFixed, RANKS } from '../board/ranks';
import type { BoardPiece, Rank } from '../board/types';
import { fields, Stored } from '../storage/stored.svelte';

const MOST_GAMES = 50;

/** What the player takes hidden pieces for, by their ids. No opponent is sent it. */
export type Guesses = Record<number, Rank>;

const stored = new Stored<{ id: string; guesses: Guesses }[]>('guesses', {
  version: 1,
  read: (data) =>
    (Array.isArray(data) ? data : []).map(fields).map(({ id, guesses }) => ({
      id: String(id),
      guesses: Object.fromEntries(
        Object.entries(fields(guesses)).filter(([, rank]) => RANKS.includes(rank as Rank)),
      ) as Guesses,
    })),
});

export function guessesIn(id: string): Guesses {
  return stored.value.find((game) => game.id === id)?.guesses ?? {};
}

/** Notes a guess about a piece in game `id`; without a rank, rubs it out. */
export function keepGuess(id: string, piece: number, rank?: Rank): void {
  const guesses = { ...guessesIn(id) };
  if (rank) guesses[piece] = rank;
  else delete guesses[piece];
  stored.value = [{ id, guesses }, ...stored.value.filter((game) => game.id !== id)].slice(0, MOST_GAMES);
}

/** The ranks that a hidden piece can still have, each as often as its side has it hidden. */
export function candidates(
  piece: BoardPiece,
  pieces: readonly BoardPiece[],
  counts: readonly RankCount[],
): Rank[] {
  return counts.flatMap(({ rank, total, lost }) => {
    const shown = pieces.filter((other) => other.side === piece.side && other.rank === rank).length;
    return piece.moved && isFixed(rank) ? [] : Array.from({ length: total - lost - shown }, () => rank);
  });
}
