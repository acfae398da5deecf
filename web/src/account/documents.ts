// Keeps this browser's stored values in step with the account's documents.
import { ApiError, request } from '../api/client';
import type { Document } from '../api/member-types';
import '../backup/keys';
import { isSame, reconcile } from '../storage/merge';
import { fields, storageTrouble, storedValues, type Stored } from '../storage/stored.svelte';
import { bases, readValues, type Base, type Values } from './ledger';
import { member } from './session.svelte';

/** The stored values that follow an account, by the document that holds them. */
export const DOCUMENTS = {
  setups: ['setups'],
  puzzles: ['puzzles'],
  lessons: ['lessons', 'lesson-places'],
  study: ['analyses', 'workshop', 'drafts', 'guesses', 'shelves'],
  imported: ['imported'],
};
export type Kind = keyof typeof DOCUMENTS;
export const KINDS = Object.keys(DOCUMENTS) as Kind[];

const MOST_TRIES = 5;
const UPLOAD_MS = 60_000;

/** What was sent without an answer. If the server turns out to have it, it is the base. */
const unanswered = new Map<Kind, Values>();

export function storedAs(name: string): Stored<unknown> {
  return storedValues.get(name)!;
}

/** What `values` hold under a name, in today's shape. Undefined if a newer release wrote it. */
export function valueIn(values: Values, name: string): unknown {
  const { read, version } = storedAs(name).format;
  const envelope = values[name] ?? { version, data: undefined };
  return envelope.version > version ? undefined : read(envelope.data, envelope.version);
}

export function snapshot(names: readonly string[]): Values {
  return Object.fromEntries(
    names.map((name) => [name, { version: storedAs(name).format.version, data: storedAs(name).value }]),
  );
}

/** The values of a document that the account does not have as they are here; reactive. */
export function unsent(kind: Kind): string[] {
  const values = bases.value[kind]?.values ?? {};
  return DOCUMENTS[kind].filter(
    (name) => !isSame(storedAs(name).value, valueIn(values, name) ?? storedAs(name).blank),
  );
}

function keepBase(kind: Kind, base: Base): void {
  if (!isSame(base, bases.value[kind])) bases.value = { ...bases.value, [kind]: base };
  // Beside values that could not be written, a base would pass them off as removed at the next visit.
  if (storageTrouble.kind === 'unavailable') bases.unsave();
}

/** Takes in what other devices have changed since the base. */
function absorb(kind: Kind, { version, content }: Document): void {
  const values = readValues(fields(content).values);
  const base = bases.value[kind];
  // A server that has gone back has removed nothing.
  let agreed = base && base.version <= version ? base.values : {};
  if (isSame(values, unanswered.get(kind))) agreed = values;
  unanswered.delete(kind);

  for (const name of DOCUMENTS[kind]) {
    const [stored, there] = [storedAs(name), valueIn(values, name)];
    if (there === undefined) continue;
    const before = (stored.isWritten && valueIn(agreed, name)) || stored.blank;
    const merged = reconcile(before, stored.value, there, (a, b) => stored.merged(a, b));
    if (!isSame(merged, stored.value)) stored.value = merged;
  }
  keepBase(kind, { version, values });
}

/** Sends what changed here. It first fetches the account's copy if told to `look`, or if that has changed too. */
export async function syncDocument(kind: Kind, look: boolean): Promise<void> {
  const [path, owner] = [`/account/documents/${kind}`, member()?.id];
  const hasLeft = (): boolean => !owner || member()?.id !== owner;

  for (let tries = 0; tries < MOST_TRIES; tries++, look = true) {
    if (hasLeft()) return;
    const known = bases.value[kind];
    if (look || !known || unanswered.has(kind)) {
      const document = await request<Document>('GET', path);
      // Another tab was quicker, and this may be older than what it found.
      if (hasLeft() || bases.value[kind]?.version !== known?.version) continue;
      absorb(kind, document);
    }

    const base = bases.value[kind]!;
    const changed = unsent(kind).filter((name) => valueIn(base.values, name) !== undefined);
    if (changed.length === 0) return;
    const values = { ...base.values, ...snapshot(changed) };
    try {
      unanswered.set(kind, values);
      const body = { version: base.version, content: { values } };
      const { version } = await request<Document>('PUT', path, { body, timeout: UPLOAD_MS });
      unanswered.delete(kind);
      if (!hasLeft() && bases.value[kind]?.version === base.version) keepBase(kind, { version, values });
      return;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'stale-version')) throw error;
    }
  }
  throw new ApiError('stale-version', 'the document keeps changing');
}
