import type { Move } from '../../board/types';
import { unite } from '../../storage/merge';
import { fields, Stored } from '../../storage/stored.svelte';
import type { Lesson } from './lessons';

const finished = new Stored<string[]>('lessons', {
  version: 1,
  read: (data) => (Array.isArray(data) ? data.filter((name) => typeof name === 'string') : []),
});

/** Whether this browser has finished a lesson; reactive. */
export function isFinished(lesson: Lesson): boolean {
  return finished.value.includes(lesson.name);
}

export function finish(lesson: Lesson): void {
  if (!isFinished(lesson)) finished.value = [...finished.value, lesson.name];
}

/** Each one is played again after a reload, at two requests a move. */
const MOST_MOVES_KEPT = 30;

/** How far the player has come in a lesson: the exercise, from 0, and Red's moves in it. */
export interface Place {
  lesson: string;
  exercise: number;
  moves: Move[];
}

function isPlace(entry: unknown): entry is Place {
  const { lesson, exercise, moves } = fields(entry);
  return typeof lesson === 'string' && typeof exercise === 'number' && Array.isArray(moves);
}

const places = new Stored<Place[]>('lesson-places', {
  version: 1,
  read: (data) => (Array.isArray(data) ? data.filter(isPlace) : []),
  merge(here, loaded) {
    const furthestFirst = [...here, ...loaded].sort((a, b) => b.exercise - a.exercise);
    return unite([], furthestFirst, ({ lesson }) => lesson);
  },
});

export function placeIn({ name, exercises }: Lesson): Place {
  const kept = places.value.find(({ lesson, exercise }) => lesson === name && exercise in exercises);
  return kept ?? { lesson: name, exercise: 0, moves: [] };
}

export function keepPlace({ name }: Lesson, exercise: number, moves: readonly Move[]): void {
  const place = { lesson: name, exercise, moves: moves.slice(0, MOST_MOVES_KEPT) };
  places.value = [place, ...places.value.filter(({ lesson }) => lesson !== name)];
}
