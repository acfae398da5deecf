// Who a guest is at real boards. It is no key to anything: it only marks their board and their row.
import { fields, Stored } from '../storage/stored.svelte';

const KEPT = 20;

interface Entry {
  tournament: string;
  player: number;
}

function isEntry(data: unknown): data is Entry {
  const { tournament, player } = fields(data);
  return typeof tournament === 'string' && typeof player === 'number';
}

const stored = new Stored<Entry[]>('entries', {
  version: 1,
  backup: 'never',
  read: (data) => (Array.isArray(data) ? data.filter(isEntry) : []),
});

export function guestEntry(tournament: string): number | null {
  return stored.value.find((entry) => entry.tournament === tournament)?.player ?? null;
}

export function keepGuestEntry(tournament: string, player: number | null): void {
  const others = stored.value.filter((entry) => entry.tournament !== tournament);
  stored.value = player === null ? others : [{ tournament, player }, ...others].slice(0, KEPT);
}
