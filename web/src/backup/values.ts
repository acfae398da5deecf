import { mergeAny } from '../storage/merge';
import { envelopeOf, storedValues, storageTrouble, type Envelope } from '../storage/stored.svelte';
import { Refusal, type Backup, type SavedValue } from './file';
import './keys';

const PREFIX = 'vaandel.';

function namesInStorage(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => /^vaandel\.([\w-]+)$/.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}

function savedValue(name: string): SavedValue | null {
  const [stored, kept] = [storedValues.get(name), envelopeOf(PREFIX + name)];
  if (stored?.format.backup === 'never') return null;
  // What another release wrote goes along as it is. Of our own, memory has what a full storage lacks.
  const isOurs = stored && (!kept || kept.version <= stored.format.version);
  const value = isOurs ? { version: stored.format.version, data: stored.value } : kept;
  if (value?.data === undefined) return null;
  if (stored?.format.backup !== 'covered') return value;
  return { version: value.version, covered: btoa(encodeURI(JSON.stringify(value.data))) };
}

export function saveValues(): Backup['values'] {
  const names = [...new Set([...storedValues.keys(), ...namesInStorage()])].sort();
  const values = names.map((name) => [name, savedValue(name)]);
  return Object.fromEntries(values.filter(([, value]) => value));
}

/** Refuses the lot if any is beyond this release. */
export function uncover(values: Backup['values']): Map<string, Envelope> {
  const entries = Object.entries(values).map(([name, value]): [string, Envelope] => {
    const { version } = value;
    if (version > (storedValues.get(name)?.format.version ?? Infinity)) throw new Refusal('newer');
    try {
      return [
        name,
        { version, data: 'data' in value ? value.data : JSON.parse(decodeURI(atob(value.covered))) },
      ];
    } catch {
      throw new Refusal('damaged');
    }
  });
  return new Map(entries);
}

function loadValue(name: string, { version, data }: Envelope): void {
  const stored = storedValues.get(name);
  if (stored) {
    const { read, backup } = stored.format;
    if (backup !== 'never') stored.value = stored.merged(stored.value, read(data, version));
    return;
  }
  // A key of another release is kept for that release.
  const kept = envelopeOf(PREFIX + name);
  if (kept && kept.version !== version) return;
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ version, data: mergeAny(kept?.data, data) }));
  } catch {
    storageTrouble.kind = 'unavailable';
  }
}

/** How many entries of the values' lists cannot be read, as after a slip in an editor. */
export function countUnreadable(values: Map<string, Envelope>): number {
  let count = 0;
  for (const [name, { version, data }] of values) {
    const read = storedValues.get(name)?.format.read(data, version);
    if (Array.isArray(data) && Array.isArray(read)) count += data.length - read.length;
  }
  return count;
}

/** Merges values into this browser's. Notes on a game follow it to its id in `renamed`. */
export function loadValues(values: Map<string, Envelope>, renamed: ReadonlyMap<unknown, string>): void {
  for (const [name, value] of values) {
    loadValue(
      name,
      JSON.parse(JSON.stringify(value), (_, part) => renamed.get(part) ?? part),
    );
  }
}
