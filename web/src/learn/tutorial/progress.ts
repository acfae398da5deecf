import { Stored } from '../../storage/stored.svelte';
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
