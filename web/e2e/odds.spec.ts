import type { Page } from '@playwright/test';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, tapMove, test } from './support/fixtures';
import { button, labels, myTurn } from './support/games';

async function chooseOdds(page: Page, odds: Record<string, string[]>): Promise<void> {
  await page.getByText('Army, colour and rules').click();
  await page.getByRole('switch', { name: /^Odds/ }).check();
  for (const [name, ranks] of Object.entries(odds))
    for (const rank of ranks)
      await page.getByRole('group', { name }).getByRole('button', { name: rank }).click();
}

async function pieces(page: Page, side: string): Promise<string[]> {
  return Object.values(await labels(page)).filter((label) => label.includes(side));
}

test('the computer gives odds, through a reload, the replay, My games and a rematch', async ({
  page,
  server,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await expect(button(page, 'Play the computer')).toBeVisible();
  await expect(page.getByText(/odds/i).filter({ visible: true })).toHaveCount(0);
  await chooseOdds(page, {
    'You leave out': ['Bomb', 'Spy'],
    'Your opponent leaves out': ['Marshal', 'Marshal', 'Scout', 'Scout'],
  });
  await page.getByRole('button', { name: /Put back: Spy/ }).click();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, 'Play the computer').click();

  await expect(page.getByTestId('odds-blue')).toContainText(/Marshal\s\(10\), 2\s×\sScout/);
  await expect.poll(() => pieces(page, 'Red')).toHaveLength(39);
  await page.reload();
  await button(page, 'Clear').click();
  await button(page, 'Place the rest for me').click();
  expect((await pieces(page, 'Bomb')).length).toBe(5);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await button(page, 'Start the battle').click();
  await myTurn(page);
  expect([(await pieces(page, 'Red')).length, (await pieces(page, 'Blue')).length]).toEqual([39, 37]);

  const [{ id, token }] = await page.evaluate(() => JSON.parse(localStorage['vaandel.seats']).data);
  await tapMove(page, (await server.call('GET', `/games/${id}`, undefined, token)).legal[0]);
  await expect(page.locator('.ply').first()).toBeVisible();
  await server.call('POST', `/games/${id}/resign`, undefined, token);
  await button(page, 'Rematch').click();
  await expect(page.getByTestId('odds-red')).toContainText('Marshal');
  await expect.poll(() => pieces(page, 'Blue')).toHaveLength(39);

  await page.goto('/games');
  await page.getByRole('link', { name: /Classic with odds/ }).click();
  await expect(page.getByTestId('odds-blue')).toContainText('Marshal');
  await expect(page.getByTestId('odds-red')).toContainText('Bomb');
});

test('at one screen the last piece that moves stays', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('radio', { name: 'One screen' }).check();
  await chooseOdds(page, {});
  await page.getByRole('radio', { name: 'Barrage' }).check();
  for (const name of ['Marshal', 'General', 'Scout', 'Scout', 'Spy', 'Miner'])
    await page.getByRole('group', { name: 'Red leaves out' }).getByRole('button', { name }).click();
  await expect(page.getByText('One piece that can move has to stay.')).toBeVisible();
  await button(page, 'Play at one screen').click();
  await button(page, 'Show my army').click();
  await expect.poll(async () => (await pieces(page, 'Red')).join()).toContain('Miner');
  expect(await pieces(page, 'Red')).toHaveLength(3);
  await button(page, 'I am ready').click();
  await button(page, 'Show my army').click();
  await expect.poll(() => pieces(page, 'Blue')).toHaveLength(8);
});

test('a friend sees the odds before joining', { tag: '@server' }, async ({ page, server }) => {
  const terms = { opponent: 'friend', variant: 'duel', side: 'red', odds: { other: ['9', 'B'] } };
  const { id, invite } = await server.call('POST', '/games', terms);
  await page.goto(`/game/${id}#invite=${invite}`);
  await expect(page.getByTestId('odds-blue')).toContainText(/Blue leaves out\s*General\s\(9\), Bomb/);
  await button(page, 'Join the game').click();
  await expect.poll(() => pieces(page, 'Blue')).toHaveLength(8);
  await expect(button(page, 'I am ready')).toBeEnabled();
});
