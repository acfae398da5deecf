import type { Side } from '../board/types';
import { fields, Stored } from '../storage/stored.svelte';
import { savedSetups } from '../study/setups/saved';

const MOST_GAMES = 10;

/** The ids of the saved setups that there were when each player of a game at one screen began to set up. */
interface Shelves extends Partial<Record<Side, string[]>> {
  id: string;
}

const ids = (data: unknown): string[] | undefined => (Array.isArray(data) ? data.map(String) : undefined);

const stored = new Stored<Shelves[]>('shelves', {
  version: 1,
  read: (data) =>
    (Array.isArray(data) ? data : [])
      .map(fields)
      .map(({ id, red, blue }) => ({ id: String(id), red: ids(red), blue: ids(blue) })),
});

/**
 * Notes that `side` begins to set up at one screen, and gives the saved setups that it may not see:
 * those saved while Red, who goes first, had the screen. An older one that Red merely picked stays
 * listed, since its absence would point it out.
 */
export function takeShelf(id: string, side: Side): Set<string> {
  const game: Shelves = { id, ...stored.value.find((other) => other.id === id) };
  game[side] ??= savedSetups().map((saved) => saved.id);
  stored.value = [game, ...stored.value.filter((other) => other.id !== id)].slice(0, MOST_GAMES);
  const { red, blue = [] } = game;
  return new Set(red ? blue.filter((saved) => !red.includes(saved)) : []);
}
