import type { Locator, Page } from '@playwright/test';
import { drop, RECORD } from './study-support';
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
import { button, dragMove, labels } from './support/games';

const ENDGAME = '/analysis#Fa1.Bb1.3j2.Xe4ms_1e6m.4a8.Bi10.Fj10_red';

const heading = (page: Page): Locator => page.getByTestId('heading');
const advice = (page: Page): Locator => page.getByTestId('advice');
const advised = (page: Page): Locator => advice(page).getByRole('button', { name: /%/ }).first();
const lines = (page: Page): Locator => page.getByTestId('lines').getByRole('listitem');

/** Plays each move once the board has its legal moves. */
async function play(page: Page, ...moves: string[]): Promise<void> {
  for (const move of moves) {
    await expect(square(page, move.split('-')[0])).toHaveClass(/movable/);
    await tapMove(page, move);
  }
}

test('lines are tried for both sides, kept through a reload, shared and played out', async ({ page }) => {
  await page.goto(ENDGAME);
  await expect(advised(page)).toBeVisible();
  await play(page, 'e4-e5', 'e6-e5');
  await expect(page.getByTestId('piece-info')).toContainText('strikes first');
  await page.keyboard.press('ArrowLeft');
  await play(page, 'a8-a7');
  await page.keyboard.press('Home');
  await play(page, 'j2-j3');
  await expect(lines(page)).toHaveText([/1\.\s+e4-e5 e6-e5/, /1…\s+a8-a7/, /1\.\s+j2-j3/]);
  await play(page, 'a8-b9');
  await expect(page.getByText('never diagonally')).toBeVisible();

  await lines(page).nth(1).getByRole('button').first().click();
  await expect(square(page, 'a7')).toHaveAccessibleName(/Blue: Sergeant/);
  await square(page, 'a7').click();
  await expect(page.getByTestId('beliefs')).toContainText('Bomb: 0%');
  await expect(advised(page)).toBeVisible();
  await expectAccessible(page);
  const board = await labels(page);
  await expect(page).toHaveURL(/rac1n2z\w{4}$/);
  await page.reload();
  await expect(lines(page)).toHaveCount(3);
  await expect.poll(() => labels(page)).toEqual(board);

  // The link alone is enough, even after a chat program has had it.
  const link = page
    .url()
    .replace(/#(v1.{20})(.*)/, (_, start, rest) => `%23${start.toUpperCase()}%20${rest}).`);
  await page.evaluate(() => localStorage.removeItem('vaandel.analyses'));
  await page.goto('about:blank');
  await page.goto(link);
  await expect.poll(() => labels(page)).toEqual(board);

  await button(page, 'Delete line 3').click();
  await button(page, 'Delete').click();
  await expect(lines(page)).toHaveCount(2);
  await button(page, 'Play it out').click();
  await page.getByRole('dialog').getByRole('radio', { name: 'Blue' }).check();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/\/game\/\w+$/);
  await expect(square(page, 'j10')).toHaveAccessibleName(/Blue: Flag/);
  await expect(square(page, 'a1')).toHaveAccessibleName(/Red: unknown/);
  await page.goBack();
  await expect(lines(page)).toHaveCount(2);
});

test('a replay’s position comes with its moves, and with no more than its eyes had seen', async ({
  page,
}) => {
  await page.goto('/games');
  await drop(page, 'game.vgn', RECORD);
  await button(page, 'One move on').click();
  await page.getByRole('radio', { name: 'As Red' }).check();
  await button(page, 'Analysis board').click();
  await expect(heading(page)).toContainText('Blue to move');
  await expect(advice(page)).toContainText('If Red were to move');
  await expect(square(page, 'a7')).toHaveAccessibleName(/Blue: Bomb/);
  await expect(square(page, 'a8')).toHaveAccessibleName(/Blue: unknown/);
  await expect(page.locator('.ply')).toHaveCount(1);

  await page.getByRole('radio', { name: 'As Blue' }).check();
  await expect(advice(page)).toContainText('Best moves for Blue');
  await expect(advised(page)).toBeVisible();
  await expect(square(page, 'f1')).toHaveAccessibleName(/Red: unknown/);
  await page.keyboard.press('Tab');
  await advised(page).press('Enter');
  await expect(heading(page)).toContainText('Red to move');
  await expect(advice(page).getByRole('button').first()).toBeFocused();
});

test('an impossible position says why and is mended by keyboard, and a cut link opens nothing', async ({
  page,
}) => {
  await page.goto('/analysis#v1y3n200n9yfa1xe5msy1e7');
  await expect(page.getByText('cut or changed on its way')).toBeVisible();
  await page.getByRole('textbox').fill('Fa1.Xc5.Ba2m_1e7.9f7_red');
  await button(page, 'Put it on the board').press('Enter');
  const faults = page.getByTestId('faults').getByRole('listitem');
  await expect(faults).toHaveText([/c5 stands in a lake/, /a2 is marked as moved/, /Blue.*no flag/]);
  await expectAccessible(page);

  await square(page, 'c5').press('Delete');
  await square(page, 'a2').press('m');
  await square(page, 'f7').press('s');
  await page.getByRole('radio', { name: 'Red pieces' }).press('ArrowRight');
  await page.getByRole('button', { name: /^Flag/ }).press('Enter');
  await square(page, 'j10').press('Enter');
  await button(page, 'Analyse').press('Enter');
  await expect(faults).toHaveText([/over at once. Red has no move left/]);

  await button(page, 'Clear').click();
  await button(page, 'Undo').click();
  await page.getByRole('radio', { name: 'Red pieces' }).check();
  await page.getByRole('button', { name: /^Miner/ }).click();
  await square(page, 'b7').click();
  await dragMove(page, 'e7-f7');
  await button(page, 'Analyse').click();
  await button(page, 'Share').click();
  await expect(page.getByLabel('The position as text')).toHaveValue('Fa1.Ba2.3b7m_9e7s.1f7.Fj10_red');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, locale: 'de-DE' });

  async function doubleTap(page: Page, target: Locator): Promise<void> {
    await target.tap({ trial: true });
    const { x, y, width, height } = (await target.boundingBox())!;
    // Sent together, so that a busy machine does not pull them apart.
    await Promise.all([0, 1].map(() => page.mouse.click(x + width / 2, y + height / 2)));
  }

  test('double taps, lost replies and reloads cost no work', async ({ page }) => {
    await page.goto(ENDGAME);
    await interceptable(page);
    await doubleTap(page, advised(page));
    await expect(heading(page)).toContainText('Blau ist am Zug');
    await expect(advised(page)).toBeVisible();
    await expect(page.locator('.ply')).toHaveCount(1);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(advised(page)).toBeInViewport({ ratio: 0.9 });
    await expectNoSidewaysScroll(page);

    await page.route('**/api/analysis/board', (route) => route.abort());
    for (const name of ['a8', 'a9']) await square(page, name).tap();
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(square(page, 'a9')).toHaveAccessibleName(/Blau/);
    await page.unrouteAll();
    await page.getByRole('alert').getByRole('button').tap();
    await expect(advised(page)).toBeVisible();

    await button(page, 'Aufbauen').tap();
    await doubleTap(page, square(page, 'c3'));
    await square(page, 'j10').tap();
    await page.getByRole('switch', { name: 'Wurde gesehen' }).tap();
    await expect(square(page, 'j10')).toHaveAccessibleName(/gesehen/);
    await expectNoSidewaysScroll(page);
    const board = await labels(page);
    expect(Object.values(board).filter((label) => label.includes('Aufklärer'))).toHaveLength(1);

    await page.goto('/games');
    await page.getByRole('link', { name: 'Analysebrett öffnen' }).tap();
    await page.reload();
    await expect.poll(() => labels(page)).toEqual(board);
    await button(page, 'Öffnen').tap();
    await page.getByRole('button', { name: /Eine Variante/ }).tap();
    await expect(page.locator('.ply')).toHaveCount(2);
  });
});
