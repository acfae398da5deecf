import { request } from '../api/client';
import { Task } from '../ui/task.svelte';

/** A list that the server gives a page at a time, each saying where the `next` begins. */
export class Pages<Page extends { next: number | null }> {
  loaded: Page[] = $state.raw([]);
  readonly loading = new Task();
  #asked = 0;

  /** `parameter` is the name under which the server takes a page's `next`. */
  constructor(
    private path: string,
    private parameter: string,
  ) {}

  get next(): number | null {
    return this.loaded.at(-1)?.next ?? null;
  }

  /** Starts again with the first page. */
  first(): void {
    this.#load('', []);
  }

  more(): void {
    this.#load(`?${this.parameter}=${this.next}`, this.loaded);
  }

  #load(query: string, before: Page[]): void {
    const asked = ++this.#asked;
    void this.loading.run(async () => {
      const page = await request<Page>('GET', this.path + query);
      if (asked === this.#asked) this.loaded = [...before, page];
    });
  }
}

/** Without repeats, which come when the list grows between two pages. */
export function distinct<Item extends { id: string }>(items: readonly Item[]): Item[] {
  return items.filter((item, index) => items.findIndex(({ id }) => id === item.id) === index);
}
