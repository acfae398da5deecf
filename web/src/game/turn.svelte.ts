import type { Hint } from '../api/coach-types';
import { isStatic } from '../api/site';
import type { Side } from '../api/types';
import { describeCode, describeError } from '../api/words';
import { opponentOf, type Move } from '../board/types';
import { announce } from '../ui/notify.svelte';
import { play } from '../ui/sound';
import type { Connection } from './connection.svelte';
import type { Stage } from './stage.svelte';

/** What the player does on the board, and what they are told about it. */
export class Turn {
  /** Whether the player's move is on the board, but not yet with the server. */
  pending = $state(false);
  #refusal: { text: string; ply: number } | null = $state.raw(null);
  #hint: Hint | null = $state.raw(null);

  constructor(
    private connection: Connection,
    private stage: Stage,
  ) {}

  /** Whose turn the board shows, which changes as soon as the player's own move is seen. */
  get side(): Side | null {
    const { view, settled } = this.stage;
    if (settled || !view.turn) return view.turn;
    return view.side ? opponentOf(view.side) : view.turn;
  }

  get mine(): boolean {
    const { view, settled } = this.stage;
    return settled && view.turn !== null && view.turn === view.side && !view.tournament?.paused;
  }

  /** Why the last thing that the player tried in this position did not work. */
  get refusal(): string | undefined {
    return this.#refusal?.ply === this.stage.moves.length ? this.#refusal.text : undefined;
  }

  get hint(): Hint | undefined {
    return this.mine && this.#hint?.ply === this.stage.view.ply ? this.#hint : undefined;
  }

  async move(move: Move): Promise<void> {
    if (!this.mine || (isStatic && this.pending)) return;
    this.#refusal = this.#hint = null;
    // With no line to wait for, a move is shown only once it is stored.
    if (isStatic) this.stage.skip();
    else this.stage.anticipate(move);
    this.pending = true;
    try {
      await this.connection.move(move, this.stage.view.ply);
    } catch (error) {
      this.stage.retract();
      // The refusal may have brought a view that the board has yet to catch up with.
      this.#refuse(describeError(error), this.connection.view.ply);
    } finally {
      this.pending = false;
    }
  }

  /** Says why a move that is not among the legal ones cannot be made. */
  async explain(move: Move): Promise<void> {
    const { ply, refused } = this.stage.view;
    const code = this.mine ? refused.find((entry) => entry.move === move)?.code : 'not-your-turn';
    if (code) return this.#refuse(describeCode(code));
    // The page knows no rules, so it lets the server refuse.
    await this.connection.act('moves', { ply, move }).catch((error) => this.#refuse(describeError(error)));
  }

  async askHint(): Promise<void> {
    this.#refusal = null;
    this.#hint = await this.connection.ask<Hint>('hint', { ply: this.stage.view.ply });
  }

  async takeBack(): Promise<void> {
    this.#refusal = this.#hint = null;
    this.stage.skip();
    await this.connection.act('takeback', { ply: this.connection.view.ply });
  }

  #refuse(text: string, ply = this.stage.moves.length): void {
    this.#refusal = { text, ply };
    play('refuse');
    announce(text);
  }
}
