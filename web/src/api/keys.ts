/** A random name for an action or its sender, so that the server acts once however often a request arrives. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
