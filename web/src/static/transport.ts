// How a call reaches the static site's workers, in place of `api/transport.ts`.
import type { Send } from '../api/transport';
import { run } from './lanes';
import { failure } from './protocol';

const WORTH_KEEPING = /^\/api\/(games\/|imports)/;
let hasAskedToKeep = false;

/** Without this a browser may clear the storage when its disk fills. Firefox asks the player. */
function askToKeep(): void {
  if (!hasAskedToKeep) void navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

const sendToWorkers: Send = async (call, { signal } = {}) => {
  // As in Safari's Lockdown Mode.
  if (!globalThis.WebAssembly) return failure(400, 'unsupported', 'no WebAssembly');
  const answer = await run('table', { call }, signal).catch((error) => {
    if (error instanceof WebAssembly.CompileError) return failure(400, 'unsupported', error);
    throw error;
  });
  signal?.throwIfAborted();
  if (call.method !== 'GET' && answer.status < 300 && WORTH_KEEPING.test(call.path)) askToKeep();
  return answer;
};

/** For scripts and tests, `window.vaandel.send` is to this site what `fetch` is to a server. */
const api = { send: sendToWorkers };
Object.assign(window, { vaandel: api });

export const send: Send = (call, patience) => api.send(call, patience);
