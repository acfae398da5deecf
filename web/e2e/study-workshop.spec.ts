import type { Page } from '@playwright/test';
import { download, drop, setupOnBoard } from './study-support';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, square, test } from './support/fixtures';
import { button, dragMove, myTurn, sit, SKIRMISH } from './support/games';

const TRAP = SKIRMISH.redSetup;
const MIRRORED = '21..9X...2/.........3/........../....FB....';

const shelved = (page: Page, name: string) => page.getByRole('button', { name: `${name} Barrage` });
const expectSetup = (page: Page, setup: string) => expect.poll(() => setupOnBoard(page)).toBe(setup);

async function openWith(page: Page, setup: string): Promise<void> {
  await page.goto('/workshop');
  await expect(page.getByRole('gridcell', { name: /Flag/ })).toBeVisible();
  await button(page, 'Import').click();
  await page.getByLabel('Paste or type a setup').fill(setup.replaceAll('/', '\n'));
  await button(page, 'Read it').click();
  await expectSetup(page, setup);
}

async function saveAs(page: Page, name: string): Promise<void> {
  await page.getByLabel('Name of this setup').fill(name);
  await page.keyboard.press('Enter');
  await expect(shelved(page, name)).toBeVisible();
}

test('setups are saved, mirrored, exported, deleted and imported', async ({ page }) => {
  // A name that could be taken for markup, and for a row of the setup.
  const name = '<b> 2222222222';
  await openWith(page, TRAP);
  await saveAs(page, name);
  await button(page, 'Mirror').click();
  await page.reload();
  await expectSetup(page, MIRRORED);
  await shelved(page, name).click();
  await button(page, 'Cancel').click();
  await button(page, 'Save as a new one').click();
  await expectAccessible(page);

  const exported = await download(page, 'Export all');
  await shelved(page, name).click();
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(shelved(page, name)).toHaveCount(0);

  await drop(page, 'vaandel-setups.txt', exported);
  await button(page, 'Save all 2').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  // The one that was there already is not added again.
  await expect(page.getByRole('button', { name: /Barrage$/ })).toHaveCount(2);
  await shelved(page, 'Setup 1').click();
  await expectSetup(page, MIRRORED);
  await shelved(page, name).click();
  await expectSetup(page, TRAP);
});

test('a saved setup can be picked when a game starts', async ({ visitor, server }) => {
  const page = await visitor({ viewport: PHONE });
  await openWith(page, TRAP);
  await saveAs(page, 'Trap');
  await expectNoSidewaysScroll(page);

  await sit(
    page,
    await server.call('POST', '/games', { opponent: 'computer', side: 'red', variant: 'barrage' }),
  );
  await expect(page.getByRole('gridcell', { name: /Flag/ })).toBeVisible();
  await button(page, 'My setups').click();
  await expect(shelved(page, 'Trap')).toBeVisible();
  await expectAccessible(page);
  await shelved(page, 'Trap').click();
  await button(page, 'Start the battle').click();
  await myTurn(page);
  await expectSetup(page, TRAP);
});

test('weak spots are marked on the board, and a trial gives a score with its error', async ({ page }) => {
  await openWith(page, '2...X9..12/F........./3........./....B.....');
  await expect(page.getByTestId('weaknesses')).toContainText('The flag stands near the front');
  await expect(square(page, 'a3')).toHaveAccessibleName(/Flag.*weak spot/);

  const trial = page.getByTestId('trial');
  await button(page, 'Try it in 50 games').click();
  await expect(trial).toContainText(/\d+% ± \d+%/);
  await dragMove(page, 'a3-f1');
  await expect(page.getByTestId('weaknesses')).not.toContainText('The flag stands near the front');
  await expect(trial).not.toContainText('±');
});
