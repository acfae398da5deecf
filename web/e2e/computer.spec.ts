import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { View } from '../src/api/types';
import { expect, expectAccessible, square, tapMove, test } from './support/fixtures';
import {
  arrange,
  button,
  dragMove,
  labels,
  myTurn,
  recklessMove,
  sit,
  SKIRMISH,
  status,
} from './support/games';

async function seatOf(page: Page) {
  return page.evaluate(() => JSON.parse(localStorage['vaandel.seats']).data[0]);
}

test('a whole game against the computer, with its record and a rematch', async ({ page, server }) => {
  await page.goto('/');
  await page.getByRole('radio', { name: '1', exact: true }).check();
  await page.locator('summary').click();
  await page.getByRole('radio', { name: 'Barrage' }).check();
  await page.getByRole('radio', { name: 'House' }).check();
  await page.getByRole('radio', { name: '100' }).check();
  await expectAccessible(page);
  await button(page, 'Play the computer').click();
  await arrange(page, ['e4', 'f4', 'b4', 'a4', 'j4', 'i4', 'c1', 'd1']);
  await button(page, 'Start the battle').click();

  const { id, token } = await seatOf(page);
  const ending = page.getByTestId('ending');
  await myTurn(page);
  for (let view: View = await server.call('GET', `/games/${id}`, undefined, token); view.phase !== 'over';) {
    await expect(page.getByRole('region', { name: 'Moves' }).locator('.ply')).toHaveCount(view.ply);
    await myTurn(page);
    await tapMove(page, recklessMove(view));
    const { ply } = view;
    while (view.phase !== 'over' && view.ply < ply + 2) {
      view = await server.call('GET', `/games/${id}?wait=${view.version}`, undefined, token);
    }
    // Any key cuts a fight short.
    await page.keyboard.press('Escape');
  }

  await expect(ending).toContainText(/took the flag|move left|without a fight/);
  expect(Object.values(await labels(page)).join()).not.toContain('unknown');
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await ending.getByRole('link', { name: 'Save record' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('[Rules "basic quiet-limit=100"]');

  await button(page, 'Rematch').click();
  await expect(page.getByRole('gridcell', { name: /Blue: Flag/ })).toBeVisible();
});

test('two clicks give a game, which the home page offers again', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Play the computer').click();
  await button(page, 'Start the battle').click();
  await myTurn(page);
  await expect(page).toHaveTitle(/^● Your move/);
  await expect(page.getByRole('gridcell', { name: /Blue: unknown/ })).toHaveCount(40);
  await expectAccessible(page);

  await page.goto('/');
  await page.getByRole('link', { name: /Computer, level 2.*Your move/ }).click();
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(page.getByTestId('ending')).toContainText('Red resigned.');
});

test('a hint and a take-back mark the game as assisted', async ({ page, server }) => {
  const seat = await server.call('POST', '/games', { opponent: 'computer', level: 1, variant: 'barrage' });
  await server.call('PUT', `/games/${seat.id}/setup`, { setup: SKIRMISH.redSetup }, seat.token);
  await sit(page, seat);
  await myTurn(page);
  await expect(page.getByText('Assisted game')).toBeHidden();

  await button(page, 'Hint').click();
  const hint = await page.locator('[data-arrow]').getAttribute('data-arrow');
  await expect(page.getByRole('log')).toContainText(hint!);
  await expect(status(page)).not.toContainText('Find and take');
  await expect(page.getByText('Assisted game')).toBeVisible();
  const advice = await page.getByTestId('piece-info').innerText();
  await square(page, 'f1').click();
  await expect(status(page)).toContainText('Whoever takes it wins the game.');
  await expect(status(page)).toContainText(advice);

  await tapMove(page, 'e4-e5');
  await expect(page.locator('.ply')).toHaveCount(2);
  await button(page, 'Take back').click();
  await expect(page.locator('.ply')).toHaveCount(0);
  await expect(square(page, 'e4')).toHaveAccessibleName(/Red: Marshal/);
  await myTurn(page);
});

test('setting up: swap, drag, mirror, undo, suggest, and a warning when nothing can move', async ({
  page,
  server,
}) => {
  const seat = await server.call('POST', '/games', { opponent: 'computer' });
  const drafts = [{ id: seat.id, side: 'red', setup: 'BB2XBB49BB/5824261285/2577652723/336F434623' }];
  await page.addInitScript(
    (data) => (localStorage['vaandel.drafts'] = JSON.stringify({ version: 1, data })),
    drafts,
  );
  await sit(page, seat);
  await expect(page.getByText('This army has no first move')).toBeVisible();
  await expect(button(page, 'Start the battle')).toBeDisabled();
  await expectAccessible(page);

  await tapMove(page, 'a4-d4');
  await expect(square(page, 'a4')).toHaveAccessibleName(/Marshal/);
  await expect(button(page, 'Start the battle')).toBeEnabled();
  await dragMove(page, 'a4-b1');
  await button(page, 'Mirror').click();
  await expect(square(page, 'i1')).toHaveAccessibleName(/Marshal/);
  const mirrored = await labels(page);

  await button(page, 'Another setup').click();
  await expect.poll(() => labels(page)).not.toEqual(mirrored);
  await button(page, 'Clear').click();
  await button(page, 'Place the rest for me').click();
  await expect(page.getByRole('gridcell', { name: /Red:/ })).toHaveCount(40);
  for (let step = 0; step < 3; step++) await button(page, 'Undo').click();
  expect(await labels(page)).toEqual(mirrored);
});

test('a board that was cleared is still clear after a reload', async ({ page, server }) => {
  await sit(page, await server.call('POST', '/games', { opponent: 'computer', variant: 'barrage' }));
  await arrange(page, []);
  await page.reload();
  await expect(button(page, 'Place the rest for me')).toBeVisible();
  await square(page, 'e4').click();
  await expect(page.getByRole('gridcell', { name: /Red:/ })).toHaveCount(1);
});

test(
  'when the server is down there is an error and a retry, and the setup is kept',
  { tag: '@server' },
  async ({ page, server }) => {
    await page.goto('/');
    await button(page, 'Play the computer').waitFor();
    await server.kill();
    await button(page, 'Play the computer').click();
    await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
    await server.start();
    await button(page, 'Try again').click();

    await expect(page.getByRole('gridcell', { name: /Flag/ })).toBeVisible();
    await button(page, 'Mirror').click();
    const army = await labels(page);
    await server.kill();
    await button(page, 'Start the battle').click();
    await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
    await server.start();
    await page.reload();
    await expect.poll(() => labels(page)).toEqual(army);
    await button(page, 'Start the battle').click();
    await myTurn(page);
  },
);
