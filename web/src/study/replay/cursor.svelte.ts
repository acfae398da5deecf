import type { Perspective, Replay } from '../../api/coach-types';
import { fightOf } from '../../board/types';
import { CUES } from '../../game/cues';
import { oneOf } from '../../storage/stored.svelte';
import { clearAnnouncements } from '../../ui/notify.svelte';

/** How long a position stays while the game plays by itself. */
const STAY_MS = { move: 650, fight: 1900 };

/** Which position of a replay is on show, and through whose eyes. */
export class Cursor {
  #perspective: Perspective = $state('all');
  #ply = $state(0);
  #timer: ReturnType<typeof setTimeout> | null = $state(null);

  constructor(
    readonly replay: Replay,
    query: URLSearchParams,
  ) {
    this.perspective = oneOf(query.get('as'), ['all', 'red', 'blue']);
    this.go(Math.floor(Number(query.get('ply'))) || 0);
  }

  get perspective(): Perspective {
    return this.#perspective;
  }

  /** What a screen reader was told through other eyes goes, as does what it was told of a later position. */
  set perspective(perspective: Perspective) {
    clearAnnouncements();
    this.#perspective = perspective;
  }

  get ply(): number {
    return this.#ply;
  }

  get playing(): boolean {
    return this.#timer !== null;
  }

  /** The link to what is on show. */
  get path(): string {
    const seenBy = this.perspective === 'all' ? '' : `&as=${this.perspective}`;
    return `/replay/${this.replay.id}?ply=${this.#ply}${seenBy}`;
  }

  go(ply: number): void {
    this.pause();
    if (ply < this.#ply) clearAnnouncements();
    this.#ply = Math.min(Math.max(ply, 0), this.replay.plies);
  }

  /** One ply on or back, with its sound and its sentence. */
  step(by: 1 | -1): void {
    const before = this.#ply;
    this.go(before + by);
    const played = this.replay.moves[this.#ply - 1];
    if (!played || this.#ply === before) return;
    if (by === 1) CUES.impact(fightOf(played));
    CUES.played(played);
  }

  play(): void {
    const { plies, moves } = this.replay;
    if (this.#ply === plies) this.go(0);
    else this.step(1);
    if (this.#ply === plies) return;
    this.#timer = setTimeout(() => this.play(), STAY_MS[moves[this.#ply - 1]?.fight ? 'fight' : 'move']);
  }

  pause(): void {
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#timer = null;
  }
}
