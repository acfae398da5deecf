import type { Component } from 'svelte';
import { isStatic } from '../api/site';
import { loadCatalogues } from '../i18n/catalogue.svelte';
import { clearAnnouncements } from '../ui/notify.svelte';
import { addressIn, currentAddress, linkTo } from './address';
import { matchPath, type Params } from './match';

// Each screen names its own parameters as props, which no common type can express.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Screen = Component<any>;

/** From a pattern such as `/game/:id` to its screen. The first match wins, and `*` matches anything. */
export type Routes = Record<string, () => Promise<{ default: Screen }>>;

/** Marks the entries in the history that the router made. */
const VISITED = 'visited';

class Router {
  /** The address of the screen on show. */
  url: Readonly<URL> = $state.raw(currentAddress());
  /** Null when the screen could not be fetched. */
  current: { screen: Screen; params: Params } | null = $state.raw(null);
  #routes: Routes = {};
  #visits = 0;

  async start(routes: Routes): Promise<void> {
    this.#routes = routes;
    history.replaceState(VISITED, '');
    // A pasted link loads a server's page afresh, but changes only the static site's fragment.
    addEventListener('popstate', ({ state }) => this.#show(isStatic && state !== VISITED));
    addEventListener('click', (event) => this.#followLink(event));
    await this.#show();
  }

  /** Opens an address. When only the query or the fragment changes, the screen stays mounted. */
  async go(address: string, { replace = false } = {}): Promise<void> {
    history[replace ? 'replaceState' : 'pushState'](VISITED, '', linkTo(address));
    await this.#show();
  }

  /** Opens the address that slow work leads to, unless the player has gone elsewhere meanwhile. */
  async goAfter(work: Promise<string>, { replace = false } = {}): Promise<void> {
    const { pathname } = currentAddress();
    const address = await work;
    if (pathname === currentAddress().pathname) await this.go(address, { replace });
  }

  /** Starts the screen on show afresh. */
  reopen(): void {
    clearAnnouncements();
    this.current &&= { ...this.current };
  }

  /** The same for the whole page. */
  reload(): void {
    location.reload();
  }

  /** Has the address bar follow the screen on show, which is not told. Ignored once that screen is left. */
  rewrite(address: string): void {
    if (new URL(address, this.url).pathname !== currentAddress().pathname) return;
    history.replaceState(VISITED, '', linkTo(address));
  }

  async #show(afresh = false): Promise<void> {
    const visit = ++this.#visits;
    const url = currentAddress();
    if (afresh || !this.current || url.pathname !== this.url.pathname) {
      const next = await this.#load(url.pathname).catch(() => null);
      if (visit !== this.#visits) return;
      // What was said of one screen may be a secret on the next.
      clearAnnouncements();
      this.current = next;
      scrollTo(0, 0);
    }
    this.url = url;
  }

  async #load(path: string): Promise<Router['current']> {
    for (const [pattern, load] of Object.entries(this.#routes)) {
      const params = matchPath(pattern, path);
      if (!params) continue;
      const { default: screen } = await load();
      await loadCatalogues();
      return { screen, params };
    }
    return null;
  }

  #followLink(event: MouseEvent): void {
    const link = (event.target as Element).closest?.('a');
    const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
    const address = addressIn(link.getAttribute('href') ?? '');
    if (!address) return;
    event.preventDefault();
    void this.go(address);
  }
}

export const router = new Router();
