import type { PuzzleHint, PuzzleState, View } from '../api/types';
import type { Move } from '../board/types';
import { CUES } from '../game/cues';
import { Stage } from '../game/stage.svelte';
import { play } from '../ui/sound';
import { keepMoves, movesIn, noteSolved, noteStumble } from './progress';
import { askHint, judge } from './requests';

/** The idea, then the piece, then the move. */
export const HINT_STEPS = 3;
/** Between the plies of a line that the player only watches. */
const WATCHING_MS = 750;

function present({ views }: PuzzleState): View {
  return views[views.length - 1];
}

/** A player's try at one puzzle. */
export class Attempt {
  stage: Stage;
  /** The verdict on the last move. */
  state: PuzzleState;
  /** Why the last move or hint got no verdict: a refusal by the rules, or a lost connection. */
  trouble: unknown = $state.raw(null);
  hint: PuzzleHint | null = $state.raw(null);
  /** How many steps of `hint` have been given. */
  hintStep = $state(0);
  busy = $state(false);
  /** The moves that have worked, and the verdict on the last of them. */
  #sound: { moves: Move[]; state: PuzzleState };
  #closed = false;

  private constructor(
    readonly start: PuzzleState,
    moves: Move[],
    state: PuzzleState,
  ) {
    this.#sound = $state.raw({ moves, state });
    this.state = $state.raw(state);
    this.stage = $state.raw(new Stage(present(state), CUES));
  }

  /** Goes on where a reload left off. */
  static async open(id: string): Promise<Attempt> {
    const start = await judge(id, []);
    const moves = movesIn(start.puzzle.id);
    // Another release may have defended differently, so that the moves no longer fit.
    const resumed = moves.length > 0 ? await judge(id, moves).catch(() => null) : null;
    return resumed && resumed.status !== 'failed'
      ? new Attempt(start, moves, resumed)
      : new Attempt(start, [], start);
  }

  get id(): string {
    return this.start.puzzle.id;
  }

  get ready(): boolean {
    return !this.busy && this.state.status === 'playing';
  }

  get legal(): Move[] {
    return this.ready ? present(this.state).legal : [];
  }

  get started(): boolean {
    return this.#sound.moves.length > 0;
  }

  /** Sends any move that the player tries, so that a refusal comes with the rules' own reason. */
  async try(move: Move): Promise<void> {
    if (!this.ready) return;
    if (this.legal.includes(move)) this.stage.anticipate(move);
    const moves = [...this.#sound.moves, move];
    const state = await this.#ask(() => judge(this.id, moves));
    if (!state) {
      this.stage.retract();
      return play('refuse');
    }
    if (state.status === 'solved') noteSolved(this.id);
    if (state.status === 'failed') noteStumble(this.id);
    else this.#keep(moves, state);
    await this.#playOut(state);
  }

  async nextHint(): Promise<void> {
    if (!this.ready) return;
    this.trouble = null;
    this.hint ??= await this.#ask(() => askHint(this.id, this.#sound.moves));
    if (!this.hint) return;
    noteStumble(this.id);
    this.hintStep = Math.min(this.hintStep + 1, HINT_STEPS);
  }

  /** Goes back to before the wrong move. */
  takeBack(): void {
    if (this.busy) return;
    [this.state, this.trouble] = [this.#sound.state, null];
    this.stage = new Stage(present(this.state), CUES);
  }

  restart(): void {
    if (this.busy) return;
    this.#keep([], this.start);
    this.takeBack();
  }

  /** The player leaves, which a reload does not count as. Whoever comes back wants the start. */
  close(): void {
    this.#closed = true;
    keepMoves(this.id, []);
  }

  #keep(moves: Move[], state: PuzzleState): void {
    this.#sound = { moves, state };
    [this.hint, this.hintStep] = [null, 0];
    if (!this.#closed) keepMoves(this.id, moves);
  }

  async #ask<Reply>(send: () => Promise<Reply>): Promise<Reply | null> {
    [this.busy, this.trouble] = [true, null];
    try {
      return await send();
    } catch (error) {
      this.trouble = error;
      return null;
    } finally {
      this.busy = false;
    }
  }

  /** A wrong move is told at once, so that the player need not sit through Blue's answer. */
  async #playOut(state: PuzzleState): Promise<void> {
    const { stage } = this;
    const failed = state.status === 'failed';
    if (failed) this.state = state;
    else this.busy = true;
    for (const view of state.views) {
      if (stage !== this.stage || this.#closed) return;
      await stage.follow(view);
      if (failed) await new Promise((resolve) => setTimeout(resolve, WATCHING_MS));
    }
    if (failed || this.#closed) return;
    [this.state, this.busy] = [state, false];
    if (state.status === 'solved') play('win');
  }
}
