import type { PuzzleSummary, PuzzleTheme } from '../api/types';

export const THEMES = [
  'take-flag',
  'save-flag',
  'trap',
  'escape',
  'spy',
  'deduce',
] as const satisfies PuzzleTheme[];
export const DIFFICULTIES = [1, 2, 3, 4, 5];

const DAY_MS = 86_400_000;

/** The same for everyone on one calendar date. None comes twice until all have come once. */
export function dailyPuzzle(puzzles: readonly PuzzleSummary[], date: Date): PuzzleSummary {
  const middling = puzzles.filter(({ difficulty }) => difficulty > 1 && difficulty < DIFFICULTIES.length);
  // Ids are as good as random, so their order mixes themes and difficulties.
  middling.sort((a, b) => (a.id < b.id ? -1 : 1));
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  return middling[day % middling.length];
}

/** The first puzzle that is still open, going on from the one with the id `after` and then round. */
export function nextPuzzle(
  puzzles: readonly PuzzleSummary[],
  isSolved: (puzzle: PuzzleSummary) => boolean,
  { after, theme }: { after?: string | null; theme?: string | null } = {},
): PuzzleSummary | undefined {
  const from = puzzles.findIndex(({ id }) => id === after) + 1;
  return [...puzzles.slice(from), ...puzzles.slice(0, from)].find(
    (puzzle) => puzzle.id !== after && (!theme || puzzle.theme === theme) && !isSolved(puzzle),
  );
}

/** `name` is an id, `daily` or `next`. With a theme, the player stays within it. */
export function addressOf(name: string, query: { after?: string; theme?: string | null } = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `/puzzles/${name}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}
