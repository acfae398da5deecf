// The static site's database. A write has reached the disk when its promise is kept.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Answer } from '../api/transport';
import { failure } from './protocol';

const NAME = 'vaandel';
const VERSION = 1;
const DURABLY = { durability: 'strict' } as const;

export interface StoredGame {
  id: string;
  version: number;
  /** JSON, in a server's format, which has its own version. */
  state: string;
  moves: string;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  /** Imported games, as `.vgn`. */
  records: { key: string; value: string };
  reviews: { key: string; value: string };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore('games', { keyPath: 'id' });
      database.createObjectStore('records');
      database.createObjectStore('reviews');
    },
    // A newer version in another tab must not be kept waiting.
    blocking: disconnect,
  });
}

function disconnect(): void {
  void connection?.then((database) => database.close(), Boolean);
  connection = undefined;
}

/** After any failure the next use connects afresh, since a browser may drop a connection unasked. */
async function use<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const isOld = connection !== undefined;
  try {
    return await work(await (connection ??= open()));
  } catch (error) {
    disconnect();
    // The connection was closed, so nothing has begun.
    if (isOld && (error as Error).name === 'InvalidStateError') return use(work);
    throw error;
  }
}

export const store = {
  game: (id: string) => use((database) => database.get('games', id)),
  games: () => use((database) => database.getAll('games')),
  record: (id: string) => use((database) => database.get('records', id)),
  review: (key: string) => use((database) => database.get('reviews', key)),
  putReview: (key: string, review: string) => use((database) => database.put('reviews', review, key)),

  /** Stores a game's next version, or removes it if it is cancelled. False when another was first. */
  putGame(game: StoredGame, cancelled: boolean): Promise<boolean> {
    return use(async (database) => {
      const { store: games, done } = database.transaction('games', 'readwrite', DURABLY);
      async function compareAndSet(): Promise<boolean> {
        if (((await games.get(game.id))?.version ?? 0) !== game.version - 1) return false;
        await (cancelled ? games.delete(game.id) : games.put(game));
        return true;
      }
      return (await Promise.all([compareAndSet(), done]))[0];
    });
  },

  putRecords(records: [id: string, text: string][]): Promise<unknown> {
    return use((database) => {
      const { store, done } = database.transaction('records', 'readwrite', DURABLY);
      return Promise.all([...records.map(([id, text]) => store.put(text, id)), done]);
    });
  },
};

/** The answer for what the storage threw. */
export function storageFailure(error: unknown): Answer {
  const { name } = error as Error;
  if (name === 'QuotaExceededError') return failure(507, 'storage-full', error);
  return failure(503, name === 'VersionError' ? 'storage-newer' : 'storage-refused', error);
}
