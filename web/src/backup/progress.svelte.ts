import { ApiError } from '../api/client';

const AT_ONCE = 4;
const RETRIES = 3;

/** Waits out a busy server or a lost reply. Every request that goes through here is safe to repeat. */
export async function patiently<T>(attempt: () => Promise<T>): Promise<T> {
  for (let retry = 1; ; retry++) {
    try {
      return await attempt();
    } catch (error) {
      if (retry > RETRIES || !isPassing(error) || error.code === 'too-many-games') throw error;
      await new Promise((resume) => setTimeout(resume, 500 * retry));
    }
  }
}

/** Whether the fault is the site's, and not that of the one game. */
export function isPassing(error: unknown): error is ApiError {
  return error instanceof ApiError && error.passing && error.code !== 'internal';
}

/** How many games have been dealt with. */
export class Progress {
  done = $state(0);
  total = $state(0);

  start(total: number): void {
    [this.done, this.total] = [0, total];
  }

  /** Works through the items, a few at a time. After a failure it begins no more, and throws that. */
  async each<T>(items: readonly T[], work: (item: T, index: number) => Promise<void>): Promise<void> {
    const failures: unknown[] = [];
    let next = 0;
    const worker = async (): Promise<void> => {
      while (next < items.length && failures.length === 0) {
        await work(items[next], next++).catch((error) => failures.push(error));
        this.done++;
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
    if (failures.length > 0) throw failures[0];
  }
}
