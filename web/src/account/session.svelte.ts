// Who is signed in. The session itself is a cookie that no script can read; this is only its owner's name.
import { isStatic } from '../api/site';
import { currentAddress } from '../app/address';
import { router } from '../app/router.svelte';
import { fields, oneOf, Stored } from '../storage/stored.svelte';

export interface Member {
  id: string;
  name: string;
  /** Whether a recovery code was shown here, and the member never said that they kept it. */
  codeUnkept?: boolean;
}

const DOORS = ['/sign-in', '/sign-up', '/recover'] as const;
type Door = (typeof DOORS)[number];

const stored = new Stored<Member | null>('member', {
  version: 1,
  backup: 'never',
  read(data) {
    const { id, name, codeUnkept } = fields(data);
    if (isStatic || typeof id !== 'string' || typeof name !== 'string') return null;
    return { id, name, codeUnkept: codeUnkept === true };
  },
});

/** Why the member was signed out without asking for it, until somebody has read that. */
export const departure = new Stored<'expired' | 'banned' | null>('signed-out', {
  version: 1,
  backup: 'never',
  read: (data) => oneOf(data, [null, 'expired', 'banned']),
});

/** Null for a guest; reactive. */
export function member(): Member | null {
  return stored.value;
}

export function setMember(next: Member | null): void {
  const known = member();
  if (next?.id !== known?.id) stored.value = next;
  else if (next && next.name !== known?.name) stored.value = { ...known, ...next };
}

export function noteCodeKept(kept: boolean): void {
  if (stored.value) stored.value = { ...stored.value, codeUnkept: !kept };
}

/** Whether one of the forms that sign in is on show; reactive. */
export function isAtDoor(): boolean {
  return DOORS.some((path) => path === router.url.pathname);
}

/** Where signing in leads back to. Only one of the page's own addresses will do. */
export function returnAddress(): string {
  const next = router.url.searchParams.get('next') ?? '';
  return /^\/(?![/\\])[^\s\\]*$/.test(next) ? next : '/club';
}

/** The address of a form that signs in, and then comes back to the screen on show; reactive. */
export function signInLink(door: Door = '/sign-in'): string {
  const { pathname, search, hash } = currentAddress();
  // A fragment may hold an invitation, so it stays a fragment: a query would reach the server's log.
  return `${door}?next=${encodeURIComponent(isAtDoor() ? returnAddress() : pathname + search)}${hash}`;
}
