import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { drop, dropAll, outsideData, RECORD, setupOnBoard } from './study-support';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/fixtures';
import { button, SKIRMISH } from './support/games';

test('Gravon files and UCC logs load, or say why not', async ({ visitor }) => {
  const files = ['gravon-xml', 'ucc-logs'].flatMap((folder) =>
    readdirSync(outsideData(folder)).map((name) => outsideData(folder, name)),
  );
  const page = await visitor({ viewport: PHONE });
  await page.goto('/games');
  await page.locator('input[type=file]').setInputFiles(files);
  await expect(page.getByText('14 games were read.')).toBeVisible();
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([
    /classic-2014.9-2525.*before both armies were set up/,
    /classicfree.*Vaandel plays Classic, Barrage and Duel/,
    /ultimate-lightning-2005.*Vaandel plays/,
    /ultimate-lightning-2014.*Vaandel plays/,
  ]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Show more (4)').click();
  await expect(page.getByRole('link', { name: /\.log/ })).toHaveText(
    ['Red wins', 'Blue wins', 'Blue wins', 'Blue wins', 'Blue wins', 'Draw'].map((text) => new RegExp(text)),
  );
});

test('a dropped file is known by its content, and a fault is named in the player’s language', async ({
  visitor,
}) => {
  const page = await visitor({ locale: 'nl' });
  await page.goto('/rules');
  await drop(page, 'lake.vgn', RECORD.replace('a4-a7', 'e4-d5'));
  await expect(page.getByRole('alert')).toContainText(/lake\.vgn.*Beurt 1\b.*nooit schuin/);
  await drop(page, 'mine.txt', SKIRMISH.redSetup.replace('B', 'F'));
  await expect(page.getByRole('dialog')).toContainText('1 × Vlag');
  await page.goto('/games');
  await drop(page, 'holiday.jpg', gzipSync(RECORD));
  await expect(page).toHaveURL(/\/replay\//);
});

test('imported games can be searched and removed, and a big file buries no earlier one', async ({ page }) => {
  const club = Array.from({ length: 30 }, (_, index) => RECORD.replace('"Bo"', `"Zoë ${index}"`));
  await page.goto('/games');
  await dropAll(page, { 'first.vgn': RECORD, 'mine.txt': SKIRMISH.redSetup });
  await expect(button(page, 'Open in the workshop')).toBeVisible();
  await drop(page, 'club.vgn', club.join('\n'));
  const list = page.getByTestId('imported');
  const links = list.getByRole('link');
  await expect(list).toContainText('31 games');
  await expect(links).toHaveText([/first\.vgn/]);
  await list.getByRole('button', { name: 'club.vgn 30 games' }).click();
  await expect(links).toHaveCount(11);
  await expectAccessible(page);

  const confirm = (): Promise<void> =>
    page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await list.getByRole('searchbox').fill('ZOE 29 anna barrage');
  await expect(links).toHaveText([/Zoë 28/, /Zoë 29/]);
  await list.getByRole('button', { name: /^Remove.*Zoë 29/ }).click();
  await confirm();
  await page.reload();
  await expect(list).toContainText('club.vgn 29 games');
  await button(page, 'Remove club.vgn').click();
  await confirm();
  await expect(list.getByRole('listitem')).toHaveText([/first\.vgn/]);
});

test('a spreadsheet dropped on any screen is kept as a setup', async ({ page }) => {
  const sheet = readFileSync(outsideData('more-files', 'sheet.xlsx'));
  await page.goto('/');
  await drop(page, 'sheet.xlsx', sheet);
  await expect(button(page, 'sheet Classic')).toBeVisible();
  expect(await setupOnBoard(page)).toBe('262X749426/5824261285/B57B65B723/33BFB34B23');
});

test('setups are read as people type them', async ({ page }) => {
  const folder = outsideData('typed-setups');
  const refusals = {
    'short-row.txt': 'Row 2 should have ten squares, and has 9.',
    'two-flags.txt': 'Missing: 1 × Bomb. Too many: 1 × Flag.',
  };
  await page.goto('/workshop');
  await expect(page.getByRole('gridcell', { name: /Flag/ })).toBeVisible();
  for (const line of readFileSync(`${folder}/expected.tsv`, 'utf8').trim().split('\n')) {
    const [name, setup] = line.split('\t');
    await button(page, 'Clear').click();
    await drop(page, name, readFileSync(`${folder}/${name}`));
    if (name in refusals) {
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText(refusals[name]);
      await page.keyboard.press('Escape');
    } else await expect.poll(() => setupOnBoard(page), { message: name }).toBe(setup);
  }
});
