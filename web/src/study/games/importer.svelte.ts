import { ApiError } from '../../api/client';
import type { Import, ImportedGame } from '../../api/coach-types';
import { describeFault, describeReadError } from '../faults/words';
import { upload } from '../files/upload';
import { keepImported } from './imported';

/** The faults of a file in which nothing looks like a game. */
const NO_RECORD = ['unknown-format', 'no-games'];

export interface Problem {
  source: string;
  /** A function, so that the words follow a change of language. */
  describe: () => string;
}

/** Faulty ones count too, since only the setup reader can say what is wrong with them. */
function holdsSetups(file: File): Promise<boolean> {
  return upload('/setups/read', file).then(
    () => true,
    (error) => error instanceof ApiError && /^(setup-|bad-stg)/.test(error.code),
  );
}

/** Sends files of games to the server one after another, and keeps what came of the last lot. */
export class Importer {
  /** The name of the file under way. */
  reading: string | null = $state(null);
  games: ImportedGame[] = $state.raw([]);
  problems: Problem[] = $state.raw([]);
  /** The files that turned out to hold setups. */
  setupFiles: File[] = $state.raw([]);
  /** How many of the games found no room in the list. */
  unlisted = $state(0);
  #queue: File[] = [];

  /** False when the files only joined a lot that is still being read. */
  async read(files: File[]): Promise<boolean> {
    this.#queue.push(...files);
    if (this.reading !== null) return false;
    this.games = [];
    this.problems = [];
    this.setupFiles = [];
    this.unlisted = 0;
    for (let file; (file = this.#queue.shift());) {
      const source = (this.reading = file.name);
      await this.#readPages(file).catch((error) => {
        this.problems = [...this.problems, { source, describe: () => describeReadError(error) }];
      });
    }
    this.reading = null;
    return true;
  }

  async #readPages(file: File): Promise<void> {
    for (let skip: number | null = 0; skip !== null;) {
      const page: Import = await upload(`/imports?name=${encodeURIComponent(file.name)}&skip=${skip}`, file);
      const foreign = page.games.length === 0 && page.failures.every(({ code }) => NO_RECORD.includes(code));
      if (skip === 0 && foreign && (await holdsSetups(file))) {
        this.setupFiles = [...this.setupFiles, file];
        return;
      }
      const entries = [...page.games, ...page.failures];
      // The only game of a file needs no number.
      if (skip === 0 && entries.length === 1) entries[0].source = entries[0].source.replace(/#1$/, '');
      const problems = page.failures.map((failure) => ({
        source: failure.source,
        describe: () => describeFault(failure),
      }));
      this.games = [...this.games, ...page.games];
      this.problems = [...this.problems, ...problems];
      this.unlisted = keepImported(this.games);
      skip = page.next;
    }
  }
}
