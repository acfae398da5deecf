import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { request } from './client';

beforeEach(() => {
  // As in Safari before 17.4, and with a server that never answers.
  vi.stubGlobal('AbortSignal', { timeout: AbortSignal.timeout });
  vi.stubGlobal('fetch', async (_address, { signal }) => {
    signal.throwIfAborted();
    await new Promise((_resolve, reject) => (signal.onabort = () => reject(signal.reason)));
  });
});
afterEach(() => vi.unstubAllGlobals());

test('a request can be given up by its caller, before or after it is sent', async () => {
  const caller = new AbortController();
  const reply = request('GET', '/lobby', { signal: caller.signal });
  caller.abort('enough');
  await expect(reply).rejects.toBe('enough');
  await expect(request('GET', '/lobby', { signal: caller.signal })).rejects.toBe('enough');
});

test('a request that can be given up still times out', async () => {
  const reply = request('GET', '/lobby', { signal: new AbortController().signal, timeout: 1 });
  await expect(reply).rejects.toMatchObject({ code: 'offline', message: expect.stringContaining('Timeout') });
});
