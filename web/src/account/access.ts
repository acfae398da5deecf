// Beginning and ending a session.
import { ApiError, isSignedOut, request } from '../api/client';
import type { Account, NewSession, RecoveryCode, WhoAmI } from '../api/member-types';
import { moveIn, moveOut } from './belongings';
import { departure, member } from './session.svelte';

/** Hashing a password takes a while, and a whole club may sign in at once. */
const HASHING_MS = 30_000;

/** Counts up before and after the cookie is replaced. What the server says of the old one meanwhile is no news. */
let changes = 0;
let checking: Promise<void> | undefined;

async function changingSession<T>(work: () => Promise<T>): Promise<T> {
  changes++;
  try {
    return await work();
  } finally {
    changes++;
  }
}

export function withPassword<Reply>(
  method: 'POST' | 'PUT' | 'DELETE',
  path: string,
  body: object,
): Promise<Reply> {
  return request(method, path, { body, timeout: HASHING_MS });
}

export function openSession(path: string, body: object): Promise<NewSession> {
  return withPassword('POST', path, { ...body, cookie: true });
}

export async function renewCode(password: string): Promise<string> {
  return (await withPassword<RecoveryCode>('POST', '/account/recovery-code', { password })).recovery_code;
}

export async function fetchAccount(): Promise<Account | null> {
  return (await request<WhoAmI>('GET', '/account')).account;
}

/** Asks the server who is signed in, and has this browser agree. It throws when there is no telling. */
export function checkSession(): Promise<void> {
  return (checking ??= check().finally(() => (checking = undefined)));
}

async function check(): Promise<void> {
  const [asked, known] = [changes, member()];
  const account = await fetchAccount();
  // That route takes a dead cookie for a guest's. This one says what became of it.
  const refusal = known && !account ? await request('GET', '/sessions').catch((error) => error) : null;
  if (asked !== changes || asked % 2 === 1 || member()?.id !== known?.id) return;
  if (account) return moveIn({ id: account.id, name: account.name }, true);
  if (refusal instanceof ApiError && refusal.passing) throw refusal;
  if (!isSignedOut(refusal)) return;
  departure.value = refusal.code === 'banned' ? 'banned' : 'expired';
  moveOut({ keepUnsent: true });
}

export function changePassword(password: string, new_password: string): Promise<unknown> {
  return changingSession(() =>
    withPassword('PUT', '/account/password', { password, new_password }).catch((error) => {
      if (error.code !== 'offline') throw error;
      // If only the reply was lost, the new cookie went with it.
      return openSession('/sessions', { name: member()?.name, password: new_password }).catch(() => {
        throw error;
      });
    }),
  );
}

/** Fails while the server is away: only it can take the cookie back. */
export function signOut(): Promise<void> {
  return changingSession(async () => {
    await request('DELETE', '/sessions/current').catch((error) => {
      if (!isSignedOut(error)) throw error;
    });
    moveOut();
  });
}

export function deleteAccount(password: string): Promise<void> {
  return changingSession(async () => {
    await withPassword('DELETE', '/account', { password });
    moveOut();
  });
}
