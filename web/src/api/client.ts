import { send } from '#transport';
import type { Call } from './transport';
import type { ErrorBody, ErrorCode } from './types';

/** `offline` is when no answer came. The others are the static site's own. */
export type FailureCode =
  ErrorCode | 'offline' | 'storage-full' | 'storage-refused' | 'storage-newer' | 'unsupported';

export class ApiError extends Error {
  constructor(
    readonly code: FailureCode,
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

const SIGNED_OUT: readonly FailureCode[] = ['sign-in-required', 'session-ended', 'banned'];
const sessionWatchers = new Set<() => void>();

/** Whether the server takes the caller for nobody who is signed in. */
export function isSignedOut(error: unknown): error is ApiError {
  return error instanceof ApiError && SIGNED_OUT.includes(error.code);
}

/** Calls `watcher` whenever a request fails for that reason, until the returned function is called. */
export function onSignedOut(watcher: () => void): () => void {
  sessionWatchers.add(watcher);
  return () => sessionWatchers.delete(watcher);
}

export interface RequestOptions {
  /** A Blob or a string goes as it is, anything else as JSON. */
  body?: unknown;
  token?: string;
  signal?: AbortSignal;
  /** In milliseconds. The static site has no line that could be dead, and ignores it. */
  timeout?: number;
}

async function exchange<Reply>(
  method: Call['method'],
  path: string,
  { body, token, signal, timeout }: RequestOptions,
  read: (text: string) => Reply,
): Promise<Reply> {
  const raw = body === undefined || body instanceof Blob || typeof body === 'string';
  const call = { method, path: `/api${path}`, token, body: raw ? body : JSON.stringify(body), json: !raw };
  try {
    const { status, text } = await send(call, { signal, timeout });
    if (status === 204) return undefined as Reply;
    if (status < 300) return read(text);
    const reply: ErrorBody = JSON.parse(text);
    throw new ApiError(reply.code, reply.message, status, reply);
  } catch (error) {
    if (isSignedOut(error)) sessionWatchers.forEach((watcher) => watcher());
    if (error instanceof ApiError || signal?.aborted) throw error;
    throw new ApiError('offline', String(error));
  }
}

/** Calls a route under /api. Whatever goes wrong is thrown as an ApiError, except an abort by `signal`. */
export function request<Reply>(
  method: Call['method'],
  path: string,
  options: RequestOptions = {},
): Promise<Reply> {
  return exchange<Reply>(method, path, options, JSON.parse);
}

/** The same for a route that replies with a file. */
export function requestText(path: string, options: RequestOptions = {}): Promise<string> {
  return exchange('GET', path, options, String);
}
