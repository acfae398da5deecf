import type { Seat } from '../api/types';
import { fields, Stored } from './stored.svelte';

/** Well above what anyone plays, and well within what a browser stores. */
const MOST_SEATS = 2000;

function isSeat(entry: unknown): entry is Seat {
  const { id, token, side } = fields(entry);
  return typeof id === 'string' && typeof token === 'string' && (side === 'red' || side === 'blue');
}

const stored = new Stored<Seat[]>('seats', {
  version: 1,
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

export function forgetSeat(id: string): void {
  stored.value = stored.value.filter((seat) => seat.id !== id);
}
