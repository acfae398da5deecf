import type { Move } from '../board/types';
import { fields, Stored } from '../storage/stored.svelte';

/** Lists of ids that only ever grow, so that two copies merge by uniting them. */
interface Progress {
  solved: string[];
  /** Solved before any hint or wrong move. */
  flawless: string[];
  /** Had a hint or a wrong move before it was solved. */
  stumbled: string[];
}

function texts(data: unknown): string[] {
  return Array.isArray(data) ? data.filter((item) => typeof item === 'string') : [];
}

const progress = new Stored<Progress>('puzzles', {
  version: 1,
  read(data) {
    const { solved, flawless, stumbled } = fields(data);
    return { solved: texts(solved), flawless: texts(flawless), stumbled: texts(stumbled) };
  },
});

export type Standing = 'open' | 'solved' | 'flawless';

/** Reactive. */
export function standingOf(id: string): Standing {
  const { solved, flawless } = progress.value;
  return flawless.includes(id) ? 'flawless' : solved.includes(id) ? 'solved' : 'open';
}

export function isSolved({ id }: { id: string }): boolean {
  return standingOf(id) !== 'open';
}

/** Reactive. */
export function countSolved(): number {
  return progress.value.solved.length;
}

function add(list: keyof Progress, id: string): void {
  const ids = progress.value[list];
  if (!ids.includes(id)) progress.value = { ...progress.value, [list]: [...ids, id] };
}

export function noteStumble(id: string): void {
  if (!isSolved({ id })) add('stumbled', id);
}

export function noteSolved(id: string): void {
  if (!progress.value.stumbled.includes(id)) add('flawless', id);
  add('solved', id);
}

const place = new Stored<{ id: unknown; moves: Move[] }>('puzzle-place', {
  version: 1,
  perTab: true,
  read: (data) => ({ id: fields(data).id, moves: texts(fields(data).moves) }),
});

/** The moves that worked in this puzzle before a reload. */
export function movesIn(id: string): Move[] {
  return place.value.id === id ? place.value.moves : [];
}

export function keepMoves(id: string, moves: Move[]): void {
  place.value = { id, moves };
}
