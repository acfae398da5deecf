// Following a game on the static site, in place of `game/socket.ts`.
import { ApiError, request } from '../api/client';
import type { View } from '../api/types';
import { isFinal, type Listener } from '../game/listener';
import { CHANGES } from './protocol';

/** Looking at a game is what applies its clock, and calls the computer after a tab was closed on it. */
const LOOK_EVERY_MS = 1000;

/** Follows a game through the changes of any tab, until the returned function is called. */
export function follow(id: string, token: string | undefined, listener: Listener): () => void {
  const changes = new BroadcastChannel(CHANGES);
  const following = new AbortController();
  const timer = setInterval(() => document.hidden || look(), LOOK_EVERY_MS);
  let version: number | undefined;

  function stop(): void {
    following.abort();
    changes.close();
    clearInterval(timer);
  }

  async function look(): Promise<void> {
    try {
      const askedAt = performance.now();
      const view = await request<View>('GET', `/games/${id}`, { token, signal: following.signal });
      if (view.version !== version) listener.view(view, askedAt);
      version = view.version;
    } catch (error) {
      // Any other failure is told when the player next acts.
      if (!(error instanceof ApiError && isFinal(error.code))) return;
      stop();
      listener.ended(error);
    }
  }

  changes.onmessage = ({ data }) => data === id && look();
  void look();
  return stop;
}
