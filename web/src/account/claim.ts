import { request } from '../api/client';
import { summariesOf } from '../api/games';
import type { Claimed } from '../api/member-types';
import type { Seat } from '../api/types';
import { ACCOUNT_TOKEN, addSeats, seatAt, seats, tokensOf } from '../storage/seats';
import { claimed } from './ledger';
import { member } from './session.svelte';

/** With two tokens for a game at one screen, as many as one request takes. */
const BATCH = 100;

/** The tokens that this page has offered in vain, with to whom: those of other sites, for one. */
const refused = new Set<string>();

export function isAccounts({ id, token }: Seat): boolean {
  return token === ACCOUNT_TOKEN || claimed.value.includes(id);
}

/** This browser's seats that the account may yet take over; reactive. */
export function unclaimed(): Seat[] {
  return seats().filter((seat) => !isAccounts(seat) && !refused.has(member()?.id + seat.token));
}

export async function claimSeats(): Promise<void> {
  const owner = member()?.id;
  if (!owner || unclaimed().length === 0) return;
  // A guest who plays the member from this very browser keeps their seat.
  for (const { id, side, players } of await summariesOf([])) {
    const seat = seatAt(id);
    if (seat && !seat.other_token && seat.side !== side && players[side].member)
      refused.add(owner + seat.token);
  }

  const waiting = unclaimed();
  while (member()?.id === owner && waiting.length > 0) {
    const batch = waiting.splice(0, BATCH);
    const keys = batch.flatMap((seat) => tokensOf(seat).map((token) => ({ id: seat.id, token })));
    const reply = await request<Claimed>('POST', '/account/seats', { body: { seats: keys } });
    if (member()?.id !== owner) return;

    const taken = batch.filter(({ id }) => reply.claimed.includes(id));
    for (const seat of batch) if (!taken.includes(seat)) refused.add(owner + seat.token);
    // At one screen the tokens stay, to say which side acts.
    claimed.value = [...claimed.value, ...taken.filter((seat) => seat.other_token).map(({ id }) => id)];
    const single = taken.filter((seat) => !seat.other_token);
    addSeats(
      single.map((seat) => ({ ...seat, token: ACCOUNT_TOKEN })),
      () => true,
    );
  }
}
