/** Calls `refresh` now, and every so often while the tab is in sight, until the returned function is called. */
export function poll(refresh: () => unknown, milliseconds: number): () => void {
  refresh();
  const timer = setInterval(() => document.hidden || refresh(), milliseconds);
  return () => clearInterval(timer);
}
