import { ApiError, request } from '../../api/client';

const TIMEOUT_MS = 120_000;

/** Posts a file or a text as it is. */
export async function upload<Reply>(path: string, body: Blob | string): Promise<Reply> {
  // A folder, or a file that has gone, would otherwise look like a server that is down.
  if (body instanceof Blob) await body.slice(0, 1).arrayBuffer().catch(unreadable);
  return request('POST', path, { body, timeout: TIMEOUT_MS });
}

function unreadable(error: unknown): never {
  throw new ApiError('bad-request', String(error), 400, { code: 'unreadable', params: {} });
}
