import { request } from '../../api/client';
import type { SetupReport, Weakness } from '../../api/coach-types';
import type { Square } from '../../board/types';
import type { Setup } from '../../setup/setup';

/** Keeps the weak spots in step with a setup. Make it in a component. */
export class Inspection {
  /** Null while there is no whole setup or no answer yet. */
  weaknesses: Weakness[] | null = $state.raw(null);
  error: unknown = $state.raw(null);
  /** The one weak spot to mark, by its number; otherwise all are. */
  singled: number | null = $state(null);

  /** `whole` gives the setup, or null while pieces are missing. */
  constructor(private whole: () => Setup | null) {
    $effect(() => void this.check());
  }

  async check(): Promise<void> {
    const setup = this.whole();
    this.singled = this.error = null;
    if (!setup) return void (this.weaknesses = null);
    const outcome = await request<SetupReport>('POST', '/setups/check', { body: { setup } }).then(
      ({ weaknesses }) => ({ weaknesses, error: null }),
      (error: unknown) => ({ weaknesses: null, error }),
    );
    if (setup === this.whole()) ({ weaknesses: this.weaknesses, error: this.error } = outcome);
  }

  /** The marked weak spots that a square is part of, numbered from 1. */
  at(square: Square): { number: number; weakness: Weakness }[] {
    return (this.weaknesses ?? [])
      .map((weakness, index) => ({ number: index + 1, weakness }))
      .filter(
        ({ number, weakness }) => weakness.squares.includes(square) && (this.singled ?? number) === number,
      );
  }
}
