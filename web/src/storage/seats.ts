import type { Seat } from '../api/types';
import { unite } from './merge';
import { fields, Stored } from './stored.svelte';

/** Well above what anyone plays, and well within what a browser stores. */
const MOST_SEATS = 2000;

/** The token of a seat that an account holds. It is no secret: only the session's cookie makes it work. */
export const ACCOUNT_TOKEN = 'account';

export function isSeat(entry: unknown): entry is Seat {
  const { id, token, side } = fields(entry);
  return typeof id === 'string' && typeof token === 'string' && (side === 'red' || side === 'blue');
}

const stored = new Stored<Seat[]>('seats', {
  version: 1,
  // The file has them beside their games.
  backup: 'never',
  read: (data) => (Array.isArray(data) ? data.filter(isSeat) : []),
});

/** This browser's seats, newest first; reactive. */
export function seats(): Seat[] {
  return stored.value;
}

export function seatAt(id: string): Seat | undefined {
  return stored.value.find((seat) => seat.id === id);
}

export function keepSeat(seat: Seat): void {
  stored.value = [seat, ...stored.value.filter(({ id }) => id !== seat.id)].slice(0, MOST_SEATS);
}

/** Adds seats from a file, after our own. One of ours stays, unless its rival `prevails`. */
export function addSeats(added: readonly Seat[], prevails: (rival: Seat) => boolean = () => false): void {
  const rivals = new Map(added.filter(prevails).map((seat) => [seat.id, seat]));
  const own = stored.value.map((seat) => rivals.get(seat.id) ?? seat);
  stored.value = unite(own, added, ({ id }) => id);
}

export function tokensOf(seat?: Seat): string[] {
  return [seat?.token, seat?.other_token].filter((token) => token !== undefined);
}

export function forgetSeat(id: string): void {
  forgetSeats([{ id }]);
}

export function forgetSeats(gone: readonly { id: string }[]): void {
  const ids = new Set(gone.map(({ id }) => id));
  stored.value = stored.value.filter(({ id }) => !ids.has(id));
}
