/** A member's profile: the page's address, and under `/api` the route. */
export function profileOf(name: string): string {
  return `/members/${encodeURIComponent(name)}`;
}
