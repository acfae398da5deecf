import { ApiError } from '../../api/client';
import { describeError } from '../../api/words';
import { fightOf, type Move } from '../../board/types';
import { describeFight } from '../../board/words';
import { CUES } from '../../game/cues';
import { Stage } from '../../game/stage.svelte';
import { play } from '../../ui/sound';
import { t } from '../messages';
import type { Exercise } from './lessons';
import { Scene } from './practice';

/** So many moves beyond the solution's, and the player is offered help. */
const PATIENCE = 4;

/** A player's try at one exercise. */
export class Attempt {
  /** Null until the server has laid out the board. */
  stage: Stage | null = $state.raw(null);
  /** Why the server could not be asked. */
  trouble: unknown = $state.raw(null);
  /** From the start up to the present, to take moves back. */
  #scenes: Scene[] = $state.raw([]);
  #busy = $state(false);
  #guided = $state(false);
  #refusal: ApiError | null = $state.raw(null);

  constructor(
    readonly exercise: Exercise,
    guided: boolean,
    /** Red's moves from before a reload. */
    private earlier: readonly Move[] = [],
  ) {
    this.#guided = guided;
  }

  get state(): 'playing' | 'mistaken' | 'solved' {
    return this.#scene?.failed ? 'mistaken' : this.#scene?.solved ? 'solved' : 'playing';
  }

  get ready(): boolean {
    return this.stage !== null && !this.#busy && this.state === 'playing';
  }

  get legal(): Move[] {
    return (this.ready && this.#scene?.view.legal) || [];
  }

  /** Red's moves so far. */
  get moves(): Move[] {
    return this.#scene?.redMoves ?? [];
  }

  get started(): boolean {
    return this.#scenes.length > 1;
  }

  /** The solution's next move, when the player asked for it and has kept to the solution. */
  get hint(): Move | undefined {
    return this.#guided && this.ready && this.#onCourse
      ? this.exercise.solution[this.#scenes.length - 1]
      : undefined;
  }

  /** What went wrong with the last move, if anything did. */
  get remark(): string {
    const mistake = this.#scene?.mistake;
    const fight = mistake && fightOf(mistake);
    if (fight) return describeFight(fight);
    if (this.#scene?.guessed) return t('coach.guessed');
    if (this.#refusal) return describeError(this.#refusal);
    return this.#scenes.length > this.exercise.solution.length + PATIENCE ? t('coach.stuck') : '';
  }

  async open(): Promise<void> {
    this.trouble = null;
    try {
      this.#rewind(await this.#retraced());
    } catch (error) {
      this.trouble = error;
    }
  }

  /** Sends any move that the player tries, so that a refusal comes with the rules' own reason. */
  async try(move: Move): Promise<void> {
    const { stage } = this;
    if (!this.ready || !stage || !this.#scene) return;
    if (this.legal.includes(move)) stage.anticipate(move);
    this.#busy = true;
    try {
      const next = await this.#scene.after(move);
      this.trouble = this.#refusal = null;
      await stage.follow(next.view);
      this.#scenes = [...this.#scenes, next];
    } catch (error) {
      stage.retract();
      play('refuse');
      const refused = error instanceof ApiError && error.status === 422;
      this.#refusal = refused ? error : null;
      this.trouble = refused ? null : error;
    }
    this.#busy = false;
  }

  takeBack(): void {
    this.#rewind(this.#scenes.slice(0, -1));
  }

  restart(): void {
    this.#rewind(this.#scenes.slice(0, 1));
  }

  /** Turns the arrows on, from the last position that the solution passes through. */
  guide(): void {
    this.#guided = true;
    const astray = this.moves.findIndex((move, index) => move !== this.exercise.solution[index]);
    if (astray >= 0) this.#rewind(this.#scenes.slice(0, astray + 1));
    this.#refusal = null;
  }

  async #retraced(): Promise<Scene[]> {
    const scenes = [await Scene.open(this.exercise)];
    for (const move of this.earlier) {
      const scene = scenes[scenes.length - 1];
      // Another release may have laid the exercise out differently.
      if (!scene.view.legal.includes(move)) break;
      scenes.push(await scene.after(move));
    }
    return scenes;
  }

  get #scene(): Scene | undefined {
    return this.#scenes.at(-1);
  }

  get #onCourse(): boolean {
    return this.#scene?.redMoves.every((move, index) => move === this.exercise.solution[index]) ?? false;
  }

  #rewind(scenes: Scene[]): void {
    const last = scenes.at(-1);
    if (!last || this.#busy) return;
    this.#scenes = scenes;
    this.trouble = this.#refusal = null;
    this.stage = new Stage(last.view, CUES);
  }
}
