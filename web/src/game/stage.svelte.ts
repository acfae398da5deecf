import type { PlayedMove, View } from '../api/types';
import { fightOf, type BoardPiece, type Fight, type Move } from '../board/types';
import { begun, finished } from './plies';

/** Further behind than this, as after a long disconnection, the board jumps to the present. */
const MOST_PLIES_BEHIND = 4;

/** Milliseconds from the start of a move. `clash` matches the animation in FightScene. */
export const TIMING = { slide: 320, clash: 700, read: 2100, linger: 3200 };

export interface Cues {
  /** A piece arrives on an empty square, or two pieces clash. */
  impact(fight: Fight | null): void;
  played(played: PlayedMove): void;
}

/** Plays the server's views out on the board a ply at a time, so that every move and fight is seen. */
export class Stage {
  /** The last view that the board caught up with. */
  view: View;
  /** The moves shown so far. */
  moves: PlayedMove[];
  fight: Fight | null = $state.raw(null);
  /** The move under way: the player's own that awaits the server, or an attack before its clash. */
  #underWay: Move | null = $state(null);
  #standing: readonly BoardPiece[];
  #running = $state(false);
  #latest: View;
  /** The next ply waits until then, by `Date.now()`. */
  #restUntil = 0;
  #wake: (() => void) | undefined;
  #curtain: ReturnType<typeof setTimeout> | undefined;

  constructor(
    view: View,
    private cues: Cues,
  ) {
    this.view = $state.raw(view);
    this.moves = $state.raw(view.moves);
    this.#standing = $state.raw(view.pieces);
    this.#latest = view;
  }

  get pieces(): readonly BoardPiece[] {
    return this.#underWay ? begun(this.#standing, this.#underWay) : this.#standing;
  }

  get lastMove(): Move | null {
    return this.#underWay ?? this.moves.at(-1)?.move ?? null;
  }

  /** Whether the board shows `view` exactly, so that the player may act on it. */
  get settled(): boolean {
    return !this.#running && !this.#underWay;
  }

  /** Shows the player's move at once, ahead of the server's word. */
  anticipate(move: Move): void {
    this.skip();
    this.#underWay = move;
    this.#restUntil = 0;
    if (!this.pieces.some((piece) => piece.attacking)) this.cues.impact(null);
  }

  /** Takes back an anticipated move that the server did not accept. */
  retract(): void {
    if (!this.#running) this.#underWay = null;
  }

  async follow(view: View): Promise<void> {
    this.#latest = view;
    if (this.#running) return;
    this.#running = true;
    while (this.#next()) {
      if (this.#restUntil > Date.now()) await this.#pause(this.#restUntil - Date.now());
      const played = this.#next();
      if (played) await this.#show(played);
    }
    this.#settle(this.#latest);
  }

  /** Shows a fight for long enough to read it. */
  present(fight: Fight): void {
    this.fight = fight;
    clearTimeout(this.#curtain);
    this.#curtain = setTimeout(() => (this.fight = null), TIMING.linger);
  }

  /** The player has seen enough of the fight on show. */
  skip(): void {
    if (!this.fight) return;
    this.fight = null;
    this.#restUntil = 0;
    this.#wake?.();
  }

  #next(): PlayedMove | undefined {
    const behind = this.#latest.ply - this.moves.length;
    const played = this.#latest.moves.at(this.moves.length);
    // Without memory aids the server has blanked all but the last two.
    return behind <= MOST_PLIES_BEHIND && played?.move ? played : undefined;
  }

  async #show(played: PlayedMove): Promise<void> {
    const fight = fightOf(played);
    const anticipated = this.#underWay === played.move;
    this.#restUntil = Date.now() + (fight ? TIMING.read : TIMING.slide);
    this.fight = null;
    if (fight) {
      this.#underWay = played.move;
      this.present(fight);
      await this.#pause(TIMING.clash);
    }
    if (fight || !anticipated) this.cues.impact(fight);
    this.#underWay = null;
    this.#standing = finished(this.#standing, played, this.view.terms.aids);
    this.moves = [...this.moves, played];
    this.cues.played(played);
  }

  #settle(view: View): void {
    // A view may come for other news, such as an offer, while the player's move is still on its way.
    if (view.ply !== this.view.ply || view.phase === 'over') this.#underWay = null;
    this.view = view;
    this.moves = view.moves;
    this.#standing = view.pieces;
    this.#running = false;
  }

  #pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }
}
