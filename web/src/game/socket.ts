// The static site is built with `static/follow.ts` in this file's place.
import { ApiError } from '../api/client';
import type { LiveMessage, View } from '../api/types';
import { isFinal, type Listener } from './listener';

/** The server pings every 5 seconds, so this much silence means that the line is dead. */
const SILENCE_MS = 12_000;
const LONGEST_WAIT_MS = 4000;

/** Follows a game over a socket that reconnects by itself, until the returned function is called. */
export function follow(id: string, token: string | undefined, listener: Listener): () => void {
  const address = `${location.origin.replace(/^http/, 'ws')}/api/games/${id}/live`;
  const listening = new AbortController();
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let dialledAt: number | undefined;
  let moves: View['moves'] = [];

  function after(delay: number, act: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(act, delay);
  }

  function hangUp(): void {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function stop(): void {
    listening.abort();
    hangUp();
  }

  function retry(): void {
    hangUp();
    listener.dropped();
    // Spread out, so that a restarted server is not met by everybody at once.
    after(Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++) * (0.5 + Math.random() / 2), dial);
  }

  function receive(message: LiveMessage): void {
    after(SILENCE_MS, retry);
    if (message.type === 'view') {
      failures = 0;
      moves = moves.slice(0, message.moves_from).concat(message.moves);
      listener.view({ ...message, moves }, dialledAt);
      dialledAt = undefined;
    } else if (message.type === 'error' && isFinal(message.code)) {
      stop();
      listener.ended(new ApiError(message.code, message.message));
    }
  }

  function dial(): void {
    hangUp();
    dialledAt = performance.now();
    socket = new WebSocket(address, token ? ['vaandel', `token.${token}`] : ['vaandel']);
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = retry;
    after(SILENCE_MS, retry);
  }

  addEventListener('online', dial, listening);
  // A server on this machine outlasts the network, and the retry finds it at once.
  addEventListener('offline', retry, listening);
  document.addEventListener('visibilitychange', () => !socket && dial(), listening);
  dial();
  return stop;
}
