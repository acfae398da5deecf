// The static site's service worker: no network after one visit, and updates.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeServiceWorker } from '../build/offline';
import type { View } from '../src/api/types';
import { call, filesIn, keptForOffline, plies, startSkirmish, test } from './static-support';
import { download } from './study-support';
import { expect, tapMove } from './support/fixtures';
import { arrange, button, myTurn, recklessMove } from './support/games';
import { DIST } from './support/static-site';

test.use({ serviceWorkers: 'allow' });

test('after one visit, a whole game is played offline with a reload, and reviewed', async ({
  page,
  context,
  site,
}) => {
  // A test's browser is a private window, whose cache takes no file as large as the plain engine.
  site.compresses = true;
  await page.goto(site.address);
  await keptForOffline(page);
  expect(site.sent.filter((name) => name.endsWith('.wasm'))).toHaveLength(1);
  await site.remove();
  await context.setOffline(true);

  await page.goto(`${site.address}?from=elsewhere`);
  await page.locator('summary').click();
  for (const name of ['Barrage', 'House', '100']) await page.getByRole('radio', { name }).check();
  await button(page, 'Play the computer').click();
  await arrange(page, ['e4', 'f4', 'b4', 'a4', 'j4', 'i4', 'c1', 'd1']);
  await button(page, 'Start the battle').click();
  await myTurn(page);

  const { id, token } = await page.evaluate(() => JSON.parse(localStorage['vaandel.seats']).data[0]);
  const look = (): Promise<View> => call(page, 'GET', `/games/${id}`, undefined, token);
  for (let view = await look(); view.phase !== 'over';) {
    const { ply } = view;
    await expect(plies(page)).toHaveCount(ply);
    await myTurn(page);
    await tapMove(page, recklessMove(view));
    const hasMovedOn = async () => (view = await look()).phase === 'over' || view.ply === ply + 2;
    await expect.poll(hasMovedOn, { intervals: [50] }).toBe(true);
    if (ply === 0) await page.reload();
    else await page.keyboard.press('Escape');
  }

  await expect(page.getByTestId('ending')).toContainText(/took the flag|move left|without a fight/);
  expect(await download(page, 'Save record')).toContain('[Variant "barrage"]');
  await page.locator('main a[href^="#/replay"]:not([download])').click();
  await expect(page.getByRole('img', { name: /Winning chances/ })).toBeVisible({ timeout: 120_000 });
});

/** The same site with other names for all its assets, as a new version has. */
async function writeNextVersion(folder: string): Promise<void> {
  const files = filesIn(DIST).filter((name) => name !== 'service-worker.js');
  const assets = files.filter((name) => name.startsWith('assets')).map((name) => basename(name));
  const names = new RegExp(assets.join('|').replaceAll('.', '\\.'), 'g');
  const rename = (text: string): string => text.replace(names, 'next-$&');
  for (const name of files) {
    const [content, file] = [readFileSync(join(DIST, name)), join(folder, rename(name))];
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, /\.(js|css|html)$/.test(name) ? rename(content.toString()) : content);
  }
  await writeServiceWorker(folder);
}

/** Which versions the assets of this document are of. */
function versionsIn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const assets = performance.getEntriesByType('resource').filter(({ name }) => name.includes('/assets/'));
    return [...new Set(assets.map(({ name }) => (name.includes('/next-') ? 'next' : 'first')))];
  });
}

/** Has the browser look for an update, and gives the state in which that ends up. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing') await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? 'redundant';
  });
}

test('an update in mid-game waits until one tab reloads, and mixes no versions', async ({
  page,
  context,
  site,
}, info) => {
  await startSkirmish(page, site);
  await keptForOffline(page);
  const next = (site.folder = info.outputPath('next'));
  await writeNextVersion(next);

  // Halfway through the upload, the new service worker is there with the old index.
  const index = readFileSync(join(next, 'index.html'));
  writeFileSync(join(next, 'index.html'), readFileSync(join(DIST, 'index.html')));
  expect(await update(page)).toBe('redundant');
  writeFileSync(join(next, 'index.html'), index);
  expect(await update(page)).toBe('installed');

  // The computer's worker and the workshop are fetched only now, when the host no longer has them.
  await tapMove(page, 'e4-e5');
  await expect(plies(page)).toHaveCount(2);
  const other = await context.newPage();
  await other.goto(`${site.address}#/workshop`);
  await expect(other.getByRole('gridcell', { name: /Flag/ })).toBeVisible();
  for (const tab of [page, other]) expect(await versionsIn(tab)).toEqual(['first']);
  await other.close();

  await page.reload({ waitUntil: 'commit' });
  await expect(() => expect(versionsIn(page)).resolves.toEqual(['next'])).toPass({ timeout: 60_000 });
  await expect(plies(page)).toHaveCount(2);
  await myTurn(page);
  await tapMove(page, 'f4-f3');
  await expect(plies(page)).toHaveCount(4);
  expect(await versionsIn(page)).toEqual(['next']);
});
