export type Params = Record<string, string>;

/** The values of a pattern's `:names` in a path, or null when the path does not fit. */
export function matchPath(pattern: string, path: string): Params | null {
  if (pattern === '*') return {};
  const wanted = pattern.split('/').filter(Boolean);
  const given = path.split('/').filter(Boolean);
  if (wanted.length !== given.length) return null;
  const params: Params = {};
  for (const [index, part] of wanted.entries()) {
    if (part.startsWith(':')) params[part.slice(1)] = given[index];
    else if (part !== given[index]) return null;
  }
  return params;
}
