import { member } from '../account/session.svelte';
import { ApiError, request } from '../api/client';
import type { Import, ImportedGame } from '../api/coach-types';
import { myGames, summariesOf } from '../api/games';
import type { Seat, Summary, Unpacked } from '../api/types';
import { ACCOUNT_TOKEN, addSeats, seatAt, tokensOf } from '../storage/seats';
import { upload } from '../study/files/upload';
import { importedGames, keepImported } from '../study/games/imported';
import { savedSetups } from '../study/setups/saved';
import { readBackup, type Backup, type SavedGame, type SavedRecord } from './file';
import { isPassing, patiently, type Progress } from './progress.svelte';
import { countUnreadable, loadValues, uncover } from './values';

/** How many ways one game may go on different sites, and be kept beside the first. */
const MOST_COPIES = 9;
/** Well within what one import takes. */
const BATCH = { records: 200, letters: 2_000_000 };

export interface Loaded {
  /** The games that are new here, or have moves that are. */
  games: number;
  setups: number;
  /** The games that went another way here, and are now listed twice. */
  copies: number;
  /** The games, setups and the like that this site cannot read, or has no room for. */
  refused: number;
  /** The unfinished games that can be played only on the site that the file came from. */
  staying: number;
  site: string;
  /** What cut it short. Loading the file again brings in the rest. */
  error: unknown;
}

const byId = <T extends { id: string }>(list: readonly T[]): Map<string, T> =>
  new Map(list.map((entry) => [entry.id, entry]));

/** Brings a game in under its own id, or else under that of a copy. */
async function unpack({ id, packed }: SavedGame, seat: Seat): Promise<Unpacked> {
  const tokens = [...tokensOf(seat), ...tokensOf(seatAt(id))].filter((token) => token !== ACCOUNT_TOKEN);
  for (let copy = 0; ; copy++) {
    const body = { packed, tokens, copy: copy || undefined };
    try {
      return await patiently(() => request('POST', `/games/${id}/unpack`, { body }));
    } catch (error) {
      // The second is a game that was called off here.
      const isTaken = error instanceof ApiError && ['seat-taken', 'game-not-found'].includes(error.code);
      if (!isTaken || copy === MOST_COPIES) throw error;
    }
  }
}

function inBatches(records: readonly SavedRecord[]): SavedRecord[][] {
  const batches: SavedRecord[][] = [];
  let letters = Infinity;
  for (const record of records) {
    letters += record.text.length;
    if (letters > BATCH.letters || batches.at(-1)?.length === BATCH.records) {
      batches.push([]);
      letters = record.text.length;
    }
    batches.at(-1)?.push(record);
  }
  return batches;
}

/** One loading of a file. Each step only adds, so one that is cut short can be done again. */
class Loading {
  readonly renamed = new Map<string, string>();
  readonly outcome: Loaded;
  /** The file's seats, each at the id that its game has here. */
  readonly seats: Map<string, Seat>;

  constructor(
    private backup: Backup,
    private progress: Progress,
  ) {
    this.seats = byId(backup.seats);
    this.outcome = { games: 0, setups: 0, copies: 0, refused: 0, staying: 0, site: backup.site, error: null };
  }

  async games(): Promise<void> {
    const before = byId(await patiently(myGames));
    const reachable = byId(await patiently(() => summariesOf(this.backup.seats)));
    await this.progress.each(this.backup.games, async (game) => {
      const here = reachable.get(game.id);
      if (here?.held && here.updated_at === game.updated_at) return;
      // The account has it, and the file's seat would be a dead one.
      if (member() && (before.get(game.id)?.updated_at ?? 0) >= game.updated_at)
        return void this.seats.delete(game.id);
      await this.#game(game).catch((error) => {
        if (isPassing(error)) throw error;
        this.outcome.refused++;
      });
    });

    // A seat of this browser's makes way only if it is dead and the file's is not.
    const working = byId(await patiently(() => summariesOf([...this.seats.values()])));
    addSeats([...this.seats.values()], ({ id }) => !before.get(id)?.held && !!working.get(id)?.held);
    const after = byId(await patiently(myGames));
    const isNews = ({ id, ply, phase }: Summary): boolean =>
      before.get(id)?.ply !== ply || before.get(id)?.phase !== phase;
    this.outcome.games += [...after.values()].filter(isNews).length;
    this.outcome.copies = [...this.renamed].filter(([id, copy]) => after.has(id) && !before.has(copy)).length;
    this.outcome.staying = this.backup.staying.filter((id) => !after.has(id)).length;
  }

  async #game(game: SavedGame): Promise<void> {
    const seat = this.seats.get(game.id);
    if (!seat) throw new Error('a game without its seat');
    const { id, held } = await unpack(game, seat);
    if (id !== game.id) this.renamed.set(game.id, id);
    if (id !== game.id || !held) this.seats.delete(game.id);
    if (held) this.seats.set(id, { ...seat, id });
  }

  async records(): Promise<void> {
    const listed = byId(importedGames());
    const found: ImportedGame[] = [];
    try {
      for (const batch of inBatches(this.backup.records)) {
        const text = batch.map((record) => record.text).join('\n');
        const { games } = await patiently(() => upload<Import>('/imports?name=backup', text));
        for (const game of games) {
          const source = batch[Number(/\d+$/.exec(game.source)?.[0] ?? 1) - 1]?.source ?? game.source;
          if (!listed.has(game.id)) found.push({ ...game, source });
        }
        this.outcome.refused += Math.max(0, batch.length - games.length);
        this.progress.done += batch.length;
      }
    } finally {
      const unlisted = keepImported(found);
      this.outcome.games += found.length - unlisted;
      this.outcome.refused += unlisted;
    }
  }
}

/** Adds what a file holds to what is here. It throws only a `Refusal`, and then has changed nothing. */
export async function loadEverything(file: Blob, progress: Progress): Promise<Loaded> {
  const backup = await readBackup(file);
  const values = uncover(backup.values);
  const loading = new Loading(backup, progress);
  const { outcome } = loading;
  progress.start(backup.games.length + backup.records.length);
  outcome.refused += countUnreadable(values);

  const cutShort = (error: unknown): unknown => (outcome.error ??= error);
  await loading.games().catch(cutShort);
  // Also the seats of games on other sites: they go along into the next file.
  addSeats([...loading.seats.values()]);
  const setups = savedSetups().length;
  loadValues(values, loading.renamed);
  outcome.setups = savedSetups().length - setups;
  await loading.records().catch(cutShort);
  return outcome;
}
