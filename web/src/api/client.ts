import type { ErrorBody, ErrorCode } from './types';

/** Short enough that a server which is down shows as such within seconds. */
const TIMEOUT_MS = 8000;

export class ApiError extends Error {
  constructor(
    /** `offline` when no answer came from the server. */
    readonly code: ErrorCode | 'offline',
    message: string,
    readonly status = 0,
    /** The whole reply, for routes whose errors say more. */
    readonly body: unknown = null,
  ) {
    super(message);
  }

  /** Whether the same request may well succeed a little later. */
  get passing(): boolean {
    return this.code === 'offline' || this.status === 429 || this.status >= 500;
  }
}

export interface RequestOptions {
  /** A Blob or a string goes as it is, anything else as JSON. */
  body?: unknown;
  token?: string;
  signal?: AbortSignal;
  timeout?: number;
}

/** Calls a route under /api. Whatever goes wrong is thrown as an ApiError, except an abort by `signal`. */
export async function request<Reply>(
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  path: string,
  { body, token, signal, timeout = TIMEOUT_MS }: RequestOptions = {},
): Promise<Reply> {
  const raw = body === undefined || body instanceof Blob || typeof body === 'string';
  const headers = new Headers();
  if (!raw) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);

  // Safari has no `AbortSignal.any` before 17.4.
  const stopping = new AbortController();
  for (const cause of [AbortSignal.timeout(timeout), signal]) {
    if (cause?.aborted) stopping.abort(cause.reason);
    cause?.addEventListener('abort', () => stopping.abort(cause.reason), { signal: stopping.signal });
  }

  try {
    const response = await fetch(`/api${path}`, {
      method,
      headers,
      body: raw ? body : JSON.stringify(body),
      signal: stopping.signal,
    });
    if (response.status === 204) return undefined as Reply;
    const reply = await response.json();
    if (response.ok) return reply;
    const { code, message } = reply as ErrorBody;
    throw new ApiError(code, message, response.status, reply);
  } catch (error) {
    if (error instanceof ApiError || signal?.aborted) throw error;
    throw new ApiError('offline', String(error));
  }
}
