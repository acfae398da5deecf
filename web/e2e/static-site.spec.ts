// What only the static site has: its download, its addresses, and its workers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Route } from '@playwright/test';
import {
  call,
  filesIn,
  gzipped,
  plies,
  startSkirmish,
  test,
  weighFirstBoard,
  workerOf,
} from './static-support';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, tapMove } from './support/fixtures';
import { button, myTurn } from './support/games';
import { DIST } from './support/static-site';

test('the first board comes within 400 kB, the rest behind it, and 8 MB in all', async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  const first = await weighFirstBoard(page, site);
  expect(first).toBeGreaterThan(50_000);
  expect(first).toBeLessThan(400_000);
  expect(gzipped(filesIn(DIST))).toBeLessThan(8_000_000);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('the club says that it needs a server', async ({ page, site }) => {
  for (const address of ['club', 'members/Ada', 'sign-up']) {
    await page.goto(`${site.address}#/${address}`);
    await expect(page).toHaveTitle(/Club|Profile|Create an account/);
    await expect(page.getByText('Members, ratings and tournaments need a server')).toBeVisible();
  }
});

test('the notices cover the workers and the WebAssembly', () => {
  const notices = readFileSync(join(DIST, 'notices.txt'), 'utf8');
  for (const name of ['idb (', 'workbox-core (', 'wasm-bindgen v', 'serde v'])
    expect(notices).toContain(name);
});

test('a download that fails is named, and can be tried again', async ({ page, site }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ body: '\0asm' }));
  await page.goto(site.address);
  await button(page, 'Play the computer').click();
  await expect(page.getByRole('alert')).toContainText('The game has not loaded completely');
  await page.unroute('**/*.wasm');
  await button(page, 'Try again').click();
  await expect(button(page, 'Start the battle')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('who taps Play and leaves while the engine loads is not pulled into the game', async ({
  page,
  site,
}) => {
  const engine = new Promise<Route>((hold) => void page.route('**/*.wasm', hold));
  await page.goto(site.address);
  await button(page, 'Play the computer').click();
  await page.getByRole('link', { name: 'Learn in five minutes' }).click();
  await (await engine).continue();
  await page.waitForFunction(() => localStorage['vaandel.seats']);
  await expect(page).toHaveURL(/#\/learn$/);
  await page.goBack();
  await page.locator('a[href^="#/game/"]').click();
  await expect(button(page, 'Start the battle')).toBeVisible();
});

test('a home screen finds the site’s own address and icons', async ({ page, site }) => {
  await page.goto(`${site.address}#/learn`);
  const linked = (rel: string) =>
    page.locator(`link[rel=${rel}]`).evaluate(({ href }: HTMLLinkElement) => href);
  const manifest = await linked('manifest');
  const { start_url, display, icons } = await (await page.request.get(manifest)).json();
  expect([new URL(start_url, manifest).href, display]).toEqual([site.address, 'standalone']);
  const pictures = icons.map(({ src }: { src: string }) => new URL(src, manifest).href);
  for (const picture of [await linked('apple-touch-icon'), ...pictures]) {
    expect(picture).toContain(site.address);
    await expect(await page.request.get(picture)).toBeOK();
  }
});

test('a browser without WebAssembly is told so', async ({ page, site }) => {
  await page.addInitScript('delete window.WebAssembly');
  await page.goto(site.address);
  await button(page, 'Play the computer').click();
  await expect(page.getByRole('alert')).toContainText('This browser cannot run the game');
});

test('what needs a server says so', async ({ page, site }) => {
  await page.goto(site.address);
  for (const [name, opponent] of [
    ['A friend', 'friend'],
    ['Anyone', 'anyone'],
  ]) {
    await page.getByRole('radio', { name }).check();
    await expect(page.getByRole('form')).toContainText('Playing on two devices needs a server');
    await expect(page.locator('[type=submit]')).toHaveCount(0);
    expect(await call(page, 'POST', '/games', { opponent })).toMatchObject({
      status: 403,
      code: 'not-allowed',
    });
  }
  await expectAccessible(page);
  await button(page, 'Share one screen instead').click();
  await expect(button(page, 'Play at one screen')).toBeVisible();
});

test('every link stays in the site’s folder, and a pasted one opens its position', async ({ page, site }) => {
  const { id, token } = await startSkirmish(page, site);
  await tapMove(page, 'e4-e5');
  await expect(plies(page)).toHaveCount(2);
  await call(page, 'POST', `/games/${id}/resign`, {}, token);

  const screens = new Set([`#/game/${id}`]);
  for (const screen of screens) {
    await page.goto('about:blank');
    await page.goto(site.address + screen);
    await page.locator('main a, main button').or(page.getByText('need a server')).first().waitFor();
    await expect(page.getByRole('heading', { name: 'Nothing here' }), screen).toBeHidden();
    await expect(page.locator('[href^="/"], [src^="/"]'), screen).toHaveCount(0);
    const links = await page.locator('a[href^="#/"]').evaluateAll((all) => all.map((link) => link.hash));
    // One of each kind is enough.
    const kind = (link: string): string => link.replace(/^(#\/[^/]+\/).*/, '$1');
    for (const link of links) if (![...screens].map(kind).includes(kind(link))) screens.add(link);
  }
  expect([...screens]).toEqual(expect.arrayContaining(['#/', '#/about', '#/workshop']));

  for (const ply of ['2', '1']) {
    await page.goto(`${site.address}#/replay/${id}?ply=${ply}`);
    await expect(page.getByRole('slider')).toHaveValue(ply);
  }
  await button(page, 'Link').click();
  await expect(page.getByRole('dialog')).toContainText('works only in this browser');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(
    `${site.address}#/replay/${id}?ply=1`,
  );
});

test('slow work holds up no move, and a worker that crashes is replaced', async ({ page, site }) => {
  await startSkirmish(page, site, { level: 5 });
  const record = await call(page, 'POST', '/imports', '');
  expect(record.status).toBe(200);
  const slow = await workerOf(page, 'slow');
  await slow.evaluate('void (onmessage = () => {})');
  void call(page, 'POST', '/imports', '').catch(() => {});
  await tapMove(page, 'e4-e5');
  await expect(plies(page)).toHaveCount(2);

  const thinking = await workerOf(page, 'thinking');
  await thinking.evaluate('void (onmessage = () => reportError("a panic"))');
  await myTurn(page);
  await tapMove(page, 'f4-f5');
  await expect(plies(page)).toHaveCount(4);
  expect(page.workers()).not.toContain(thinking);
});
