import type { Page } from '@playwright/test';
import type { Review } from '../src/api/coach-types';
import { download, drop, RECORD } from './study-support';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  interceptable,
  PHONE,
  square,
  test,
} from './support/fixtures';
import { againstBot, button, labels, myTurn } from './support/games';

/** A fixed review, since what the coach finds depends on the computer's weights. */
const REVIEW = {
  chances: { red: Array(12).fill(0.6), blue: Array(12).fill(0.3) },
  turning_points: [
    {
      ...{ ply: 1, side: 'red', move: 'a4-a7', verdict: 'bad-luck', better: null, cost: 0.08 },
      remark: { code: 'unlucky-bomb', piece: '2', square: 'a7', percent: 12 },
    },
    {
      ...{ ply: 8, side: 'blue', move: 'f7-f6', verdict: 'blunder', better: 'c8-b8', cost: 0.31 },
      remark: { code: 'left-flag-open', piece: '3', square: 'a6' },
    },
  ],
};

const note = (page: Page) => page.getByTestId('note');
const arrow = (page: Page, move: string) => page.locator(`[data-arrow="${move}"]`);

async function openSkirmish(page: Page, review?: unknown): Promise<void> {
  await interceptable(page);
  if (review) await page.route('**/review', (route) => route.fulfill({ json: { progress: 1, review } }));
  await page.goto('/games');
  await drop(page, 'skirmish.vgn', RECORD);
  await expect(note(page)).toBeVisible();
}

test('a finished game is listed and reviewed, and a running one is neither', async ({ page, server }) => {
  const game = await againstBot(server, page);
  await page.goto(`/replay/${game.id}`);
  await expect(page.getByRole('link', { name: 'Go to the game' })).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
  await page.getByRole('main').getByRole('link', { name: 'My games' }).click();
  await expect(page.getByText('Games that you finish appear here')).toBeVisible();

  // A game without a move has no record.
  await server.call('POST', `/games/${game.id}/moves`, { ply: 0, move: 'e4-e5' }, game.red.token);
  await game.act('resign');
  await page.reload();
  await page.getByRole('link', { name: /Bo.*(Won|Red wins)/ }).click();
  await button(page, 'One move on').click();
  await expect(note(page)).toContainText('Blue resigned');
  await expect(page.getByRole('img', { name: /Winning chances/ })).toBeVisible();
});

test('buttons, keys and the slider step through a game, and each position has a link', async ({ page }) => {
  await openSkirmish(page, REVIEW);
  await expect(page.getByText('<b>Anna</b>', { exact: true })).toBeVisible();
  await button(page, 'One move on').click();
  await expect(note(page)).toContainText('<i>too hasty</i>');
  await page.keyboard.press('End');
  await expect(square(page, 'a8')).toHaveAccessibleName(/Red: Miner/);
  await expect(button(page, 'Play on from here')).toBeDisabled();
  await page.keyboard.press('ArrowLeft');
  await expect(square(page, 'a8')).toHaveAccessibleName(/Blue: Flag/);

  await square(page, 'e5').hover();
  await page.mouse.wheel(0, 100);
  await expect(square(page, 'a8')).toHaveAccessibleName(/Red: Miner/);

  await page.getByRole('slider').fill('1');
  await page.getByRole('radio', { name: 'As Red' }).check();
  await expect(page).toHaveURL(/\?ply=1&as=red$/);
  await page.reload();
  await expect(square(page, 'a7')).toHaveAccessibleName(/Blue: Bomb/);
  const seen = Object.values(await labels(page));
  expect(seen.filter((label) => /Blue: unknown/.test(label))).toHaveLength(7);
  await page.getByRole('radio', { name: 'As Blue' }).check();
  await expect(square(page, 'a8')).toHaveAccessibleName(/Blue: Flag/);
  await expect(square(page, 'f1')).not.toHaveAccessibleName(/Flag/);

  await button(page, 'Play the game through').click();
  await expect(square(page, 'a3')).toHaveAccessibleName(/empty/);
});

test('turning points show the better move, on a phone too', async ({ visitor }) => {
  const page = await visitor({ viewport: PHONE });
  await openSkirmish(page, REVIEW);
  await button(page, 'Review').click();
  await expect(note(page)).toContainText('Bad luck for Red');
  await expect(note(page)).toContainText('was only 12%');

  await button(page, 'Next turning point').press('Enter');
  await expect(note(page)).toContainText('The enemy on a6 was closing in on the flag');
  await expect(arrow(page, 'c8-b8')).toHaveClass(/good/);
  await expect(arrow(page, 'f7-f6')).toHaveClass(/bad/);
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.999 });
  await expect(button(page, 'One move on')).toBeInViewport({ ratio: 0.99 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole('button', { name: /Bad luck for Red/ }).click();
  await expect(arrow(page, 'a4-a7')).toBeInViewport();
});

test('as one side, nothing gives away the other’s hidden pieces', async ({ page }) => {
  await openSkirmish(page, REVIEW);
  const body = page.locator('body');
  await page.getByRole('button', { name: /Blunder by Blue/ }).click();
  await expect(body).toContainText(/the miner/);
  await page.getByRole('radio', { name: 'As Red' }).check();
  await expect(body).not.toContainText(/the miner|by Blue|Blue 30%/);
  await expect(page.locator('[data-arrow]')).toHaveCount(0);
  await expect(page.getByTestId('timeline').locator('polyline')).toHaveCount(1);
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /chances: Red 60%$/);

  await page.getByRole('button', { name: /Bad luck for Red/ }).click();
  await expect(note(page)).toContainText('hit a bomb on a7');
  await expect(note(page)).toContainText('The record has a comment here');
  await expect(body).not.toContainText('too hasty');
  await expect(square(page, 'a7')).toHaveAccessibleName(/Blue: Bomb/);
  await page.getByRole('radio', { name: 'Moves' }).check();
  await expect(page.getByRole('region', { name: 'Moves' }).getByRole('button')).toHaveText([/a4-a7/]);
  await button(page, 'Flag map').click();
  const heated = page.getByRole('gridcell', { name: /chance of the flag/ });
  await expect(heated).not.toHaveCount(0);

  // The map of the later position has no chance on a7, so it must not stay while the next one is late.
  await page.route('**/beliefs/**', () => {});
  await button(page, 'One move back').click();
  await expect(square(page, 'a7')).toHaveAccessibleName(/Blue: unknown/);
  await expect(body).not.toContainText('a7');
  await expect(heated).toHaveCount(0);
});

test('the review shows its progress, survives a failure, and goes into the record', async ({ page }) => {
  let status = 200;
  await interceptable(page);
  await page.route('**/review', (route) =>
    route.fulfill({ status, json: { code: 'storage', progress: 0.4, review: null } }),
  );
  await openSkirmish(page);
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/40%/);
  status = 503;
  await expect(button(page, 'Try again')).toBeVisible();

  await page.unroute('**/review');
  const reply = page.waitForResponse(async (it) => it.url().endsWith('/review') && (await it.json()).review);
  await button(page, 'Try again').click();
  const { chances, turning_points }: Review = (await (await reply).json()).review;
  await expect(page.getByTestId('timeline')).toContainText(`Red ${Math.round(100 * chances.red[0])}%`);

  await button(page, 'Download').click();
  const record = await download(page, 'With the review');
  expect(record).toContain('[Red "<b>Anna</b>"]');
  for (const { text } of turning_points) expect(record.replace(/\s+/g, ' ')).toContain(text);
});

test('beliefs and the heat map hold only what could be known', async ({ page }) => {
  await openSkirmish(page, REVIEW);
  await page.getByRole('slider').fill('4');
  await square(page, 'i6').press('Enter');
  await expect(note(page)).toContainText('What could i6 be?');
  await expect(note(page)).toContainText(/Spy\s\(1\): \d+%, what it really is/);
  // It has moved, which the flag cannot.
  await expect(note(page)).toContainText('Flag: 0%');

  await button(page, 'Flag map').click();
  await expect(page.getByRole('gridcell', { name: /Blue.*chance of the flag/ })).not.toHaveCount(0);
  await expect(square(page, 'i6')).not.toHaveAccessibleName(/chance of the flag/);
  await expect(square(page, 'a7')).not.toHaveAccessibleName(/chance of the flag/);
  await expectAccessible(page);
});

test('playing on starts an assisted game from the position on show', async ({ page, server }) => {
  await openSkirmish(page, REVIEW);
  await page.getByRole('slider').fill('7');
  await button(page, 'Play on from here').click();
  await expect(page.getByRole('dialog').getByRole('radio', { name: 'Blue' })).toBeChecked();
  await page.keyboard.press('Escape');
  await page.getByRole('slider').fill('10');
  await button(page, 'Play on from here').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).click();
  await myTurn(page);
  const id = page.url().split('/').at(-1);
  expect(await server.call('GET', `/games/${id}`)).toMatchObject({ ply: 10, assisted: true });
  await expect(button(page, 'Take back')).toBeDisabled();
  await square(page, 'a7').click();
  await square(page, 'a8').click();
  await expect(page.getByTestId('ending')).toBeVisible();
  await page.goto('/games');
  await expect(page.getByRole('link', { name: /Computer.*Won.*Assisted/ })).toBeVisible();
});

test('a game from a given position is replayed in German, reviewed and played on', async ({
  visitor,
  server,
}) => {
  const page = await visitor({ locale: 'de' });
  await page.goto('/games');
  const start = 'Fa1.Ba2.Xe4ms.7f2.7g2.2j3_1e7m.3b7.Fj10.Bi10s_blue';
  const tags = `[Format "2"]\n[Start "${start}"]\n[Red "Vaandel level 2"]`;
  await drop(page, 'ending.vgn', `${tags}\n\nb7-b6 f2-f3 b6-b5`);
  await expect(page.getByText('Aus einer vorgegebenen Stellung')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/Computer, Stufe\s2/);
  await expect(page.getByRole('img', { name: /Gewinnchancen/ })).toBeVisible();
  await page.getByRole('radio', { name: 'Als Blau' }).check();
  await expect(square(page, 'e4')).toHaveAccessibleName(/Feldmarschall/);
  await expect(square(page, 'f2')).not.toHaveAccessibleName(/Major/);
  await page.getByRole('slider').fill('1');
  await expect(note(page)).toContainText('Zug 1, Blau');
  await page.getByRole('slider').fill('2');
  await expect(note(page)).toContainText('Zug 2, Rot');

  await button(page, 'Ab hier weiterspielen').click();
  await button(page, 'Spielen').click();
  await expect(page).toHaveURL(/\/game\//);
  await expect(square(page, 'b6')).toHaveAccessibleName(/Mineur/);
  const id = page.url().split('/').at(-1);
  expect(await server.call('GET', `/games/${id}`)).toMatchObject({ ply: 2, turn: 'blue' });
});
