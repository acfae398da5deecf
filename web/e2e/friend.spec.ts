import type { Locator } from '@playwright/test';
import { expect, expectAccessible, PHONE, square, tapMove, test } from './support/fixtures';
import {
  againstBot,
  arrange,
  button,
  dragMove,
  labels,
  myTurn,
  sit,
  SKIRMISH,
  status,
} from './support/games';
import { Server } from './support/server';

test('two browsers play to the end, through a reload and a server restart', async ({
  page,
  visitor,
  server,
}) => {
  const [red, blue] = [page, await visitor({ viewport: PHONE, hasTouch: true })];
  await red.goto('/');
  await red.getByRole('radio', { name: 'A friend' }).check();
  await red.getByLabel('Your name').fill('<b>Anna</b>');
  await red.getByRole('radio', { name: '30+10' }).check();
  await red.locator('summary').click();
  await red.getByRole('radio', { name: 'Barrage' }).check();
  await red.getByRole('radio', { name: 'Red' }).check();
  await button(red, 'Play a friend').click();

  await expect(red.getByText('Other devices cannot reach this server')).toBeVisible();
  await expect(red.getByLabel('Link', { exact: true })).toBeHidden();
  await button(red, 'Get a link for this computer only').click();
  const link = await red.getByLabel('Link', { exact: true }).inputValue();

  await blue.goto(link);
  await expect(blue.getByRole('heading', { level: 1 })).toHaveText('<b>Anna</b> invites you to a game');
  await expect(blue.getByText('Tournament rules')).toBeVisible();
  await expectAccessible(blue);
  await blue.getByLabel('Your name').fill('Bo');
  await button(blue, 'Join the game').click();

  await expect(red.getByTestId('player-blue')).toContainText('Setting up');
  await Promise.all([arrange(red, SKIRMISH.red), arrange(blue, SKIRMISH.blue)]);
  await button(blue, 'I am ready').click();
  await expect(red.getByTestId('player-blue')).toContainText('Ready');
  await button(red, 'I am ready').click();

  for (const [ply, move] of SKIRMISH.moves.entries()) {
    if (ply === 3) await blue.reload();
    await myTurn(ply % 2 ? blue : red);
    if (ply === 6) {
      await server.kill();
      await expect(status(blue)).toContainText('Reconnecting');
    }
    if (ply % 2 === 0) await dragMove(red, move);
    else for (const name of move.split('-')) await square(blue, name).tap();
    // The move made while the server was down must arrive once it is back.
    if (ply === 6) await server.start();
  }
  await expect(red.getByTestId('ending')).toContainText('You win');
  await expect(blue.getByTestId('ending')).toContainText('Red took the flag.');

  await button(red, 'Rematch').click();
  await button(blue, 'Accept').click();
  await expect(red.getByRole('gridcell', { name: /Blue: Flag/ })).toBeVisible();
  await expect(blue.getByRole('gridcell', { name: /Red: Flag/ })).toBeVisible();

  const late = await visitor();
  await late.goto(link);
  await expect(late.getByRole('heading', { level: 1 })).toHaveText('This invitation has been used');
});

test('a spectator sees only what both know, and a private link moves the seat', async ({
  page,
  visitor,
  server,
}) => {
  const game = await againstBot(server, page);
  const other = await visitor();
  await other.goto(`/game/${game.id}`);
  await tapMove(page, 'a4-a7');
  await expect(square(other, 'a7')).toHaveAccessibleName(/Blue: Bomb/);
  const pieces = Object.values(await labels(other)).filter((label) => label.includes(':'));
  expect(pieces.filter((label) => !label.includes('unknown'))).toHaveLength(1);

  await button(page, 'Share').click();
  await page.getByRole('radio', { name: 'My other device' }).check();
  await button(page, 'Get a link for this computer only').click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#seat=/);
  await expectAccessible(page);
  await other.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await button(other, 'Move my seat here').click();
  await expect(square(other, 'f1')).toHaveAccessibleName(/Red: Flag/);
  await expect(page.getByText('Your seat has moved to another device.')).toBeVisible();
  await button(page, 'Watch the game').click();
  await expect(square(page, 'f1')).toHaveAccessibleName(/Red: unknown/);
});

test('playing anyone: an empty lobby, no game against oneself, and pairing', async ({ page, visitor }) => {
  async function seek(): Promise<void> {
    await page.goto('/');
    await page.getByRole('radio', { name: 'Anyone' }).check();
    await expect(page.getByText('Nobody is waiting right now.')).toBeVisible();
    await button(page, 'Play anyone').click();
    await expect(page.getByText('Nobody else is waiting')).toBeVisible();
  }
  await seek();
  await expectAccessible(page);
  await button(page, 'Play the computer instead').click();
  await expect(button(page, 'Start the battle')).toBeVisible();
  await seek();
  await seek();

  const other = await visitor();
  await other.goto('/');
  await other.getByRole('radio', { name: 'Anyone' }).check();
  await other.getByRole('link', { name: /A player.*Tournament rules/ }).click();
  await button(other, 'Join the game').click();
  await expect(page.getByRole('timer')).toHaveCount(2);
  await expect(other).toHaveURL(page.url());
});

test('a reachable server gives a link with a QR code, and a win can be claimed from who has gone', async ({
  page,
}) => {
  const server = await new Server(['--claim-after', '1']).start();
  try {
    // Stands in for a server on the home network; a test should not open a port to one.
    await page.route('**/api/server', async (route) => {
      const json = {
        ...(await (await route.fetch()).json()),
        loopback_only: false,
        share_url: 'http://192.0.2.7:1815',
      };
      await route.fulfill({ json });
    });
    await page.goto(server.pageUrl);
    await page.getByRole('radio', { name: 'A friend' }).check();
    await button(page, 'Play a friend').click();
    await expect(page.getByLabel('Link', { exact: true })).toHaveValue(
      /^http:\/\/192\.0\.2\.7:1815\/game\/\w+#invite=/,
    );
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
    await button(page, 'Cancel the game').click();
    await expect(button(page, 'Play the computer')).toBeVisible();

    await againstBot(server, page, { clock: { minutes: 30 } });
    await expect(page.getByTestId('player-blue')).toContainText('Offline');
    await button(page, 'Claim the win').click();
    await expect(page.getByTestId('ending')).toContainText('Blue left the game.');
  } finally {
    await server.remove();
  }
});

test('a clock that runs low gives a warning', async ({ page, server }) => {
  await page.clock.install();
  await againstBot(server, page, { clock: { minutes: 30 } });
  await expect(page.getByTestId('player-blue').getByRole('timer')).toHaveText('30:00');
  await expect(page.getByRole('log')).not.toContainText('seconds left');
  await page.clock.fastForward('29:40');
  await expect(page.getByRole('log')).toContainText('Less than 30 seconds left.');
});

test('draw offers can be declined and accepted', async ({ page, server }) => {
  const game = await againstBot(server, page);
  await button(page, 'Draw').click();
  await button(page, 'Offer a draw').click();
  await expect(page.getByText('You have offered a draw.')).toBeVisible();
  await game.act('draw', { action: 'decline' });
  await expect(page.getByText('Bo declines the draw.')).toBeVisible();
  await game.act('draw', { action: 'offer' });
  await button(page, 'Accept').click();
  await expect(page.getByTestId('ending')).toContainText('Both players agreed to a draw.');
});

test('after five declined offers, the Draw button says why not', async ({ page, server }) => {
  const game = await againstBot(server, page);
  const offer = () => server.call('POST', `/games/${game.id}/draw`, { action: 'offer' }, game.red.token);
  const turns = ['a4-b4 e7-e6', 'b4-b3 f7-f6', 'b3-b2 i7-i6', 'b2-b1 h8-h9', 'b1-c1 c8-c9'];
  for (const [index, [mine, theirs]] of turns.map((turn) => turn.split(' ')).entries()) {
    await offer();
    await game.act('draw', { action: 'decline' });
    await server.call('POST', `/games/${game.id}/moves`, { ply: 2 * index, move: mine }, game.red.token);
    await game.reply(theirs);
  }
  await expect(page.locator('.ply')).toHaveCount(10);
  await myTurn(page);
  await button(page, 'Draw').click();
  await expect(page.getByText('You have made too many offers')).toBeVisible();
});

test('on a phone a rematch offer is in sight, and one can be repeated or withdrawn', async ({
  visitor,
  server,
}) => {
  const [page, other] = [await visitor({ viewport: PHONE }), await visitor()];
  const game = await againstBot(server, page);
  await sit(other, game.blue);
  await game.act('resign');
  await button(other, 'Rematch').click();
  await expect(button(page, 'Decline')).toBeInViewport({ ratio: 0.99 });
  await button(page, 'Decline').click();
  await expect(other.getByText('does not want a rematch')).toBeVisible();

  await button(other, 'Rematch').click();
  await expect(button(page, 'Accept')).toBeVisible();
  await button(other, 'Withdraw').click();
  await expect(button(page, 'Accept')).toBeHidden();
  await expect(button(other, 'Rematch')).toBeVisible();
});

test('on a phone a double tap neither resigns nor answers a declined rematch with an offer', async ({
  visitor,
  server,
}) => {
  const page = await visitor({ viewport: PHONE, hasTouch: true });
  await page.clock.install({ time: 0 });
  const game = await againstBot(server, page);
  await page.clock.pauseAt(3_600_000);
  const sent: string[] = [];
  page.on('request', (request) => sent.push(...(request.url().match(/resign|rematch/) ?? [])));

  /** Taps one button, and at once the one that comes in its stead, wherever the layout puts it. */
  async function doubleTap(first: Locator, second: Locator): Promise<void> {
    await page.clock.runFor(1000);
    await first.tap();
    const { x, y, width, height } = (await second.boundingBox())!;
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.runFor(1000);
  }

  const confirm = page.getByRole('dialog').getByRole('button', { name: 'Resign' });
  await doubleTap(button(page, 'Resign'), confirm);
  expect(sent).toEqual([]);
  await confirm.tap();
  await expect(page.getByTestId('ending')).toContainText('Red resigned.');

  await game.act('rematch', { action: 'offer' });
  await expect(button(page, 'Decline')).toBeVisible();
  await doubleTap(button(page, 'Decline'), button(page, 'Rematch'));
  expect(sent).toEqual(['resign', 'rematch']);
  await button(page, 'Rematch').tap();
  await expect(button(page, 'Withdraw')).toBeVisible();
});
