// What this browser remembers about keeping in step with an account.
import { fields, Stored, type Envelope } from '../storage/stored.svelte';

/** Stored values, by name. */
export type Values = Record<string, Envelope>;

/** One of the account's documents, as the server last had it. */
export interface Base {
  version: number;
  values: Values;
}

export type Bases = Record<string, Base | undefined>;

/** Values that are out of sight until their owner is back. */
export interface Parcel {
  values: Values;
  bases: Bases;
}

export function readValues(data: unknown): Values {
  const entries = Object.entries(fields(data));
  return Object.fromEntries(
    entries.filter(([, value]) => typeof fields(value).version === 'number'),
  ) as Values;
}

function readEach<T>(data: unknown, read: (entry: Record<string, unknown>) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(fields(data)).map(([key, entry]) => [key, read(fields(entry))]));
}

function readBases(data: unknown): Bases {
  return readEach(data, ({ version, values }) => ({
    version: Number(version) || 0,
    values: readValues(values),
  }));
}

/** By kind of document. */
export const bases = new Stored<Bases>('synced', { version: 1, backup: 'never', read: readBases });

/** The games whose seats in this browser are the account's, although they have a token. */
export const claimed = new Stored<string[]>('claimed', {
  version: 1,
  backup: 'never',
  read: (data) => (Array.isArray(data) ? data.map(String) : []),
});

/** By owner: a member's id, or `guest`. */
export const parcels = new Stored<Record<string, Parcel | undefined>>('set-aside', {
  version: 1,
  backup: 'never',
  read: (data) =>
    readEach(data, (entry) => ({ values: readValues(entry.values), bases: readBases(entry.bases) })),
});
