// Retakes the pictures in docs/images from one real game. It needs pngquant, which keeps them small.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Seat, View } from '../src/api/types';
import { square, test } from './support/fixtures';
import { myTurn, sit } from './support/games';
import type { Server } from './support/server';

const IMAGES = new URL('../../docs/images/', import.meta.url);

async function save(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  mkdirSync(IMAGES, { recursive: true });
  const small = execFileSync('pngquant', ['--speed', '1', '--strip', '-'], {
    input: await page.screenshot(),
  });
  writeFileSync(new URL(`${name}.png`, IMAGES), small);
}

/** Follows the coach's hints until `enough` holds or the game ends. */
async function playOn(server: Server, { id, token }: Seat, enough: (view: View) => boolean): Promise<View> {
  const call = (method: string, path: string, body?: unknown) =>
    server.call(method, `/games/${id}${path}`, body, token);
  let view: View = await call('GET', '');
  while (view.phase !== 'over' && !(view.turn === view.side && enough(view))) {
    if (view.turn !== view.side) view = await call('GET', `?wait=${view.version}`);
    else {
      const { ply, move } = await call('POST', '/hint', { ply: view.ply });
      view = await call('POST', '/moves', { ply, move });
    }
  }
  return view;
}

test('the pictures of the README', async ({ page, visitor, server }) => {
  test.setTimeout(600_000);
  const seat: Seat = await server.call('POST', '/games', { opponent: 'computer', level: 3 });
  const setup = await server.call('GET', '/setups/suggestion?seed=1');
  await server.call('PUT', `/games/${seat.id}/setup`, setup, seat.token);
  const view = await playOn(server, seat, ({ ply, moves }) => ply >= 60 && !!moves.at(-1)?.fight);

  // Selects the piece that has the most moves, to show where it can go.
  const reach = (from: string): number => view.legal.filter((move) => move.startsWith(`${from}-`)).length;
  const [freest] = view.pieces.map((piece) => piece.square).sort((a, b) => reach(b) - reach(a));
  const phone = await visitor({
    viewport: { width: 360, height: 648 },
    deviceScaleFactor: 1.5,
    colorScheme: 'dark',
  });
  for (const [screen, name] of [
    [page, 'game'],
    [phone, 'phone'],
  ] as const) {
    await sit(screen, seat);
    await myTurn(screen);
    await square(screen, freest).click();
    await save(screen, name);
  }
  await phone.close();

  const last = await playOn(server, seat, ({ ply }) => ply >= 300);
  if (last.phase !== 'over') await server.call('POST', `/games/${seat.id}/resign`, undefined, seat.token);
  await page.goto(`/replay/${seat.id}`);
  const points = page.getByRole('region', { name: 'Turning points' }).getByRole('button');
  await points.first().waitFor({ timeout: 300_000 });
  const mistakes = points.filter({ hasText: /Blunder|Mistake/ });
  await ((await mistakes.count()) > 0 ? mistakes : points).first().click();
  await save(page, 'review');
});
