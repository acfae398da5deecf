import type { Page } from '@playwright/test';
import type { NewGame, Seat, View } from '../../src/api/types';
import { distance, endsOf } from '../../src/board/geometry';
import { expect, square } from './fixtures';
import type { Server } from './server';
import { StaticSite } from './static-site';

/** A short Barrage game. Squares are in the tray's order: marshal, general, miner, scouts, spy, bomb, flag. */
export const SKIRMISH = {
  red: ['e4', 'f4', 'a3', 'a4', 'j4', 'i4', 'e1', 'f1'],
  blue: ['e7', 'f7', 'c8', 'j7', 'h8', 'i7', 'a7', 'a8'],
  redSetup: '2...X9..12/3........./........../....BF....',
  blueSetup: '21..9X...B/..2....3.F/........../..........',
  moves: 'a4-a7 j7-j4 a3-a4 i7-i6 a4-a5 i6-i5 a5-a6 f7-f6 a6-a7 f6-f5 a7-a8'.split(' '),
};

export function status(page: Page) {
  return page.getByTestId('status');
}

export function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

export async function myTurn(page: Page): Promise<void> {
  await expect(status(page).getByRole('heading')).toHaveText('Your move');
}

/** Opens a game as the holder of `seat`. */
export async function sit(page: Page, seat: Seat, origin = ''): Promise<void> {
  await page.addInitScript(
    (data) => {
      // Once only, so that a reload shows what the page itself kept.
      if (!sessionStorage.seated) localStorage['vaandel.seats'] = JSON.stringify({ version: 1, data });
      sessionStorage.seated = true;
    },
    [seat],
  );
  await page.goto(`${origin}/game/${seat.id}`);
}

/** Both seats of a new game between friends, before either has set up. */
export async function seatTwo(
  server: Server | StaticSite,
  terms: Partial<NewGame> = {},
): Promise<{ red: Seat; blue: Seat }> {
  if (server instanceof StaticSite) {
    // A game at one screen, of which the page is given only one seat.
    const game = { opponent: 'local', variant: 'barrage', other_name: 'Bo', ...terms };
    const { id, token, other_token }: Seat = await server.call('POST', '/games', game);
    return { red: { id, side: 'red', token }, blue: { id, side: 'blue', token: other_token! } };
  }
  const red: Seat = await server.call('POST', '/games', {
    opponent: 'friend',
    side: 'red',
    variant: 'barrage',
    ...terms,
  });
  const blue: Seat = await server.call('POST', `/games/${red.id}/join`, { invite: red.invite, name: 'Bo' });
  return { red, blue };
}

/** A game between two people, with the page as Red and Blue played through the API. */
export async function againstBot(
  server: Server | StaticSite,
  page: Page,
  terms: Partial<NewGame> = {},
  setups = SKIRMISH,
) {
  const { red, blue } = await seatTwo(server, terms);
  const path = `/games/${red.id}`;
  await server.call('PUT', `${path}/setup`, { setup: setups.redSetup }, red.token);
  await server.call('PUT', `${path}/setup`, { setup: setups.blueSetup }, blue.token);
  await sit(page, red, server.pageUrl);
  await myTurn(page);

  const view = (): Promise<View> => server.call('GET', path);
  const act = (action: string, body?: unknown) => server.call('POST', `${path}/${action}`, body, blue.token);
  async function reply(move: string): Promise<void> {
    await expect.poll(async () => (await view()).turn, { intervals: [50] }).toBe('blue');
    await act('moves', { ply: (await view()).ply, move });
  }
  return { id: red.id, red, blue, view, act, reply };
}

/** Storms the nearest piece that has not moved, which soon costs either our army or their flag. */
export function recklessMove(view: View): string {
  const enemies = view.pieces.filter((piece) => piece.side !== view.side);
  const targets = enemies.filter((piece) => !piece.moved);
  const lanes = ['a', 'b', 'e', 'f', 'i', 'j'];
  function cost(move: string): number {
    const [from, to] = endsOf(move);
    if (enemies.some((piece) => piece.square === to)) return -100;
    const way = (place: string): number => {
      const detour = Number(place.slice(1)) <= 4 && !lanes.includes(place[0]) ? 3 : 0;
      return detour + Math.min(...targets.map((piece) => distance(place, piece.square)));
    };
    return way(to) + 10 * Math.sign(way(to) - way(from));
  }
  return view.legal.map((move) => ({ move, cost: cost(move) })).sort((a, b) => a.cost - b.cost)[0].move;
}

/** Clears the board and places the army from the tray. */
export async function arrange(page: Page, squares: string[]): Promise<void> {
  await expect(page.getByRole('gridcell', { name: /Flag/ })).toBeVisible();
  await button(page, 'Clear').click();
  for (const name of squares) await square(page, name).click();
}

export async function dragMove(page: Page, move: string): Promise<void> {
  const [from, to] = move.split('-');
  await square(page, from).dragTo(square(page, to));
}

/** What every square says to a screen reader, by square. */
export function labels(page: Page): Promise<Record<string, string>> {
  return page
    .locator('[data-square]')
    .evaluateAll((cells) => Object.fromEntries(cells.map((cell) => [cell.dataset.square, cell.ariaLabel])));
}
