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
