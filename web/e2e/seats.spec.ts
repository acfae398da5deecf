// Getting a seat and keeping it: links, the lobby, names, and what comes before the first move.
import type { Locator, Page } from '@playwright/test';
import type { Seat, View } from '../src/api/types';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  square,
  tapMove,
  test,
} from './support/fixtures';
import { againstBot, button, labels, myTurn, seatTwo, sit, SKIRMISH } from './support/games';
import { loseReply } from './support/network';

const INVITATION = { opponent: 'friend', side: 'red', variant: 'barrage' };

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const ownFlag = (page: Page) => page.getByRole('gridcell', { name: /Flag/ });

/** Lets every `join` reach the server, and no reply come back, until the returned function is called. */
async function loseJoinReplies(page: Page): Promise<() => Promise<void>> {
  await page.route('**/join', async (route) => {
    await route.fetch();
    await route.abort();
  });
  return () => page.unrouteAll({ behavior: 'wait' });
}

test('a seat is not lost with the reply to Join, or to Move my seat here', async ({
  page,
  visitor,
  server,
}) => {
  const host: Seat = await server.call('POST', '/games', INVITATION);
  let mend = await loseJoinReplies(page);
  await page.goto(`/game/${host.id}#invite=${host.invite}`);
  await button(page, 'Join the game').click();
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
  await mend();
  await page.reload();
  await expect(ownFlag(page)).toHaveAccessibleName(/Blue/);

  const { invite } = await server.call('POST', `/games/${host.id}/transfer`, undefined, host.token);
  const link = `/game/${host.id}#seat=${invite}`;
  const phone = await visitor();
  mend = await loseJoinReplies(phone);
  await phone.goto(link);
  await button(phone, 'Move my seat here').click();
  await expect(phone.getByRole('alert')).toContainText('The server cannot be reached');
  await mend();
  await button(phone, 'Move my seat here').click();
  await expect(ownFlag(phone)).toHaveAccessibleName(/Red/);

  // The spent link opens the game where the seat is, and elsewhere says what to do.
  await phone.goto('/');
  await phone.goto(link);
  await expect(ownFlag(phone)).toHaveAccessibleName(/Red/);
  await expect(phone).not.toHaveURL(/#/);
  const other = await visitor();
  await other.goto(link);
  await button(other, 'Move my seat here').click();
  await expect(heading(other)).toHaveText('This link no longer moves a seat');
  await other.getByRole('link', { name: 'Watch the game' }).click();
  await expect(heading(other)).toHaveText('The armies are being set up');
});

test('whoever waits sees the other open games, and whoever is second to one is told', async ({
  page,
  visitor,
  server,
}) => {
  const open = (variant: string, name?: string): Promise<Seat> =>
    server.call('POST', '/games', { opponent: 'anyone', variant, name });
  const [host, late] = [await visitor(), await visitor()];
  const hosted = await open('barrage', 'Anna');
  await sit(host, hosted);
  await late.goto(`/game/${hosted.id}`);
  await expect(heading(late)).toHaveText('Anna invites you to a game');

  const own = await open('duel');
  await sit(page, own);
  await page.getByRole('link', { name: /Anna.*Barrage/ }).click();
  await button(page, 'Join the game').click();
  await expect(ownFlag(page)).toBeVisible();
  await expect.poll(() => server.call('GET', `/games/${own.id}`).catch(String)).toContain('game-not-found');

  await expect(heading(late)).toHaveText('Someone else was first');
  await expectAccessible(late);
});

test('two who wait with the same terms are paired once both are there, and keep their setups', async ({
  page,
  visitor,
  server,
}) => {
  const terms = { opponent: 'anyone', variant: 'barrage', rules: 'basic' };
  const army = async (player: Page): Promise<string[]> =>
    Object.values(await labels(player))
      .map((label) => label.replace(/^\w+, (Red|Blue)?/, ''))
      .slice(60);

  await sit(page, await server.call('POST', '/games', terms));
  await expect(ownFlag(page)).toBeVisible();
  const [address, first] = [page.url(), await army(page)];
  await page.goto('/about');
  await expect
    .poll(async () => (await server.call('GET', '/lobby')).games.filter((game) => address.endsWith(game.id)))
    .toEqual([]);
  const other = await visitor();
  await sit(other, await server.call('POST', '/games', terms));
  await expect(ownFlag(other)).toBeVisible();
  const second = await army(other);
  expect(other.url()).not.toBe(address);

  await page.goto(address);
  for (const [player, arranged] of [
    [page, first],
    [other, second],
  ] as const) {
    await expect(heading(player)).toHaveText('Set up your army');
    await expect.poll(() => army(player)).toEqual(arranged);
    await button(player, 'I am ready').click();
  }
  await expect(other.getByTestId('status')).toBeVisible();
  expect(other.url()).toBe(page.url());
});

test('a friend who is sent the address bar is told what to ask for, and no clock runs until the host is back', async ({
  page,
  visitor,
  server,
}) => {
  const host: Seat = await server.call('POST', '/games', { ...INVITATION, clock: { minutes: 5 } });
  await page.clock.install();
  await page.goto(`/game/${host.id}`);
  await expect(page.getByText('ask your friend for the invitation link')).toBeVisible();
  await expect(page.getByTestId('player-red')).toContainText('Offline');

  await page.goto(`/game/${host.id}#invite=${host.invite}`);
  await button(page, 'Join the game').click();
  const note = page.getByText('The clocks start once both players are here.');
  await expect(note).toBeVisible();
  await page.clock.fastForward(5000);
  await expect(page.getByRole('timer')).toHaveText(['10:00', '10:00']);

  await sit(await visitor(), host);
  await expect(note).toBeHidden();
  await expect(page.getByRole('timer').first()).toHaveText(/^9:/);
});

test('Share is there during setup, and never reopens on the private link', async ({ page, server }) => {
  await sit(page, await server.call('POST', '/games', INVITATION));
  await button(page, 'Share').click();
  await expect(page.getByRole('radio', { name: 'Invitation' })).toBeChecked();
  await page.getByRole('radio', { name: 'My other device' }).check();
  await page.keyboard.press('Escape');
  await button(page, 'Share').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Get a link for this computer only' }).click();
  await expect(dialog.getByLabel('Link', { exact: true })).toHaveValue(/#invite=/);
});

test('until the first move a game can be called off, and the other player is told', async ({
  page,
  visitor,
  server,
}) => {
  const other = await visitor();
  const { red, blue } = await seatTwo(server);
  await Promise.all([sit(page, red), sit(other, blue)]);
  await expect(ownFlag(other)).toBeVisible();
  await button(page, 'Cancel the game').click();
  await button(page, 'Call off').click();
  await expect(button(page, 'Play the computer')).toBeVisible();
  await expect(heading(other)).toHaveText('This game was called off');

  const phone = await visitor({ viewport: PHONE });
  const game = await againstBot(server, phone);
  await expect(button(phone, 'Call off')).toBeVisible();
  await expectNoSidewaysScroll(phone);
  await tapMove(phone, 'e4-e5');
  await expect.poll(async () => (await game.view()).ply).toBe(1);
  await expect(button(phone, 'Call off')).toBeHidden();
});

test('a game is called off even when the reply is lost', async ({ page, server }) => {
  await sit(page, await server.call('POST', '/games', { opponent: 'local' }));
  await button(page, 'Show my army').click();
  await loseReply(page, '**/api/games/*');
  await button(page, 'Cancel the game').click();
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
  await button(page, 'Cancel the game').click();
  await expect(button(page, 'Play the computer')).toBeVisible();
});

test('a host who moves their seat can still invite, and on a phone Join is in sight', async ({
  page,
  visitor,
  server,
}) => {
  async function linkIn(place: Locator): Promise<string> {
    await place.getByRole('button', { name: 'Get a link for this computer only' }).click();
    return place.getByLabel('Link', { exact: true }).inputValue();
  }

  await sit(page, await server.call('POST', '/games', INVITATION));
  await button(page, 'Share').click();
  await page.getByRole('radio', { name: 'My other device' }).check();
  const host = await visitor();
  await host.goto(await linkIn(page.getByRole('dialog')));
  await button(host, 'Move my seat here').click();

  const friend = await visitor({ viewport: PHONE });
  await friend.goto(await linkIn(host.getByRole('main')));
  await expect(button(friend, 'Join the game')).toBeInViewport({ ratio: 0.99 });
  await button(friend, 'Join the game').click();
  await expect(ownFlag(friend)).toHaveAccessibleName(/Blue/);
  await expect(ownFlag(host)).toHaveAccessibleName(/Red/);
});

test('a setup that was never played stays private', async ({ page, visitor, server }) => {
  const game = await againstBot(server, page);
  const spectator = await visitor();
  await spectator.goto(`/game/${game.id}`);
  await game.act('resign');
  for (const [viewer, own] of [
    [page, 8],
    [spectator, 0],
  ] as const) {
    await expect(viewer.getByTestId('ending')).toContainText('Blue resigned.');
    await expect(viewer.getByRole('gridcell', { name: /: (?!unknown)/ })).toHaveCount(own);
    await expect(viewer.getByTestId('ending')).not.toContainText(/Review|Save record|Both setups/);
  }
});

test('changes after "I am ready" are not dropped in silence', async ({ page, server }) => {
  const { red, blue } = await seatTwo(server);
  const send = (setup: string, token: string) =>
    server.call('PUT', `/games/${red.id}/setup`, { setup }, token);
  await send(SKIRMISH.redSetup, red.token);
  await sit(page, red);
  await button(page, 'Mirror').click();
  await button(page, 'Drop the changes').click();
  await expect(square(page, 'f1')).toHaveAccessibleName(/Flag/);
  await button(page, 'Mirror').click();
  await expect(page.getByText('These changes are not sent yet.')).toBeVisible();

  await send(SKIRMISH.blueSetup, blue.token);
  await myTurn(page);
  const note = page.getByText('without your later changes');
  await expect(note).toBeVisible();
  await tapMove(page, 'e4-e5');
  await expect(note).toBeHidden();
});

test('a game of days a move shows its deadline, on the board and on the home page', async ({
  visitor,
  server,
}) => {
  const page = await visitor({ timezoneId: 'UTC', locale: 'en-GB' });
  const game = await againstBot(server, page, { clock: { days: 3 } });
  const day = new Date((await game.view()).deadline!).getUTCDate();
  await expect(page.getByText(new RegExp(`^Move by \\w+,? ${day} \\w+, \\d+:\\d\\d$`))).toBeVisible();
  await page.goto('/');
  await expect(page.getByRole('link', { name: new RegExp(`Bo.*until \\w+,? ${day} `) })).toBeVisible();
});

test('a remembered name that is too long or half invisible blocks nothing', async ({ visitor, server }) => {
  const page = await visitor({ viewport: PHONE });
  await page.addInitScript(
    (name) => {
      localStorage['vaandel.settings'] = JSON.stringify({ version: 1, data: { name } });
    },
    `\u202e\u200b${'W'.repeat(60)}`,
  );
  await page.goto('/');
  await button(page, 'Play the computer').click();
  await expect(ownFlag(page)).toBeVisible();
  const view: View = await server.call('GET', `/games/${page.url().split('/').at(-1)}`);
  expect(view.players.red.name).toBe('W'.repeat(40));

  const host: Seat = await server.call('POST', '/games', { ...INVITATION, name: 'W'.repeat(40) });
  await page.goto(`/game/${host.id}#invite=${host.invite}`);
  await expect(page.getByLabel('Your name')).toHaveAttribute('maxlength', '40');
  await expectNoSidewaysScroll(page);
});
