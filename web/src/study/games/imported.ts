import type { ImportedGame } from '../../api/coach-types';
import { VARIANTS } from '../../board/ranks';
import type { Variant } from '../../board/types';
import { fields, Stored } from '../../storage/stored.svelte';

/** As many as one file may hold. Beyond it the oldest leave the list. */
const MOST_IMPORTED = 5000;

function isImported(entry: unknown): entry is ImportedGame {
  const { id, source, variant, plies, names } = fields(entry);
  const texts = [id, source].every((text) => typeof text === 'string');
  return (
    texts && VARIANTS.includes(variant as Variant) && typeof plies === 'number' && 'red' in fields(names)
  );
}

const stored = new Stored<ImportedGame[]>('imported', {
  version: 1,
  read: (data) => (Array.isArray(data) ? data.filter(isImported) : []),
});

/** The games that this browser opened from files, the last file first; reactive. */
export function importedGames(): ImportedGame[] {
  return stored.value;
}

export function keepImported(games: readonly ImportedGame[]): void {
  const byId = new Map<string, ImportedGame>();
  for (const game of [...games, ...stored.value]) if (!byId.has(game.id)) byId.set(game.id, game);
  stored.value = [...byId.values()].slice(0, MOST_IMPORTED);
}

export function forgetImported(): void {
  stored.value = [];
}
