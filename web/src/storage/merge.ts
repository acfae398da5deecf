/** Both lists, less the `loaded` entries whose key is `here` already. */
export function unite<T>(here: readonly T[], loaded: readonly T[], keyOf: (entry: T) => unknown): T[] {
  const keys = new Set(here.map(keyOf));
  return [...here, ...loaded.filter((entry) => !keys.has(keyOf(entry)) && keys.add(keyOf(entry)))];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function keyOf(entry: unknown): unknown {
  return isObject(entry) && 'id' in entry ? entry.id : JSON.stringify(entry);
}

/**
 * Merges two values of any shape. Lists are united, with entries of one `id` merged; objects merge
 * field by field; and any other value stays as it is `here`, unless that is still its `blank` default.
 */
export function mergeAny(here: unknown, loaded: unknown, blank?: unknown): unknown {
  if (Array.isArray(here) && Array.isArray(loaded)) {
    const twins = new Map(loaded.map((entry) => [keyOf(entry), entry]));
    const merged = here.map((entry) => (isObject(entry) ? mergeAny(entry, twins.get(keyOf(entry))) : entry));
    return unite(merged, loaded, keyOf);
  }
  if (isObject(here) && isObject(loaded)) {
    const blanks = isObject(blank) ? blank : {};
    const names = Object.keys({ ...here, ...loaded });
    return Object.fromEntries(names.map((name) => [name, mergeAny(here[name], loaded[name], blanks[name])]));
  }
  return loaded !== undefined && (here === undefined || here === blank) ? loaded : here;
}

/** Whether two values hold the same, whatever the order of their fields: a server may have sorted those. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || contentOf(a) === contentOf(b);
}

function contentOf(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

/**
 * Joins two copies that were both `base` once. An entry that either has removed from a list, or changed,
 * goes from the other too; `merge` then joins what is left, and so keeps both forms of what both changed.
 */
export function reconcile<T>(base: T, here: T, there: T, merge: (here: T, there: T) => T): T {
  if (isSame(here, base) || isSame(here, there)) return there;
  if (isSame(there, base)) return here;
  if (!Array.isArray(base) || !Array.isArray(here) || !Array.isArray(there)) return merge(here, there);
  const [inHere, inThere] = [new Set(here.map(contentOf)), new Set(there.map(contentOf))];
  const removed = new Set(base.map(contentOf).filter((entry) => !inHere.has(entry) || !inThere.has(entry)));
  const stays = (entry: unknown): boolean => !removed.has(contentOf(entry));
  return merge(here.filter(stays) as T, there.filter(stays) as T);
}
