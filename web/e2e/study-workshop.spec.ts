import type { Page } from '@playwright/test';
import { download, drop, dropAll, setupOnBoard } from './study-support';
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

const shelf = (page: Page) => page.getByRole('button', { name: /Barrage$/ });

test('nothing saved is overwritten unasked', async ({ page }) => {
  await openWith(page, TRAP);
  await expect(shelved(page, 'Setup 1')).toBeVisible();
  await saveAs(page, 'A');
  await button(page, 'Another setup').click();
  await expect.poll(() => setupOnBoard(page)).not.toBe(TRAP);
  await saveAs(page, 'B');
  await shelved(page, 'A').click();
  await expectSetup(page, TRAP);

  await button(page, 'Mirror').click();
  await button(page, 'Save').click();
  await button(page, 'Keep both').click();
  await expect(shelf(page)).toHaveText([/Setup 1/, /B/, /A/]);
  await page.getByLabel('Name of this setup').fill('B');
  await button(page, 'Save').click();
  await button(page, 'Replace').click();
  await shelved(page, 'A').click();
  await expectSetup(page, TRAP);
  await shelved(page, 'B').click();
  await expectSetup(page, MIRRORED);

  await button(page, 'Clear').click();
  await page.reload();
  await expect(button(page, 'Place the rest for me')).toBeVisible();
  await expect(page.getByRole('gridcell', { name: /Red/ })).toHaveCount(0);
});

test('setup files dropped together are all read, and on a phone the one picked comes into view', async ({
  visitor,
}) => {
  const page = await visitor({ viewport: PHONE });
  await page.goto('/rules');
  await dropAll(page, { 'Left.txt': TRAP, 'bad.txt': TRAP.replace('B', 'F'), 'Right.txt': MIRRORED });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/bad\.txt.*Too many/);
  await button(page, 'Save all 2').click();
  await shelved(page, 'Right').click();
  await expectSetup(page, MIRRORED);
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.99 });

  await dropAll(page, { 'Left.txt': TRAP, 'Right.txt': MIRRORED });
  await page.getByRole('dialog').getByRole('button', { name: /^Left/ }).click();
  await expectSetup(page, TRAP);
  await expect(shelf(page)).toHaveCount(2);

  await drop(page, 'Upside down.txt', MIRRORED.split('/').reverse().join('\n'));
  await page.getByRole('button', { name: /^Turned round/ }).click();
  await expect(shelved(page, 'Upside down')).toBeVisible();
  await expectSetup(page, MIRRORED);
});

test('each tab keeps its own draft, and that of a closed tab can be taken up', async ({ page, context }) => {
  await openWith(page, TRAP);
  await button(page, 'Mirror').click();
  const second = await context.newPage();
  await second.goto('/workshop');
  await expectSetup(second, MIRRORED);
  await dragMove(second, 'a4-a1');
  const other = await setupOnBoard(second);
  expect(other).not.toBe(MIRRORED);
  await expect(second.getByText('Unsaved, from other tabs')).toBeVisible();

  await page.reload();
  await expectSetup(page, MIRRORED);
  await page.close();
  await second.reload();
  await expectSetup(second, other);
  await saveAs(second, 'Other');
  await shelf(second).last().click();
  await expectSetup(second, MIRRORED);
  await expect(second.getByText('Unsaved, from other tabs')).toBeHidden();
});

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
