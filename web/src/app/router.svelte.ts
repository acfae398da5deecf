import type { Component } from 'svelte';
import { loadCatalogues } from '../i18n/catalogue.svelte';
import { clearAnnouncements } from '../ui/notify.svelte';
import { matchPath, type Params } from './match';

// Each screen names its own parameters as props, which no common type can express.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Screen = Component<any>;

/** From a pattern such as `/game/:id` to its screen. The first match wins, and `*` matches anything. */
export type Routes = Record<string, () => Promise<{ default: Screen }>>;

class Router {
  /** The address of the screen on show. */
  url: Readonly<URL> = $state.raw(currentUrl());
  /** Null when the screen could not be fetched. */
  current: { screen: Screen; params: Params } | null = $state.raw(null);
  #routes: Routes = {};
  #visits = 0;

  async start(routes: Routes): Promise<void> {
    this.#routes = routes;
    addEventListener('popstate', () => this.#show());
    addEventListener('click', (event) => this.#followLink(event));
    await this.#show();
  }

  /** Opens an address. When only the query or the fragment changes, the screen stays mounted. */
  async go(address: string, { replace = false } = {}): Promise<void> {
    history[replace ? 'replaceState' : 'pushState'](null, '', address);
    await this.#show();
  }

  async #show(): Promise<void> {
    const visit = ++this.#visits;
    const url = currentUrl();
    if (!this.current || url.pathname !== this.url.pathname) {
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
    if (link.origin !== location.origin || link.getAttribute('href')?.startsWith('#')) return;
    event.preventDefault();
    void this.go(link.href);
  }
}

function currentUrl(): URL {
  return new URL(location.href);
}

export const router = new Router();
