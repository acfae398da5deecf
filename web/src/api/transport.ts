// How a call reaches a server. The static site is built with `static/transport.ts` in its place.

export interface Call {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** From `/api` on, with its query. */
  path: string;
  token?: string;
  body?: Blob | string;
  /** Whether the body is JSON. */
  json?: boolean;
}

export interface Answer {
  status: number;
  text: string;
}

export type Send = (call: Call, patience?: { signal?: AbortSignal; timeout?: number }) => Promise<Answer>;

/** Short enough that a server which is down shows as such within seconds. */
const TIMEOUT_MS = 8000;

export const send: Send = async (call, { signal, timeout = TIMEOUT_MS } = {}) => {
  const { method, path, token, body, json } = call;
  const headers = new Headers();
  if (json) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);

  // Safari has no `AbortSignal.any` before 17.4.
  const stopping = new AbortController();
  for (const cause of [AbortSignal.timeout(timeout), signal]) {
    if (cause?.aborted) stopping.abort(cause.reason);
    cause?.addEventListener('abort', () => stopping.abort(cause.reason), { signal: stopping.signal });
  }
  const response = await fetch(path, { method, headers, body, signal: stopping.signal });
  return { status: response.status, text: await response.text() };
};
