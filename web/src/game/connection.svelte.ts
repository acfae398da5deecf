import { follow } from '#follow';
import { ApiError, request } from '../api/client';
import type { GameRatings } from '../api/rating-types';
import type { Seat, Side, View } from '../api/types';
import { forgetSeat } from '../storage/seats';
import { isFinal } from './listener';

const RESEND_MS = 1000;
const WORTH_RESENDING = ['offline', 'shutting-down', 'rate-limited'];
const CONFLICT = 409;

/** One game as the server last told it to this seat, or to a spectator. */
export class Connection {
  /** `view.moves` is the whole list. */
  view: View;
  /** When the view arrived, by `performance.now()`; its clocks count down from then. */
  arrived = $state(performance.now());
  /** Why this seat can no longer follow the game. */
  failure: ApiError | null = $state.raw(null);
  /** The game that this one became, when the server paired two that were waiting. */
  successor: View | null = $state.raw(null);
  /** The ply to which the server last went back, as it does after a restore from a backup. */
  rewoundTo: number | null = $state(null);
  /** In a rated game, once they have been fetched. */
  ratings: GameRatings['players'] | undefined = $state.raw();
  #socketDown = $state(false);
  #moveStuck = $state(false);
  #token: string | undefined;
  #closed = false;
  #stopFollowing: (() => void) | undefined;

  private constructor(
    view: View,
    readonly seat: Seat | undefined,
  ) {
    this.view = $state.raw(view);
    this.#token = seat?.token;
  }

  static async open(id: string, seat: Seat | undefined): Promise<Connection> {
    const view = await request<View>('GET', `/games/${id}`, { token: seat?.token });
    const connection = new Connection(view, seat);
    if (view.id !== id || (seat && view.side !== seat.side)) connection.successor = view;
    return connection;
  }

  /** Whether both players sit at this screen. */
  get shared(): boolean {
    return this.seat?.other_token !== undefined;
  }

  get online(): boolean {
    return !this.#socketDown && !this.#moveStuck;
  }

  /** Keeps the view up to date until the returned function is called. */
  listen(): () => void {
    // At one screen, nothing happens that this page did not ask for.
    if (!this.shared) {
      this.#stopFollowing = follow(this.view.id, this.#token, {
        view: (view, askedAt) => {
          this.#socketDown = false;
          this.#accept(view, askedAt);
        },
        dropped: () => (this.#socketDown = true),
        ended: (error) => this.#fail(error),
      });
    }
    return () => this.#close();
  }

  /** At one screen: fetches this side's view, and acts as this side from now on. */
  async lookAs(side: Side): Promise<void> {
    this.#token = this.#tokenOf(side);
    await this.refresh();
  }

  /** Calls one of the game's routes that reply with a view. */
  async act(action: string, body?: unknown): Promise<void> {
    const { id, moves, version } = this.view;
    const token = this.#token;
    const path = `/games/${id}/${action}?since=${moves.length}`;
    try {
      const reply = await request<View>(action === 'setup' ? 'PUT' : 'POST', path, { body, token });
      // The moves that we hold may never have happened, so there is nothing to merge with.
      if (reply.version < version) return await this.refresh();
      const whole = { ...reply, moves: moves.slice(0, reply.moves_from).concat(reply.moves) };
      if (token === this.#token) this.#accept(whole);
    } catch (error) {
      if (error instanceof ApiError && error.status === CONFLICT) await this.refresh();
      if (error instanceof ApiError && isFinal(error.code)) this.#fail(error);
      throw error;
    }
  }

  /** Calls one of the game's routes that reply with something else. */
  ask<Reply>(action: string, body?: unknown): Promise<Reply> {
    return request('POST', `/games/${this.view.id}/${action}`, { body, token: this.#token, timeout: 30_000 });
  }

  /** Sends a move, again and again for as long as the server is away: the ply makes that harmless. */
  async move(move: string, ply: number): Promise<void> {
    try {
      while (!this.#closed) {
        try {
          return await this.act('moves', { ply, move });
        } catch (error) {
          if (!(error instanceof ApiError && WORTH_RESENDING.includes(error.code))) throw error;
          this.#moveStuck = error.code !== 'rate-limited';
          await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
        }
      }
    } finally {
      this.#moveStuck = false;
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

  async refresh(): Promise<void> {
    const [token, askedAt] = [this.#token, performance.now()];
    const view = await request<View>('GET', `/games/${this.view.id}`, { token });
    if (token === this.#token) this.#accept(view, askedAt);
  }

  /** Calls the game off, which leaves nothing to follow. */
  async cancel(): Promise<void> {
    await request('DELETE', `/games/${this.view.id}`, { token: this.#token }).catch((error) => {
      // After a lost reply, the socket or a second try tells that the game has gone.
      if ((this.failure ?? error).code !== 'game-not-found') throw error;
    });
    forgetSeat(this.view.id);
    this.#close();
    this.failure = null;
  }

  #close(): void {
    this.#closed = true;
    this.#stopFollowing?.();
  }

  #fail(error: ApiError): void {
    this.#close();
    this.failure = error;
  }

  #tokenOf(side: Side): string | undefined {
    return side === this.seat?.side ? this.seat.token : this.seat?.other_token;
  }

  /**
   * An older view is one that was overtaken on its way, unless it was asked for after the one we hold
   * had arrived: then the server itself has gone back.
   */
  #accept(view: View, askedAt = -Infinity): void {
    const held = this.view;
    if (view.id !== held.id || (!this.shared && view.side !== held.side)) {
      this.successor = view;
      return;
    }
    if (view.version < held.version) {
      if (askedAt < this.arrived) return;
      if (view.ply < held.ply) this.rewoundTo = view.ply;
    }
    this.view = view;
    this.arrived = performance.now();
  }
}
