import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page, Worker } from '@playwright/test';
import type { Call } from '../src/api/transport';
import type { NewGame, Seat } from '../src/api/types';
import { test as base, expect } from './support/fixtures';
import { myTurn, SKIRMISH } from './support/games';
import { DIST, StaticSite } from './support/static-site';

/** With a host of the test's own, which it may change or stop. */
export const test = base.extend<{ site: StaticSite }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, use) {
    const site = await new StaticSite().start();
    await use(site);
    await site.remove();
  },
});

/** Calls the API in this very tab. */
export async function call(page: Page, method: Call['method'], path: string, body?: unknown, token?: string) {
  await page.waitForFunction('window.vaandel');
  const request: Call = { method, path: `/api${path}`, token, body: JSON.stringify(body) };
  const { status, text } = await page.evaluate((request) => window.vaandel.send(request), request);
  return { status, ...JSON.parse(text) };
}

/** Opens a Barrage game against the computer, at Red's first move. */
export async function startSkirmish(
  page: Page,
  site: StaticSite,
  terms: Partial<NewGame> = {},
): Promise<Seat> {
  await page.goto(site.address);
  const game = { opponent: 'computer', level: 1, variant: 'barrage', ...terms };
  const { id, token } = await call(page, 'POST', '/games', game);
  await call(page, 'PUT', `/games/${id}/setup`, { setup: SKIRMISH.redSetup }, token);
  // Without a seat in the browser, the page takes one, as it does in any game that is kept here.
  await page.goto(`${site.address}#/game/${id}`);
  await myTurn(page);
  return page.evaluate(() => JSON.parse(localStorage['vaandel.seats']).data[0]);
}

export function plies(page: Page) {
  return page.getByRole('region', { name: 'Moves' }).locator('.ply');
}

export async function workerOf(page: Page, lane: string): Promise<Worker> {
  for (const worker of page.workers()) if ((await worker.evaluate('name')) === lane) return worker;
  throw new Error(`no worker for ${lane}`);
}

export async function keptForOffline(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

export function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => statSync(join(folder, name)).isFile());
}

export function gzipped(names: string[]): number {
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
}

/** The gzipped bytes with which the home page and its board show, while the engine has not come. */
export async function weighFirstBoard(page: Page, site: StaticSite): Promise<number> {
  await page.route('**/*.wasm', () => {});
  await page.goto(site.address);
  await expect(page.getByRole('main').getByRole('img').first()).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Loading the game' })).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  return gzipped(site.sent);
}
