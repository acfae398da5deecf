// A line that fails, and a server that goes back in time.
import type { Page } from '@playwright/test';
import type { Seat } from '../src/api/types';
import { expect, square, tapMove, test } from './support/fixtures';
import { againstBot, button, myTurn, sit, SKIRMISH, status } from './support/games';
import type { Server } from './support/server';

async function atOneScreen(server: Server, page: Page): Promise<void> {
  const start = { red_setup: SKIRMISH.redSetup, blue_setup: SKIRMISH.blueSetup };
  const seat: Seat = await server.call('POST', '/games', { opponent: 'local', variant: 'barrage', start });
  await sit(page, seat);
  await button(page, 'Show my army').click();
}

test('a move outlasts a long cut, and "Reconnecting" ends with it', async ({ page, server }) => {
  await page.clock.install();
  await atOneScreen(server, page);
  let tries = 0;
  await page.route('**/moves?*', (route) => (tries++, route.abort()));
  await tapMove(page, 'e4-e5');
  await expect(status(page)).toContainText('Your move will be sent as soon as the connection is back.');
  while (tries < 30) await page.clock.fastForward(1000);
  await expect(status(page)).toContainText('Reconnecting');

  await page.unrouteAll();
  await expect(button(page, 'Show my army')).toBeVisible();
  await expect(status(page).getByRole('heading')).toHaveText('Blue to move');
  await expect(page.locator('.ply')).toHaveText('e4-e5');
});

test('a line that has gone silent shows within 15 seconds, and a live one does not', async ({
  page,
  server,
}) => {
  let silent = false;
  let pings = 0;
  await page.routeWebSocket(/\/live$/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (silent) return;
      socket.send(message);
      if (JSON.parse(String(message)).type === 'ping') pings++;
    });
  });
  await page.clock.install();
  await againstBot(server, page);
  await expect.poll(() => pings).toBeGreaterThan(1);
  await expect(page.getByRole('log')).not.toContainText('Reconnecting');

  silent = true;
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 15_000);
  await expect(status(page)).toContainText('Reconnecting');
  silent = false;
  await page.clock.resume();
  await myTurn(page);
});

test('after a restore from a backup, open tabs go back with the server and play on', async ({
  page,
  visitor,
  server,
}) => {
  const game = await againstBot(server, page);
  const shared = await visitor();
  await atOneScreen(server, shared);
  await expect(square(shared, 'f1')).toHaveAccessibleName(/Flag/);
  const restore = await server.backUp();

  for (const [mine, theirs] of [
    ['e4-e5', 'f7-f6'],
    ['a4-a5', 'i7-i6'],
  ]) {
    await tapMove(page, mine);
    await game.reply(theirs);
    await myTurn(page);
  }
  await tapMove(shared, 'e4-e5');
  await button(shared, 'Show my army').click();
  await expect(square(shared, 'a8')).toHaveAccessibleName(/Flag/);
  await restore();

  await expect(page.getByText('The server has gone back')).toBeVisible();
  await myTurn(page);
  await tapMove(page, 'j4-j5');
  await game.reply('e7-e6');
  await expect(page.locator('.ply')).toHaveText(['j4-j5', 'e7-e6']);

  await tapMove(shared, 'f7-f6');
  await expect(shared.getByText('Only Red may look now.')).toBeVisible();
  await button(shared, 'Show my army').click();
  await tapMove(shared, 'f4-f5');
  await expect(shared.locator('.ply')).toHaveText('f4-f5');
});
