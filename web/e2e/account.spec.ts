import { readFileSync } from 'node:fs';
import { atOneScreen, load, playOn, remember, save } from './backup-support';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, tapMove, test } from './support/fixtures';
import { againstBot, button, myTurn, SKIRMISH } from './support/games';
import { PASSWORD, signIn, signUp } from './support/members';
import { loseReply } from './support/network';
import { Server } from './support/server';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });
const setup = (name) => ({ id: name, name, variant: 'barrage', setup: SKIRMISH.redSetup });
const storage = (page) =>
  page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));

async function fill(page, fields) {
  for (const [name, text] of Object.entries(fields)) await field(page, name).fill(text);
}

async function keepCode(page) {
  const code = await page.getByRole('group', { name: 'Recovery code' }).innerText();
  await expect(button(page, 'Continue')).toBeDisabled();
  await page.getByRole('switch', { name: 'I have put it somewhere safe' }).check();
  await button(page, 'Continue').click();
  return code;
}

test.describe('an account', { tag: '@server' }, () => {
  test('takes a guest’s things to another device, and leaves nothing behind', async ({
    page,
    visitor,
    server,
  }) => {
    const { id, red, reply } = await againstBot(server, page);
    await page.evaluate(
      (data) => {
        localStorage['vaandel.setups'] = JSON.stringify({ version: 1, data });
        localStorage['vaandel.puzzles'] = JSON.stringify({ version: 1, data: { solved: ['first-puzzle'] } });
      },
      [setup('Fortress'), setup('Ambush')],
    );

    // By keyboard, with a reply that is lost.
    await page.goto('/sign-up?next=/account');
    await expect(field(page, 'Password')).toHaveAttribute('autocomplete', 'new-password');
    await field(page, 'Name').fill('Zoë de Wit');
    await page.keyboard.press('Tab');
    await page.keyboard.type(PASSWORD);
    await loseReply(page, '**/api/accounts');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('cannot be reached');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    const saving = page.waitForEvent('download');
    await link(page, 'Save as a file').click();
    expect(readFileSync(await (await saving).path(), 'utf8')).toContain(await keepCode(page));
    await expect(page.getByRole('heading', { name: 'Your account' })).toBeVisible();

    const [cookie] = await page.context().cookies();
    expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Strict' });
    expect(await storage(page)).not.toContain(cookie.value);
    await expect.poll(() => storage(page)).not.toContain(red.token);

    // A link to the game leads through the form, and back to the seat.
    const phone = await visitor({ viewport: PHONE, hasTouch: true });
    await phone.goto(`/sign-in?next=/game/${id}`);
    await fill(phone, { Name: 'zoë DE wit ', Password: PASSWORD });
    await expectNoSidewaysScroll(phone);
    await button(phone, 'Sign in').dblclick();
    await myTurn(phone);
    await tapMove(phone, 'a3-b3');
    await reply('i7-i6');
    await expect.poll(() => storage(phone)).toContain('first-puzzle');
    await link(phone, 'Workshop').tap();
    await phone.getByRole('button', { name: /^Ambush/ }).tap();
    await button(phone, 'Delete').tap();
    await phone.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();

    // Signing out sends what is still to be sent, and clears every tab.
    const tab = await phone.context().newPage();
    await tab.goto(`/game/${id}`);
    await expect(tab.getByRole('gridcell', { name: /Flag/ })).toBeVisible();
    await link(phone, 'Club').tap();
    await button(phone, 'Sign out').dblclick();
    await expect(phone.getByText('Nothing of yours is left')).toBeVisible();
    await expect(button(tab, 'Turn the board')).toBeVisible();
    await expect(tab.getByRole('gridcell', { name: /Flag/ })).toHaveCount(0);
    expect(await storage(phone)).not.toMatch(new RegExp(`Zoë|Fortress|Ambush|first-puzzle|${id}|X9`));
    expect(await phone.context().cookies()).toEqual([]);

    await page.goto('/workshop');
    await expect(page.getByRole('button', { name: /^Fortress/ })).toBeVisible();
    await expect(page.getByRole('button', { name: /^Ambush/ })).toHaveCount(0);
  });

  test('is recovered, guarded, downloaded and deleted', async ({ page, visitor, server }) => {
    const { recovery_code } = await server.call('POST', '/accounts', { name: 'Ines', password: PASSWORD });
    const library = await visitor();
    await signIn(library, 'Ines');

    await page.goto('/account');
    await link(page, 'Sign in').click();
    await fill(page, { Name: 'Ines', Password: 'a wrong guess' });
    await button(page, 'Sign in').click();
    await expect(page.getByRole('alert')).toContainText('do not go together');
    await link(page, 'Forgot your password?').click();
    await fill(page, {
      'Recovery code': ` ${recovery_code} `,
      Name: 'Ines',
      'New password': 'a second password',
    });
    await button(page, 'Set the new password').click();
    await expect(page.getByRole('group', { name: 'Recovery code' })).toBeFocused();

    // The code is gone after a reload, so the page asks for a new one.
    page.once('dialog', (dialog) => dialog.accept());
    await page.reload();
    await expect(page.getByText('You may not have kept your recovery code')).toBeVisible();
    await library.reload();
    await expect(library.getByRole('alert')).toContainText('You have been signed out');
    await button(page, 'New recovery code').click();
    await field(page, 'Current password').fill('a second password');
    await page.keyboard.press('Enter');
    expect(await keepCode(page)).not.toBe(recovery_code);
    await expect(page.getByText('You may not have kept')).toBeHidden();

    await button(page, 'Change the password').click();
    await fill(page, { 'Current password': 'a second password', 'New password': PASSWORD });
    await loseReply(page, '**/api/account/password');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Your password has been changed')).toBeVisible();

    const { token } = await server.call('POST', '/sessions', { name: 'Ines', password: PASSWORD });
    await page.getByRole('switch', { name: /Keep my games private/ }).check();
    await expect
      .poll(async () => (await server.call('GET', '/account', undefined, token)).account.private)
      .toBe(true);
    await page.reload();
    await expectAccessible(page);
    await button(page, 'Sign out: node').first().dblclick();
    await expect(page.getByText('Signed out there')).toBeVisible();
    // The other is the session whose cookie was lost.
    await button(page, 'Sign out: node').click();
    await expect(button(page, 'Sign out: node')).toHaveCount(0);
    await expect(server.call('GET', '/sessions', undefined, token)).rejects.toThrow('session-ended');

    const saving = page.waitForEvent('download');
    await link(page, 'Download my data').click();
    expect(readFileSync(await (await saving).path(), 'utf8')).toContain('Ines');
    await button(page, 'Delete the account').click();
    await field(page, 'Current password').fill(PASSWORD);
    await button(page, 'Delete for good').click();
    await expect(page.getByText('Your account has been deleted')).toBeVisible();
    await expect(server.call('GET', '/members/Ines')).rejects.toThrow('404');
  });

  test('keeps a game at one screen, and is not left while something is unsent', async ({ page, server }) => {
    const token = await signUp(server, 'Otto');
    const { id } = await atOneScreen(
      { call: (method, path, body, seat) => server.call(method, path, body, seat ?? token) },
      0,
    );
    await server.call('POST', '/games', { opponent: 'computer' }, token);
    await signIn(page, 'Otto');
    await playOn(page, `/game/${id}`, 'a3-b3');

    // The member's own file adds nothing to their account.
    await load(page, await save(page));
    await expect(page.getByText(/Loaded: .*no new games/)).toBeVisible();
    expect((await server.call('POST', '/my-games', { seats: [] }, token)).games).toHaveLength(2);

    await page.route('**/api/account/documents/*', (route) => route.abort());
    await remember(page, { setups: [setup('Unsent')] });
    await link(page, 'Club').click();
    await button(page, 'Sign out').click();
    await expect(page.getByRole('dialog')).toContainText('Not everything has reached your account');
    await page.keyboard.press('Escape');
    await page.unrouteAll();
    await button(page, 'Sign out').click();
    await expect(page.getByText('Nothing of yours is left')).toBeVisible();
    expect(await storage(page)).not.toMatch(new RegExp(`Unsent|${id}`));
    expect(JSON.stringify(await server.call('GET', '/account/documents/setups', undefined, token))).toContain(
      'Unsent',
    );
  });

  test('says when the server will not take what the browser holds', async ({ page, server }) => {
    const token = await signUp(server, 'Pia');
    for (const [kind, bytes] of Object.entries({ one: 1_000_000, two: 1_000_000, three: 90_000 }))
      await server.call(
        'PUT',
        `/account/documents/${kind}`,
        { version: 0, content: 'x'.repeat(bytes) },
        token,
      );
    await signIn(page, 'Pia');
    await remember(page, { setups: Array.from({ length: 100 }, (_, number) => setup(`Plan ${number}`)) });
    await expect(page.getByText(/Not everything has reached your account\. That is more than/)).toBeVisible();
    expect(await storage(page)).toContain('Plan 99');
  });

  test('is made once in a browser that refuses the cookie', async ({ page }) => {
    await page.route('**/api/accounts', async (route) => {
      const request = route.request();
      const headers = { 'content-type': 'application/json' };
      const reply = await fetch(request.url(), { method: 'POST', headers, body: request.postData() });
      await route.fulfill({ status: reply.status, json: await reply.json() });
    });
    await page.goto('/sign-up');
    await fill(page, { Name: 'Quin', Password: PASSWORD });
    await page.keyboard.press('Enter');
    await expect(page.getByText('This browser refuses the cookie')).toBeVisible();
    await keepCode(page);
    await expect(button(page, 'Sign in')).toBeVisible();
  });

  test('follows the host’s word: a club code, a ban', async ({ page }) => {
    const club = await new Server(['--club-code', 'spring']).start();
    try {
      await page.goto(`${club.pageUrl}/sign-up`);
      await fill(page, { 'Club code': 'autumn', Name: 'Rex', Password: PASSWORD });
      await button(page, 'Create an account').click();
      await expect(page.getByRole('alert')).toContainText('That code is not right');
      await field(page, 'Club code').fill('spring');
      await page.keyboard.press('Enter');
      await keepCode(page);
      await expect(page.getByRole('heading', { name: 'Rex' })).toBeVisible();

      club.command('members', 'ban', 'Rex');
      await page.reload();
      await expect(page.getByRole('alert')).toContainText('banned your account');
      await expect(page.getByRole('heading', { name: 'Join the club' })).toBeVisible();
    } finally {
      await club.remove();
    }
  });
});
