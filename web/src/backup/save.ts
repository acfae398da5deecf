import { ApiError, request, requestText } from '../api/client';
import { myGames } from '../api/games';
import { isStatic } from '../api/site';
import type { PackedGame, Seat, Summary } from '../api/types';
import { absoluteLink } from '../app/address';
import { unite } from '../storage/merge';
import { ACCOUNT_TOKEN, seatAt, seats, tokensOf } from '../storage/seats';
import { importedGames } from '../study/games/imported';
import { FORMAT, type Backup, type SavedGame, type SavedRecord } from './file';
import { isPassing, patiently, type Progress } from './progress.svelte';
import { saveValues } from './values';

export interface Saved {
  backup: Backup;
  /** How many games this site no longer has, or cannot read. */
  missing: number;
}

/** For an account's game, and for one of a personal site that this browser has never opened. */
function spareSeat({ id, side, terms }: Summary): Seat {
  const token = (): string => crypto.getRandomValues(new Uint32Array(5)).join('');
  return { id, side, token: token(), other_token: terms.opponent === 'local' ? token() : undefined };
}

/** The static site's list passes over a game that it cannot read. A seat may also be for another site. */
async function countUnlisted(listed: readonly Summary[]): Promise<number> {
  const ids = new Set(listed.map(({ id }) => id));
  let count = 0;
  for (const { id } of seats().filter(({ id }) => !ids.has(id))) {
    await request('GET', `/games/${id}`).catch((error: ApiError) => {
      if (error.code !== 'game-not-found') count++;
    });
  }
  return count;
}

/** Throws when the site fails, since a file that silently lacks games is worse than none. */
export async function saveEverything(progress: Progress): Promise<Saved> {
  const listed = await patiently(myGames);
  const played = listed.filter(({ phase, has_record }) => phase !== 'over' || has_record);
  const imported = importedGames();
  progress.start(played.length + imported.length);
  const games: SavedGame[] = [];
  const records: SavedRecord[] = [];
  const staying: string[] = [];
  const spare: Seat[] = [];
  let missing = isStatic ? await countUnlisted(listed) : 0;

  function skip(error: unknown): void {
    if (isPassing(error)) throw error;
    missing++;
  }

  await progress.each(played, async (game, index) => {
    const { id, updated_at, held } = game;
    const body = { tokens: tokensOf(seatAt(id)) };
    try {
      const { packed } = await patiently(() => request<PackedGame>('POST', `/games/${id}/pack`, { body }));
      games[index] = { id, updated_at, packed };
      if (!held || seatAt(id)?.token === ACCOUNT_TOKEN) spare.push(spareSeat(game));
    } catch (error) {
      if (error instanceof ApiError && error.code === 'not-allowed') staying.push(id);
      else skip(error);
    }
  });
  await progress.each(imported, ({ id, source }, index) =>
    patiently(() => requestText(`/replays/${id}/record`)).then((text) => {
      records[index] = { source, text };
    }, skip),
  );

  const backup: Backup = {
    vaandel: 'everything',
    format: FORMAT,
    saved_at: new Date().toISOString(),
    site: absoluteLink('/').replace(/#.*/, ''),
    seats: unite(
      spare,
      seats().filter(({ token }) => token !== ACCOUNT_TOKEN),
      ({ id }) => id,
    ),
    games: games.filter(Boolean),
    staying,
    records: records.filter(Boolean),
    values: saveValues(),
  };
  return { backup, missing };
}
