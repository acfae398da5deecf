import { ApiError, request, type FailureCode } from '../api/client';
import type { TournamentView } from '../api/tournament-types';
import type { Call } from '../api/transport';
import { guestEntry } from './entries';
import { send } from './requests';

/** The server holds a request for 25 s when nothing changes. */
const WAIT_TIMEOUT_MS = 32_000;
const RETRY_MS = 2000;
/** A burst of results costs each watcher one request. */
const REST_MS = 300;
/** A tab out of sight holds no request open, since a browser has only six for all its tabs. */
const HIDDEN_REST_MS = 5000;

type Reply = TournamentView | { tournament: TournamentView };

/** One tournament as the server last told it, and the way to change it. */
export class Feed {
  view: TournamentView | undefined = $state.raw();
  /** Why the view is missing, or may be out of date. */
  error: unknown = $state.raw(null);
  readonly path: string;
  #arrived = -Infinity;

  constructor(readonly id: string) {
    this.path = `/tournaments/${id}`;
  }

  /** The number of the player at this screen, who may be a guest. */
  get me(): number | null {
    return this.view?.me ?? guestEntry(this.id);
  }

  /** Keeps the view up to date until the returned function is called. */
  follow(): () => void {
    let stopped = false;
    let asking = new AbortController();
    const interrupt = (): void => asking.abort();
    document.addEventListener('visibilitychange', interrupt);

    const loop = async (): Promise<void> => {
      let fresh = true;
      while (!stopped) {
        asking = new AbortController();
        const rest = await this.#ask(fresh || document.hidden, asking.signal);
        if (rest === null) return;
        fresh = this.error !== null || asking.signal.aborted;
        await pause(rest, asking.signal);
      }
    };
    void loop();

    return () => {
      stopped = true;
      interrupt();
      document.removeEventListener('visibilitychange', interrupt);
    };
  }

  /** Calls one of the event's routes, again if the reply is lost, and shows what comes back. */
  async write(
    method: Call['method'],
    path: string,
    body?: unknown,
    doneAlready?: readonly FailureCode[],
  ): Promise<TournamentView> {
    const reply = await send<Reply>(method, this.path + path, body, doneAlready);
    const answer = reply ?? (await request<TournamentView>('GET', this.path));
    const view = 'tournament' in answer ? answer.tournament : answer;
    this.#accept(view);
    return view;
  }

  /** Gives how long to rest before asking again, or null when asking again is no use. */
  async #ask(atOnce: boolean, signal: AbortSignal): Promise<number | null> {
    const askedAt = performance.now();
    const query = atOnce || !this.view ? '' : `?wait=${this.view.version}`;
    try {
      const options = { signal, timeout: query ? WAIT_TIMEOUT_MS : undefined };
      this.#accept(await request('GET', this.path + query, options), askedAt);
      return document.hidden ? HIDDEN_REST_MS : REST_MS;
    } catch (error) {
      if (signal.aborted) return 0;
      this.error = error;
      if (!(error instanceof ApiError && error.code === 'tournament-not-found')) return RETRY_MS;
      this.view = undefined;
      return null;
    }
  }

  /** An older view was overtaken on its way, unless it was asked for later: then the server has gone back. */
  #accept(view: TournamentView, askedAt = -Infinity): void {
    this.error = null;
    if (this.view && view.version < this.view.version && askedAt < this.#arrived) return;
    this.view = view;
    this.#arrived = performance.now();
  }
}

function pause(milliseconds: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', resolve);
  });
}
