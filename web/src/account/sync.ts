import { claimSeats, unclaimed } from './claim';
import { KINDS, syncDocument, unsent } from './documents';

let queue: Promise<unknown> = Promise.resolve();

/** Whether the account has all that this browser holds for it; reactive. */
export function isSynced(): boolean {
  return KINDS.flatMap(unsent).length + unclaimed().length === 0;
}

/** Brings the account up to date, and with `look` this browser too. A part that fails holds up no other. */
export function sync(look: boolean): Promise<void> {
  const run = queue.then(async () => {
    const parts = await Promise.allSettled([claimSeats(), ...KINDS.map((kind) => syncDocument(kind, look))]);
    for (const part of parts) if (part.status === 'rejected') throw part.reason;
  });
  queue = run.catch(() => {});
  return run;
}
