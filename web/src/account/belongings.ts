// Whose things this browser shows, as members come and go.
import { isSame } from '../storage/merge';
import { forgetSeats, seats } from '../storage/seats';
import { clearTabValues } from '../storage/stored.svelte';
import { isAccounts } from './claim';
import { DOCUMENTS, KINDS, snapshot, storedAs, unsent, valueIn } from './documents';
import { bases, claimed, parcels, type Parcel } from './ledger';
import { departure, member, setMember, type Member } from './session.svelte';

const GUEST = 'guest';
const SYNCED = Object.values(DOCUMENTS).flat();
const BELONGINGS = [...SYNCED, 'seats'];

let hasMovedOut = false;

/** Whether the last member to leave did so from this tab. Asking resets it. */
export function leftFromHere(): boolean {
  const answer = hasMovedOut;
  hasMovedOut = false;
  return answer;
}

function clear(names: readonly string[]): void {
  clearTabValues();
  for (const name of names) storedAs(name).clear();
}

function setAside(owner: string, parcel: Parcel | undefined): void {
  parcels.value = { ...parcels.value, [owner]: parcel };
}

function takeBack(owner: string): void {
  const parcel = parcels.value[owner];
  if (!parcel) return;
  for (const name of BELONGINGS.filter((name) => name in parcel.values)) {
    const stored = storedAs(name);
    const kept = valueIn(parcel.values, name) ?? stored.blank;
    stored.value = isSame(stored.value, stored.blank) ? kept : stored.merged(kept, stored.value);
  }
  bases.value = parcel.bases;
  parcels.value = Object.fromEntries(Object.entries(parcels.value).filter(([other]) => other !== owner));
}

/** Whether a guest has left anything here that could go along into an account. */
export function holdsAnything(): boolean {
  return BELONGINGS.some((name) => !isSame(storedAs(name).value, storedAs(name).blank));
}

/** Makes this browser the member's. What it held comes along, or else is back when they leave. */
export function moveIn(newcomer: Member, bringAlong: boolean): void {
  if (member()?.id !== newcomer.id) {
    if (member()) moveOut({ keepUnsent: true });
    if (!bringAlong) {
      setAside(GUEST, { values: snapshot(BELONGINGS), bases: {} });
      clear(BELONGINGS);
    }
    bases.clear();
    departure.clear();
    takeBack(newcomer.id);
  }
  setMember(newcomer);
}

/** Clears the member out of this browser. With `keepUnsent`, what the account lacks waits unseen for their return. */
export function moveOut({ keepUnsent = false } = {}): void {
  const leaver = member();
  if (!leaver) return;
  const kinds = keepUnsent ? KINDS.filter((kind) => unsent(kind).length > 0) : [];
  const parcel = {
    values: snapshot(kinds.flatMap((kind) => DOCUMENTS[kind])),
    bases: Object.fromEntries(kinds.map((kind) => [kind, bases.value[kind]])),
  };
  hasMovedOut = true;
  // First, so that no other tab takes the clearing for the member's own removals.
  setMember(null);
  bases.clear();
  forgetSeats(seats().filter(isAccounts));
  claimed.clear();
  clear([...SYNCED, 'player', 'new-game']);
  if (kinds.length > 0) setAside(leaver.id, parcel);
  takeBack(GUEST);
}
