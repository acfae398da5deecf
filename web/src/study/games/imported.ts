import type { ImportedGame } from '../../api/coach-types';
import { VARIANTS } from '../../board/ranks';
import type { Variant } from '../../board/types';
import { unite } from '../../storage/merge';
import { fields, Stored } from '../../storage/stored.svelte';

/** Three of the largest files, in about a third of what a browser lets a site store. */
export const MOST_IMPORTED = 15_000;

/** The games of one file or archive. */
export interface ImportedFile {
  name: string;
  games: ImportedGame[];
}

/** Version 2 stores a game as a row, which takes half the room of version 1's object. */
function rowOf({ id, source, names, variant, plies, result, ending, date }: ImportedGame): unknown[] {
  return [id, source, names.red, names.blue, variant, plies, result, ending, date];
}

function gameOf(row: unknown[]): ImportedGame {
  const [id, source, red, blue, variant, plies, result, ending, date] = row;
  return { id, source, names: { red, blue }, variant, plies, result, ending, date } as ImportedGame;
}

function isImported(entry: unknown): entry is ImportedGame {
  const { id, source, variant, plies, names } = fields(entry);
  const texts = [id, source].every((text) => typeof text === 'string');
  return (
    texts && VARIANTS.includes(variant as Variant) && typeof plies === 'number' && 'red' in fields(names)
  );
}

const stored = new Stored<unknown[][]>('imported', {
  version: 2,
  // The file has the records themselves.
  backup: 'never',
  merge: (here, other) => unite(here, other, ([id]) => id),
  read(data, version) {
    const entries: unknown[] = Array.isArray(data) ? data : [];
    const games = version === 1 ? entries : entries.filter(Array.isArray).map(gameOf);
    return games.filter(isImported).map(rowOf);
  },
});

/** The games that this browser opened from files, the last file first; reactive. */
export function importedGames(): ImportedGame[] {
  return stored.value.map(gameOf);
}

/** Gathers `games.vgn#3` under `games.vgn`, and `2015.zip/game.xml` under `2015.zip`. */
export function byFile(games: readonly ImportedGame[]): ImportedFile[] {
  const files = new Map<string, ImportedFile>();
  for (const game of games) {
    const name = game.source.replace(/\/.*|#\d+$/, '');
    const file = files.get(name) ?? { name, games: [] };
    files.set(name, file);
    file.games.push(game);
  }
  return [...files.values()];
}

/** Puts games at the top of the list. None that is listed makes way, so it gives the number that found no room. */
export function keepImported(games: readonly ImportedGame[]): number {
  const earlier = importedGames();
  const listed = new Set(earlier.map(({ id }) => id));
  const byId = new Map<string, ImportedGame>();
  let leftOut = 0;
  for (const game of [...games, ...earlier]) {
    if (listed.size < MOST_IMPORTED) listed.add(game.id);
    if (!listed.has(game.id)) leftOut++;
    else if (!byId.has(game.id)) byId.set(game.id, game);
  }
  stored.value = [...byId.values()].map(rowOf);
  return leftOut;
}

export function forgetImported(games: readonly ImportedGame[]): void {
  const gone = new Set(games.map(({ id }) => id));
  stored.value = importedGames()
    .filter(({ id }) => !gone.has(id))
    .map(rowOf);
}
