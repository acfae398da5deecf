import { router } from '../app/router.svelte';
import { keepSeat, seatAt, seats } from '../storage/seats';
import { settings } from '../storage/settings';
import { Stored } from '../storage/stored.svelte';
import { request } from './client';
import { newKey } from './keys';
import { cleanName } from './names';
import type { MyGames, NewGame, Rank, Seat, ServerInfo, SetupText, Summary, Variant } from './types';

/** Seats in one request for summaries, which keeps its body small. */
const BATCH = 100;

const playerKey = new Stored<string>('player', {
  version: 1,
  read: (data) => (typeof data === 'string' ? data : ''),
});

let nameLimit: number | undefined;

/** Who this browser is, as far as a server needs to know: never to pair it with itself, and to let it repeat a `join`. */
function player(): string {
  return (playerKey.value ||= newKey());
}

/** The most characters that this server takes in a name. */
export async function longestName(): Promise<number> {
  return (nameLimit ??= (await serverInfo()).max_name_length);
}

/** A name that the server cannot refuse, since a remembered one is sent from screens that have no field for it. */
async function fitName(name = ''): Promise<string | undefined> {
  return (name && cleanName(name, await longestName())) || undefined;
}

/** Makes a game, keeps its seat and opens it. One who has left meanwhile finds it on the home screen. */
export function startGame(game: NewGame): Promise<void> {
  return router.goAfter(makeGame(game).then(({ id }) => `/game/${id}`));
}

async function makeGame(game: NewGame): Promise<Seat> {
  const names = {
    name: await fitName(game.name ?? settings().name),
    other_name: await fitName(game.other_name),
  };
  const seat = await request<Seat>('POST', '/games', { body: { player: player(), ...game, ...names } });
  keepSeat(seat);
  return seat;
}

export async function joinGame(id: string, invite?: string, rated?: boolean): Promise<Seat> {
  const body = { name: await fitName(settings().name), player: player(), invite, rated: rated || undefined };
  return request('POST', `/games/${id}/join`, { body });
}

/** Takes this browser's games out of the lobby. One that is missed expires by itself. */
export async function withdrawOpenGames(): Promise<void> {
  for (const { id, phase, terms } of await myGames(BATCH).catch(() => [])) {
    if (phase !== 'waiting' || terms.opponent !== 'anyone') continue;
    await request('DELETE', `/games/${id}`, { token: seatAt(id)?.token }).catch(() => {});
  }
}

/** Takes up a game of the account's, or one that was made on this personal server from another port or browser. */
export async function resumeGame(id: string): Promise<void> {
  keepSeat(await request<Seat>('POST', `/games/${id}/resume`));
}

/** This browser's games among its `most` newest seats, last changed first. */
export function myGames(most = Infinity): Promise<Summary[]> {
  return summariesOf(seats().slice(0, most));
}

/** The games that these seats are in, and on a personal site all its own. */
export async function summariesOf(held: readonly Seat[]): Promise<Summary[]> {
  const keys = held.map(({ id, token }) => ({ id, token }));
  const games = new Map<string, Summary>();
  do {
    const reply = await request<MyGames>('POST', '/my-games', { body: { seats: keys.splice(0, BATCH) } });
    for (const game of reply.games) if (!games.get(game.id)?.held) games.set(game.id, game);
  } while (keys.length > 0);
  return [...games.values()].sort((a, b) => b.updated_at - a.updated_at);
}

export async function suggestSetup(variant: Variant, leftOut: readonly Rank[] = []): Promise<string> {
  const odds = leftOut.length > 0 ? `&left_out=${leftOut.join('')}` : '';
  return (await request<SetupText>('GET', `/setups/suggestion?variant=${variant}${odds}`)).setup;
}

export function serverInfo(): Promise<ServerInfo> {
  return request('GET', '/server');
}
