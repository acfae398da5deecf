import { SvelteMap } from 'svelte/reactivity';
import { request } from '../api/client';
import type { AnalysisLine } from '../api/types';

const REPLIES_KEPT = 200;
/** Running through a line asks the computer only about the position where it stops. */
const ROUTES = {
  board: { settle: 0, timeout: undefined },
  beliefs: { settle: 100, timeout: 30_000 },
  advice: { settle: 200, timeout: 30_000 },
};

/**
 * Keeps a route's reply in step with a line. It asks one thing at a time, since a server finishes
 * even the work that nobody waits for. Make it in a component.
 */
export class Asker<Reply> {
  #question: () => string | null;
  #replies = new SvelteMap<string, Reply>();
  #failure: { question: string; error: unknown } | null = $state.raw(null);
  #busy = $state(false);

  /** `wanted` gives null while nobody is looking. */
  constructor(
    private route: keyof typeof ROUTES,
    wanted: () => AnalysisLine | null,
  ) {
    const question = $derived(wanted() && JSON.stringify(wanted()));
    this.#question = () => question;
    $effect(() => {
      if (this.#failure?.question !== question) this.retry();
      if (!question || this.#busy || this.reply || this.error) return;
      const asked = question;
      const timer = setTimeout(() => void this.#ask(asked), ROUTES[route].settle);
      return () => clearTimeout(timer);
    });
  }

  /** Undefined until the reply to the present line has come. */
  get reply(): Reply | undefined {
    return this.#replies.get(this.#question() ?? '');
  }

  get error(): unknown {
    return this.#failure?.question === this.#question() ? this.#failure.error : null;
  }

  retry(): void {
    this.#failure = null;
  }

  async #ask(question: string): Promise<void> {
    this.#busy = true;
    try {
      const options = { body: JSON.parse(question), timeout: ROUTES[this.route].timeout };
      this.#replies.set(question, await request('POST', `/analysis/${this.route}`, options));
      if (this.#replies.size > REPLIES_KEPT) this.#replies.delete([...this.#replies.keys()][0]);
    } catch (error) {
      this.#failure = { question, error };
    } finally {
      this.#busy = false;
    }
  }
}
