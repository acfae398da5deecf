/** Longer than the gap in a double tap, and than the time it takes to notice a change on the screen. */
export const CALM_MS = 700;

/**
 * Keeps a button that has just appeared from being pressed by input meant for what was there before.
 * It opens after a spell without presses, and shuts again on the end of a press that began earlier.
 */
export class Latch {
  open = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the pointer last went down while the latch was open. */
  #freshPress = false;

  /** Watches all input until the returned function is called. */
  watch(input: EventTarget): () => void {
    const watching = new AbortController();
    const on = <Kind extends Event>(type: string, act: (event: Kind) => void): void =>
      input.addEventListener(type, (event) => act(event as Kind), { capture: true, signal: watching.signal });

    on('pointerdown', () => {
      this.#freshPress = this.open;
      if (!this.open) this.#shut();
    });
    on('pointerup', () => this.#freshPress || this.#shut());
    // A screen reader may click without any pointer or key.
    on('click', () => this.open || this.#shut());
    on<KeyboardEvent>('keydown', ({ key, repeat }) => {
      if ((key === 'Enter' || key === ' ') && (repeat || !this.open)) this.#shut();
    });
    this.#shut();
    return () => {
      watching.abort();
      clearTimeout(this.#timer);
    };
  }

  #shut(): void {
    this.open = this.#freshPress = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.open = true), CALM_MS);
  }
}
