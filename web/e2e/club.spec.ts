import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, tapMove, test } from './support/fixtures';
import { button, myTurn, SKIRMISH } from './support/games';
import { signIn, signUp, PASSWORD } from './support/members';
import { loseReply } from './support/network';

const link = (page, name) => page.getByRole('link', { name, exact: true });

test(
  'two members play a rated game from a challenge',
  { tag: '@server' },
  async ({ page, visitor, server }) => {
    const [ada, bram] = [await signUp(server, 'Ada'), await signUp(server, 'Bram')];
    const phone = await visitor({ viewport: PHONE, hasTouch: true, locale: 'de' });
    await signIn(phone, 'Bram', '/rules');
    await signIn(page, 'Ada');

    await button(page, 'Challenge: Bram').click();
    await page.getByText('Army, colour and rules').click();
    await page.getByRole('radio', { name: 'Barrage' }).check();
    await page.getByRole('radio', { name: 'Red' }).check();
    await page.getByRole('switch', { name: /^Odds/ }).check();
    await page.getByRole('switch', { name: /^Rated/ }).check();
    await expect(page.getByRole('switch', { name: /^Odds/ })).toHaveCount(0);
    await loseReply(page, '**/api/challenges');
    await button(page, 'Send the challenge').click();
    await expect(page.getByRole('alert')).toContainText('cannot be reached');
    await button(page, 'Send the challenge').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByTestId('challenge')).toHaveText(/Waiting for Bram/);
    await expectAccessible(page);

    await expect(phone.getByTestId('challenge')).toHaveText(/Ada fordert dich heraus\s+Gewertet · Barrage/);
    await button(phone, 'Annehmen').dblclick();
    await page.waitForURL(/\/game\//);
    await expect(phone).toHaveURL(page.url());
    const path = new URL(page.url()).pathname.replace('game', 'games');

    // Each reads a phrase in their own language, until they mute them.
    await button(page, 'Say').click();
    await button(page, 'Good luck!').click();
    await expect(phone.getByTestId('player-red')).toContainText('Viel Glück!');
    await server.call('PUT', `${path}/setup`, { setup: SKIRMISH.redSetup }, ada);
    await server.call('PUT', `${path}/setup`, { setup: SKIRMISH.blueSetup }, bram);
    await myTurn(page);
    await expect(page.getByTestId('player-blue')).toContainText('1500?');
    await expect(page.getByTestId('player-blue').getByRole('img', { name: 'Member' })).toBeVisible();
    await expect(page.getByRole('button', { name: /Hint|Take back/ })).toHaveCount(0);
    await button(page, 'Say').click();
    await expect(page.getByRole('textbox')).toHaveCount(0);
    await page.getByRole('switch', { name: /^Mute/ }).check();
    await page.keyboard.press('Escape');
    await button(phone, 'Sagen').tap();
    await button(phone, 'Viel Spaß!').click();
    await expect(phone.getByTestId('player-blue')).toContainText('Viel Spaß!');
    await expectNoSidewaysScroll(phone);
    await tapMove(page, 'a3-b3');

    const guest = await visitor({ viewport: PHONE });
    await guest.goto('/club');
    await expect(guest.getByRole('link', { name: /Ada – Bram/ })).toContainText('Rated');

    await server.call('POST', `${path}/resign`, undefined, bram);
    await expect(page.getByTestId('ending')).toContainText(/Your rating: 1[6-9]\d\d \(\+\d+\)/);
    await expect(page.getByText('Have fun!')).toHaveCount(0);
    await expect(phone.getByTestId('ending')).toContainText(/Deine Wertung: 1[1-4]\d\d \(−\d+\)/);

    await link(guest, 'Leaderboard').click();
    await guest.getByRole('radio', { name: 'Barrage' }).check();
    await guest.reload();
    await expect(guest.getByRole('row', { name: /Ada/ })).toContainText('provisional');
    await link(guest, 'Ada').click();
    await expect(guest.getByRole('img', { name: /Rating graph/ })).toBeVisible();
    const figure = (await guest.locator('.graph .level').first().boundingBox())!;
    expect(figure.width, 'a figure on the axis stays on one line').toBeGreaterThan(figure.height);
    await expect(guest.getByRole('link', { name: /Bram/ })).toContainText(/Won.*Rated\s\+/s);
    await guest.getByText('All games', { exact: true }).click();
    await guest.getByRole('radio', { name: 'Lost' }).check();
    await expect(guest.getByText('No game fits')).toBeVisible();
    await guest.getByRole('radio', { name: 'Won' }).check();
    await guest.getByLabel('Against').fill('bram');
    await guest.keyboard.press('Enter');
    await expect(link(guest, 'Export the games found')).toHaveAttribute('href', /opponent=bram/);
    const saving = guest.waitForEvent('download');
    await link(guest, 'Export the games found').click();
    expect(readFileSync(await (await saving).path(), 'utf8')).toContain(SKIRMISH.redSetup);
    await expectNoSidewaysScroll(guest);
    await expectAccessible(guest);

    await server.call('PUT', '/account/settings', { private: true }, ada);
    await guest.reload();
    await expect(guest.getByText('keeps their games private')).toBeVisible();
    await guest.goto(page.url());
    await expect(guest.getByRole('heading', { level: 2, name: 'This game is private' })).toBeVisible();
  },
);

test(
  'a guest is told from a member, and signs in for a rated game',
  { tag: '@server' },
  async ({ page, server }) => {
    const bot = await signUp(server, 'Tinker', { bot: true });
    await signUp(server, 'Cleo');
    const invite = (rated) => server.call('POST', '/games', { opponent: 'friend', side: 'red', rated }, bot);

    const friendly = await invite(false);
    await page.goto(`/game/${friendly.id}#invite=${friendly.invite}`);
    await button(page, 'Join the game').click();
    await expect(page.getByTestId('player-red')).toContainText(/Tinker\s+Bot/);
    await expect(page.getByTestId('player-blue')).toContainText('Guest');

    const rated = await invite(true);
    await page.goto(`/game/${rated.id}#invite=${rated.invite}`);
    await link(page, 'Sign in to play this rated game').click();
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.getByLabel('Name').fill('Cleo');
    expect(new URL(page.url()).search).not.toContain(rated.invite);
    await page.keyboard.press('Enter');
    await button(page, 'Play this rated game').click();
    await expect(page.getByTestId('player-blue')).toContainText(/Cleo\s+1500\?/);
  },
);

test(
  'a double tap on a challenge reaches nothing under it',
  { tag: '@server' },
  async ({ visitor, server }) => {
    const token = await signUp(server, 'Dirk');
    await signUp(server, 'Eva');
    const phone = await visitor({ viewport: PHONE, hasTouch: true });
    await phone.clock.install();
    await signIn(phone, 'Eva', '/');
    await server.call('POST', '/challenges', { to: 'Eva' }, token);
    await button(phone, 'Decline').tap({ trial: true });
    await phone.clock.pauseAt(Date.now() + 10_000);
    await button(phone, 'Decline').tap();
    await expect(phone.getByTestId('challenge')).toHaveCount(0);
    const friend = phone.getByRole('radio', { name: 'A friend' });
    await friend.tap({ force: true });
    await expect(friend).not.toBeChecked();
    await phone.clock.resume();
    await friend.check();
  },
);

test('a profile’s address opens when the name has a full stop', { tag: '@server' }, async ({ server }) => {
  const reply = await fetch(`${server.url}/members/j.smith`);
  expect(reply.headers.get('Content-Type')).toContain('text/html');
});

test('there is no rematch with a member who has been banned', { tag: '@server' }, async ({ server }) => {
  const [fien, gus] = [await signUp(server, 'Fien'), await signUp(server, 'Gus')];
  const { id, invite } = await server.call('POST', '/games', { opponent: 'friend' }, fien);
  await server.call('POST', `/games/${id}/join`, { invite }, gus);
  await server.call('POST', `/games/${id}/resign`, undefined, fien);
  await server.call('POST', `/games/${id}/rematch`, { action: 'offer' }, fien);
  server.command('members', 'ban', 'Fien');
  await expect(server.call('POST', `/games/${id}/rematch`, { action: 'accept' }, gus)).rejects.toThrow(
    'can no longer play',
  );
});
