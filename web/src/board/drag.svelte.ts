import type { Point } from './geometry';
import type { Square } from './types';

/** Pixels that a press may wander and still be a tap. */
const SLOP = 6;

export interface DragHooks {
  /** A pointer's place on the board, in squares. */
  locate: (event: PointerEvent) => Point;
  lift: (from: Square) => void;
  drop: (from: Square, at: Point) => void;
}

/** Follows one pointer from a press on a piece to its release. Taps are left to `click`. */
export class Drag {
  held: { from: Square; at: Point } | null = $state.raw(null);
  /** Whether the last press became a drag, in which case the click that ends it is no tap. */
  justEnded = false;

  constructor(private hooks: DragHooks) {}

  press(down: PointerEvent, from: Square): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const listening = new AbortController();
    const on = (
      type: 'pointermove' | 'pointerup' | 'pointercancel',
      act: (event: PointerEvent) => void,
    ): void => addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), listening);
    const release = (): void => {
      listening.abort();
      this.held = null;
    };

    on('pointermove', (event) => {
      if (!this.held) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLOP) return;
        this.hooks.lift(from);
      }
      this.held = { from, at: this.hooks.locate(event) };
    });
    on('pointerup', (event) => {
      if (this.held) {
        this.justEnded = true;
        setTimeout(() => (this.justEnded = false));
        this.hooks.drop(from, this.hooks.locate(event));
      }
      release();
    });
    on('pointercancel', release);
  }
}
