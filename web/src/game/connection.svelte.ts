import { ApiError, request } from '../api/client';
import type { Seat, Side, View } from '../api/types';
import { follow } from './socket';

const RESENDS = 20;
const RESEND_MS = 1000;

/** One game as the server last told it to this seat, or to a spectator. */
export class Connection {
  /** `view.moves` is the whole list. */
  view: View;
  /** When the view arrived, by `performance.now()`; its clocks count down from then. */
  arrived = $state(performance.now());
  online = $state(true);
  /** Why this seat can no longer follow the game. */
  failure: ApiError | null = $state.raw(null);
  #token: string | undefined;
  #closed = false;

  private constructor(
    view: View,
    readonly seat: Seat | undefined,
  ) {
    this.view = $state.raw(view);
    this.#token = seat?.token;
  }

  static async open(id: string, seat: Seat | undefined): Promise<Connection> {
    return new Connection(await request<View>('GET', `/games/${id}`, { token: seat?.token }), seat);
  }

  /** Whether both players sit at this screen. */
  get shared(): boolean {
    return this.seat?.other_token !== undefined;
  }

  /** Keeps the view up to date until the returned function is called. */
  listen(): () => void {
    // At one screen, nothing happens that this page did not ask for.
    const stop = this.shared
      ? undefined
      : follow(this.view.id, this.#token, {
          view: (view) => {
            this.online = true;
            this.#accept(view);
          },
          dropped: () => (this.online = false),
          ended: (error) => (this.failure = error),
        });
    return () => {
      this.#closed = true;
      stop?.();
    };
  }

  /** At one screen: fetches this side's view, and acts as this side from now on. */
  async lookAs(side: Side): Promise<void> {
    const token = this.#tokenOf(side);
    await this.#exchange('GET', '', undefined, token);
    this.#token = token;
  }

  /** Calls one of the game's routes that reply with a view. */
  act(action: string, body?: unknown): Promise<void> {
    return this.#exchange(action === 'setup' ? 'PUT' : 'POST', `/${action}`, body, this.#token);
  }

  /** Calls one of the game's routes that reply with something else. */
  ask<Reply>(action: string, body?: unknown): Promise<Reply> {
    return request('POST', `/games/${this.view.id}/${action}`, { body, token: this.#token, timeout: 30_000 });
  }

  /** Sends a move, again and again while the server is away: the ply makes that harmless. */
  async move(move: string, ply: number): Promise<void> {
    for (let attempt = 0; !this.#closed; attempt++) {
      try {
        return await this.act('moves', { ply, move });
      } catch (error) {
        if (error instanceof ApiError && error.code === 'stale-ply') await this.refresh();
        const away =
          error instanceof ApiError && ['offline', 'shutting-down', 'rate-limited'].includes(error.code);
        if (!away || attempt === RESENDS) throw error;
        this.online &&= error.code === 'rate-limited';
        await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      }
    }
  }

  /** At one screen, where both players agree with one button. */
  async agreeDraw(): Promise<void> {
    for (const side of ['red', 'blue'] as const) {
      const offer = { body: { action: 'offer' }, token: this.#tokenOf(side) };
      await request('POST', `/games/${this.view.id}/draw`, offer);
    }
    await this.refresh();
  }

  refresh(): Promise<void> {
    return this.#exchange('GET', '', undefined, this.#token);
  }

  cancel(): Promise<void> {
    return request('DELETE', `/games/${this.view.id}`, { token: this.#token });
  }

  #tokenOf(side: Side): string | undefined {
    return side === this.seat?.side ? this.seat.token : this.seat?.other_token;
  }

  async #exchange(
    method: 'GET' | 'POST' | 'PUT',
    path: string,
    body: unknown,
    token?: string,
  ): Promise<void> {
    const { id, moves } = this.view;
    const reply = await request<View>(method, `/games/${id}${path}?since=${moves.length}`, { body, token });
    this.online = true;
    this.#accept({ ...reply, moves: moves.slice(0, reply.moves_from).concat(reply.moves) });
  }

  #accept(view: View): void {
    if (view.version < this.view.version) return;
    this.view = view;
    this.arrived = performance.now();
  }
}
