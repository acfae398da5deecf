import { fields, Stored } from '../storage/stored.svelte';

export const MOST_KEPT = 50;

export interface Kept {
  /** The analysis as its link has it, which carries a version of its own. */
  id: string;
  /** When it last changed, in milliseconds since 1970. */
  at: number;
}

const stored = new Stored<Kept[]>('analyses', {
  version: 1,
  read: (data) =>
    (Array.isArray(data) ? data : [])
      .map(fields)
      .flatMap(({ id, at }) => (typeof id === 'string' ? [{ id, at: Number(at) || 0 }] : []))
      .sort((a, b) => b.at - a.at),
});

/** The latest first. */
export function keptAnalyses(): Kept[] {
  return stored.value;
}

/** Keeps an analysis, in place of what it was `before` this change. */
export function keepAnalysis(code: string, before: string): void {
  const others = stored.value.filter((kept) => kept.id !== code && kept.id !== before);
  stored.value = [{ id: code, at: Date.now() }, ...others].slice(0, MOST_KEPT);
}
