import type { Page } from '@playwright/test';
import type { PuzzleHint, PuzzleState, PuzzleSummary } from '../src/api/types';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  interceptable,
  PHONE,
  square,
  tapMove,
  test,
} from './support/fixtures';
import { button } from './support/games';
import { loseRequest } from './support/network';
import type { Server } from './support/server';

interface Known {
  id: string;
  solution: string[];
  wrong: string;
}

/** The easiest puzzle of a theme that takes several moves, with its answer and a wrong first move. */
async function known(server: Server, theme: string): Promise<Known> {
  const puzzles: PuzzleSummary[] = (await server.call('GET', '/puzzles')).puzzles;
  for (const { id } of puzzles.filter((puzzle) => puzzle.theme === theme)) {
    const after = (moves: string[]): Promise<PuzzleState> => server.call('POST', `/puzzles/${id}`, { moves });
    const { length, views } = await after([]);
    if (length < 2) continue;
    const solution: string[] = [];
    while (solution.length < length) {
      const hint: PuzzleHint = await server.call('POST', `/puzzles/${id}/hint`, { moves: solution });
      solution.push(hint.move);
    }
    for (const wrong of views[0].legal) {
      if ((await after([wrong])).status === 'failed') return { id, solution, wrong };
    }
  }
  throw new Error(`no puzzle of the theme ${theme} will do`);
}

const coach = (page: Page) => page.getByTestId('coach');
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function ready(page: Page): Promise<void> {
  await expect(page.getByTestId('exercise')).toHaveAttribute('aria-busy', 'false');
}

async function play(page: Page, ...moves: string[]): Promise<void> {
  for (const move of moves) {
    await ready(page);
    await tapMove(page, move);
  }
}

async function doubleTap(page: Page, name: string): Promise<void> {
  await button(page, name).click({ trial: true });
  const { x, y, width, height } = (await button(page, name).boundingBox())!;
  const tap = (): Promise<void> => page.touchscreen.tap(x + width / 2, y + height / 2);
  await Promise.all([tap(), tap()]);
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('the tutorial leads to a puzzle, which hints solve step by step', async ({ page }) => {
    await page.goto('/learn/first-game');
    await link(page, 'Try a puzzle').tap();
    await expect(page).toHaveURL(/\/puzzles\/\w{5}\?theme=take-flag$/);
    await ready(page);
    await expect(button(page, 'Hint')).toBeInViewport({ ratio: 0.9 });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    do {
      await doubleTap(page, 'Hint');
      await button(page, 'Which piece?').tap();
      await expect(coach(page)).toContainText('Move the piece on');
      await button(page, 'Which move?').tap();
      await expect(coach(page)).toContainText('Move from');
      for (const name of (await coach(page).innerText()).match(/[a-j]\d+/g)!) await square(page, name).tap();
      await ready(page);
      await expect(coach(page)).toContainText(/Solved!|That works|That holds/);
    } while (!(await coach(page).innerText()).includes('Solved!'));

    const solved = page.url();
    await link(page, 'Next puzzle').tap();
    await expect(coach(page)).toContainText('You are Red');
    expect(page.url()).not.toBe(solved);
    await link(page, 'All puzzles').tap();
    await expect(page.getByText(/^1 of \d{3,} solved$/).first()).toBeVisible();
    await expect(page.getByText('at the first try')).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  });

  test('a wrong defence is punished, and the player tries again', async ({ page, server }) => {
    const { id, solution, wrong } = await known(server, 'save-flag');
    await page.goto(`/puzzles/${id}`);
    await ready(page);
    await expect(page.locator('[data-square]:focus')).toHaveCount(0);
    await play(page, wrong);
    await expect(coach(page)).toContainText(/by force|gamble|costs you/);
    await doubleTap(page, 'Try again');
    await expect(coach(page)).toContainText('You are Red');
    await play(page, ...solution);
    await expect(coach(page)).toContainText('Solved!');
  });
});

test('by keyboard, through a reload and a lost reply, a puzzle is solved at the first try', async ({
  page,
  server,
}) => {
  const { id, solution } = await known(server, 'trap');
  await interceptable(page);
  await page.goto(`/puzzles/${id}?theme=trap`);
  await expect(page.getByRole('gridcell', { name: /Blue: .*circled/ })).toBeFocused();
  for (const name of solution[0].split('-')) await square(page, name).press('Enter');
  await expect(coach(page)).toContainText('That works');
  await expect(page.getByRole('log')).toContainText(/Blue (moved|attacked)/);
  await page.reload();
  await expect(coach(page)).toContainText('That works');

  await loseRequest(page, '**/api/puzzles/*');
  await play(page, solution[1]);
  await expect(coach(page)).toContainText(/cannot be reached|not loaded/);
  await play(page, ...solution.slice(1));
  await expect(link(page, 'Next puzzle')).toBeFocused();
  await page.reload();
  await expect(coach(page)).toContainText('Solved!');
  await link(page, 'Next puzzle').press('Enter');
  await expect(coach(page)).toContainText('You are Red');
  await expect(page.getByRole('heading', { name: 'Trap a piece' })).toBeVisible();

  await link(page, 'All puzzles').click();
  await page.getByTestId('theme-trap').locator('summary').click();
  await expect(link(page, /solved at the first try/)).toHaveAttribute('href', new RegExp(id));
  await expectAccessible(page);
});

test('the daily puzzle changes with the date, and a dead link says so', async ({ page }) => {
  const on = async (date: string): Promise<string> => {
    await page.clock.setFixedTime(date);
    await page.goto('/puzzles');
    await link(page, 'Today’s puzzle').click();
    await ready(page);
    return page.url();
  };
  const first = await on('2027-03-01T09:00');
  expect(await on('2027-03-01T21:00')).toBe(first);
  expect(await on('2027-03-02T09:00')).not.toBe(first);

  await page.goto(`${first}).`);
  await ready(page);
  await page.goto('/puzzles/nothing');
  await expect(page.getByText('There is no such puzzle here')).toBeVisible();
});

test('a puzzle fits a phone in the other languages', async ({ server, visitor }) => {
  const { id } = await known(server, 'deduce');
  for (const [locale, hint] of Object.entries({ nl: 'Hint', de: 'Tipp', fr: 'Indice' })) {
    const page = await visitor({ locale, viewport: PHONE });
    await page.goto(`/puzzles/${id}`);
    await button(page, hint).click();
    await expect(coach(page)).toContainText(/Blau|Bleu/);
    await expectNoSidewaysScroll(page);
  }
});
