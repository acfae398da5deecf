import { request } from '../api/client';
import { poll } from '../home/poll';

/** What a route answers, kept up to date with its path. Make it in a component. */
export class Latest<Reply> {
  /** Undefined until this path has answered. */
  reply: Reply | undefined = $state.raw();
  error: unknown = $state.raw(null);
  #tries = $state(0);

  /** With `every`, it asks again after that many milliseconds, while the tab is in sight. */
  constructor(path: () => string, every?: number) {
    const wanted = $derived(path());
    $effect(() => {
      void [wanted, this.#tries];
      [this.reply, this.error] = [undefined, null];
      const leaving = new AbortController();
      const { signal } = leaving;
      const ask = (): unknown =>
        request<Reply>('GET', wanted, { signal }).then(
          (reply) => signal.aborted || ([this.reply, this.error] = [reply, null]),
          (error) => signal.aborted || (this.error = error),
        );
      const stop = every ? poll(ask, every) : void ask();
      return () => {
        stop?.();
        leaving.abort();
      };
    });
  }

  readonly retry = (): void => void this.#tries++;
}
