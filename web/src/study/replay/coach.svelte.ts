import { request } from '../../api/client';
import type { Beliefs, Review, ReviewStatus } from '../../api/coach-types';
import type { Side } from '../../board/types';
import { seatAt } from '../../storage/seats';
import { announce } from '../../ui/notify.svelte';
import { Task } from '../../ui/task.svelte';
import { t } from './messages';

const POLL_MS = 500;
/** Running through a game asks only about the position where it stops. */
const SETTLE_MS = 120;
const BELIEFS_TIMEOUT_MS = 30_000;

/** A game's review, which the server makes for as long as we keep asking. */
export class Reviewer {
  review: Review | null = $state.raw(null);
  progress = $state(0);
  readonly asking = new Task();
  #stopped = false;

  constructor(private id: string) {}

  start(): void {
    this.asking.error = null;
    void this.asking.run(async () => {
      const token = seatAt(this.id)?.token;
      for (let waited = false; !this.#stopped; waited = true) {
        const status = await request<ReviewStatus>('POST', `/replays/${this.id}/review`, { token });
        this.progress = status.progress;
        this.review = status.review;
        if (status.review) return waited && announce(t('reviewed'));
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    });
  }

  stop(): void {
    this.#stopped = true;
  }
}

/** Keeps what the computer believes, with one side's knowledge, in step with a position. Make it in a component. */
export class Believer {
  #latest: Beliefs | null = $state.raw(null);
  error: unknown = $state.raw(null);

  /** `wanted` gives the ply, or null while nobody is looking. */
  constructor(
    id: string,
    side: Side,
    private wanted: () => number | null,
  ) {
    const ply = $derived(wanted());
    $effect(() => {
      this.error = null;
      if (ply === null) return void (this.#latest = null);
      const abort = new AbortController();
      const path = `/replays/${id}/beliefs/${ply}?side=${side}`;
      const timer = setTimeout(() => void this.#fetch(path, seatAt(id)?.token, abort.signal), SETTLE_MS);
      return () => {
        clearTimeout(timer);
        abort.abort();
      };
    });
  }

  /** An earlier position's stay while the next are on their way, against flicker. A later one's know too much. */
  get latest(): Beliefs | null {
    return this.#latest && this.#latest.ply <= (this.wanted() ?? -1) ? this.#latest : null;
  }

  async #fetch(path: string, token: string | undefined, signal: AbortSignal): Promise<void> {
    try {
      this.#latest = await request('GET', path, { token, signal, timeout: BELIEFS_TIMEOUT_MS });
    } catch (error) {
      if (!signal.aborted) [this.#latest, this.error] = [null, error];
    }
  }
}
