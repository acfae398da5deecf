import { countSolved } from '../puzzles/progress';
import { seats } from '../storage/seats';
import { fields, Stored } from '../storage/stored.svelte';
import { savedSetups } from '../study/setups/saved';

/** How many unsaved games and setups are worth a reminder. */
const WORTH_SAVING = 3;
/** How many solved puzzles weigh as much as one game. */
const PUZZLES_PER_GAME = 5;
/** Just under the week after which Safari erases a site's storage. */
const QUIET_MS = 6 * 24 * 3600 * 1000;

interface Marks {
  /** How many there were at the last saving. */
  games: number;
  setups: number;
  puzzles: number;
  /** When the player last saved, or put it off. */
  at: number;
}

const stored = new Stored<Marks>('backup', {
  version: 1,
  backup: 'never',
  read(data) {
    const { games, setups, puzzles, at } = fields(data);
    return {
      games: Number(games) || 0,
      setups: Number(setups) || 0,
      puzzles: Number(puzzles) || 0,
      at: Number(at) || 0,
    };
  },
});

/** Whether it is wise to save now; reactive. A program on the player's own machine has the games safe. */
export function isSavingDue(gamesAreSafe = false): boolean {
  const { games, setups, puzzles, at } = stored.value;
  const unsavedGames = gamesAreSafe ? 0 : Math.max(0, seats().length - games);
  const unsavedPuzzles = Math.max(0, countSolved() - puzzles) / PUZZLES_PER_GAME;
  const unsaved = unsavedGames + unsavedPuzzles + Math.max(0, savedSetups().length - setups);
  return unsaved >= WORTH_SAVING && Date.now() - at > QUIET_MS;
}

export function putOffSaving(): void {
  stored.value = { ...stored.value, at: Date.now() };
}

export function noteSaved(): void {
  stored.value = {
    games: seats().length,
    setups: savedSetups().length,
    puzzles: countSolved(),
    at: Date.now(),
  };
}
