// What a released page kept in the browser, opened by today's page. See crates/vaandel/tests/released.

import { readFileSync } from 'node:fs';
import { setupOnBoard } from './study-support';
import { test as base, expect, tapMove } from './support/fixtures';
import { button, myTurn, SKIRMISH } from './support/games';
import { Server } from './support/server';

const RELEASE = new URL('../../crates/vaandel/tests/released/0.1.0/', import.meta.url);
const STORAGE: Record<string, string> = JSON.parse(readFileSync(new URL('browser.json', RELEASE), 'utf8'));
const [invited, settingUp, running]: { id: string }[] = JSON.parse(STORAGE['vaandel.seats']).data;

const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await new Server().withDatabase(new URL('browser.db', RELEASE)).start();
      await use(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],
  storageState: ({ server }, use) => {
    const localStorage = Object.entries(STORAGE).map(([name, value]) => ({ name, value }));
    return use({ cookies: [], origins: [{ origin: server.pageUrl, localStorage }] });
  },
});

test('its settings, choices, lessons and identity are kept', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('radio', { name: '1', exact: true })).toBeChecked();
  await page.locator('summary').click();
  for (const name of ['Barrage', 'House', '100'])
    await expect(page.getByRole('radio', { name })).toBeChecked();

  await page.getByRole('radio', { name: 'A friend' }).check();
  const request = page.waitForRequest('**/api/games');
  await button(page, 'Play a friend').click();
  expect((await request).postDataJSON()).toMatchObject({
    name: 'Zoë',
    clock: { minutes: 30, increment: 10 },
    player: JSON.parse(STORAGE['vaandel.player']).data,
  });

  await page.goto('/learn');
  await expect(page.getByText(/1 of \d+ lessons done/)).toBeVisible();
  await button(page, 'Settings').click();
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
});

test('its games play on, with their guesses and unsent setups', async ({ page }) => {
  await page.goto('/');
  for (const { id } of [invited, settingUp, running]) {
    await expect(page.locator(`a[href="/game/${id}"]`)).toBeVisible();
  }

  await page.goto(`/game/${settingUp.id}`);
  await expect.poll(() => setupOnBoard(page)).toBe(SKIRMISH.redSetup);
  await button(page, 'Start the battle').click();
  await myTurn(page);

  await page.goto(`/game/${running.id}`);
  await myTurn(page);
  await expect(page.getByRole('gridcell', { name: /your guess: Flag/ })).toHaveCount(1);
  await tapMove(page, 'c2-c3');
  await expect(page.getByRole('region', { name: 'Moves' }).locator('.ply')).toHaveCount(4);
});

test('its saved setups, workshop draft and imported games open', async ({ page }) => {
  await page.goto('/workshop');
  await expect.poll(() => setupOnBoard(page)).toBe(JSON.parse(STORAGE['vaandel.workshop']).data.setup);
  await expect(page.getByRole('button', { name: 'Zoë’s trap Barrage' })).toBeVisible();

  await page.goto('/games');
  await page.getByRole('link', { name: /<b>Anna<\/b>/ }).click();
  await expect(page).toHaveURL(/\/replay\//);
  await expect(page.getByRole('gridcell', { name: /Flag/ }).first()).toBeVisible();
});
