import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Seat } from '../src/api/types';
import { expect, tapMove } from './support/fixtures';
import { button, SKIRMISH } from './support/games';

type Api = { call(method: string, path: string, body?: unknown, token?: string): Promise<Seat> };

/** The skirmish at one screen, after this many plies. */
export async function atOneScreen(site: Api, plies: number, name = 'Ada'): Promise<Seat> {
  const seat = await site.call('POST', '/games', { opponent: 'local', variant: 'barrage', name });
  const [path, tokens] = [`/games/${seat.id}`, [seat.token, seat.other_token]];
  await site.call('PUT', `${path}/setup`, { setup: SKIRMISH.redSetup }, tokens[0]);
  await site.call('PUT', `${path}/setup`, { setup: SKIRMISH.blueSetup }, tokens[1]);
  for (const [ply, move] of SKIRMISH.moves.slice(0, plies).entries()) {
    await site.call('POST', `${path}/moves`, { ply, move }, tokens[ply % 2]);
  }
  return seat;
}

/** Puts values of version 1 in the storage of the page's site. */
export async function remember(page: Page, values: Record<string, unknown>, origin = ''): Promise<void> {
  await page.goto(`${origin}/about`);
  await page.evaluate((values) => {
    for (const [name, data] of Object.entries(values)) {
      localStorage[`vaandel.${name}`] = JSON.stringify({ version: 1, data });
    }
  }, values);
  await page.reload();
}

export async function save(page: Page, origin = ''): Promise<string> {
  await page.goto(`${origin}/backup`);
  const download = page.waitForEvent('download');
  await button(page, 'Save to a file').click();
  return readFileSync(await (await download).path(), 'utf8');
}

export async function load(page: Page, text: string, origin = ''): Promise<void> {
  await page.goto(`${origin}/backup`);
  const file = { name: 'vaandel.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

/** Lifts the cover of a game at one screen, and moves. */
export async function playOn(page: Page, address: string, move: string): Promise<void> {
  await page.goto(address);
  await expect(button(page, 'Show my army')).toBeEnabled();
  await expect(page.getByRole('gridcell', { name: /Flag/ })).toHaveCount(0);
  await button(page, 'Show my army').click();
  await tapMove(page, move);
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText(move);
}
