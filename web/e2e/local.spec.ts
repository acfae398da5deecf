import type { Page } from '@playwright/test';
import { expect, expectAccessible, square, tapMove, test } from './support/fixtures';
import { button, labels, sit, SKIRMISH } from './support/games';

async function tabTo(page: Page, target: ReturnType<Page['locator']>): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${target}`);
}

async function activate(page: Page, target: ReturnType<Page['locator']>): Promise<void> {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
}

/** Walks the board's cursor to a square with the arrow keys, and presses Enter. */
async function pressSquare(page: Page, side: string, name: string): Promise<void> {
  const here = await page.locator('[data-square]:focus').getAttribute('data-square');
  const facing = side === 'red' ? 1 : -1;
  const right = facing * (name.charCodeAt(0) - here!.charCodeAt(0));
  const up = facing * (Number(name.slice(1)) - Number(here!.slice(1)));
  const keys = [
    ...Array(Math.abs(right)).fill(right > 0 ? 'ArrowRight' : 'ArrowLeft'),
    ...Array(Math.abs(up)).fill(up > 0 ? 'ArrowUp' : 'ArrowDown'),
  ];
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
}

async function ranksOnShow(page: Page, side: string): Promise<string[]> {
  return Object.values(await labels(page)).filter(
    (label) => label.includes(side) && !label.includes('unknown'),
  );
}

async function liftCover(page: Page): Promise<void> {
  await expect(page.getByRole('heading', { level: 2, name: /to move|sets up/ }).first()).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Show my army')).toBeFocused();
  await expect(button(page, 'Show my army')).toBeEnabled();
  expect([...(await ranksOnShow(page, 'Red')), ...(await ranksOnShow(page, 'Blue'))]).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-square]:focus')).toBeVisible();
}

test('two people at one screen play a whole game, setups included, by keyboard alone', async ({ page }) => {
  await page.goto('/');
  await tabTo(page, page.getByRole('radio', { name: 'Computer' }));
  await page.keyboard.press('ArrowLeft');
  await activate(page, page.locator('summary'));
  await tabTo(page, page.getByRole('radio', { name: 'Classic' }));
  await page.keyboard.press('ArrowRight');
  await activate(page, button(page, 'Play at one screen'));

  for (const side of ['red', 'blue'] as const) {
    await liftCover(page);
    await expect(page.getByRole('gridcell', { name: /Flag/ })).toHaveCount(1);
    await activate(page, button(page, 'Clear'));
    await expect(page.locator('[data-square]:focus')).toBeVisible();
    for (const name of SKIRMISH[side]) await pressSquare(page, side, name);
    await activate(page, button(page, 'I am ready'));
  }

  for (const [ply, move] of SKIRMISH.moves.entries()) {
    const side = ply % 2 ? 'blue' : 'red';
    await liftCover(page);
    if (ply === 1) {
      expect(await ranksOnShow(page, 'Red')).toEqual([]);
      expect(await ranksOnShow(page, 'Blue')).toHaveLength(8);
      await expect(page.getByRole('log')).toContainText('Red attacked a7 from a4.');
      await expect(page.getByRole('log')).toContainText('The bomb stays: only a miner clears it.');
    }
    for (const name of move.split('-')) await pressSquare(page, side, name);
  }

  await expect(page.getByTestId('ending')).toContainText('Red took the flag.');
  await expect(page.getByRole('log')).toContainText('Red wins.');
  await expect(square(page, 'f1')).toHaveAccessibleName(/Red: Flag/);
  await expect(square(page, 'e7')).toHaveAccessibleName(/Blue: Marshal/);
});

test('a reload brings the cover back, and both players can agree a draw', async ({ page, server }) => {
  const start = { red_setup: SKIRMISH.redSetup, blue_setup: SKIRMISH.blueSetup, moves: ['a4-a7'] };
  await sit(page, await server.call('POST', '/games', { opponent: 'local', variant: 'barrage', start }));
  await button(page, 'Show my army').click();
  await expect(page.getByTestId('fight')).toContainText('hits a bomb');

  await page.reload();
  await expect(button(page, 'Show my army')).toBeVisible();
  await expectAccessible(page);
  await liftCover(page);
  await button(page, 'Draw').click();
  await button(page, 'We agree').click();
  await expect(page.getByTestId('ending')).toContainText('Both players agreed to a draw.');

  await button(page, 'Rematch').click();
  await expect(page.getByRole('heading', { name: 'Red sets up' })).toBeVisible();
  await liftCover(page);
  await expect(page.getByRole('gridcell', { name: /Red: Flag/ })).toBeVisible();
});

test('"My setups" keeps from Blue what Red has just saved, also after a reload', async ({ page, server }) => {
  const older = [{ id: 'old', name: 'From last week', variant: 'barrage', setup: SKIRMISH.redSetup }];
  await page.addInitScript(
    (data) => (localStorage['vaandel.setups'] ??= JSON.stringify({ version: 1, data })),
    older,
  );
  await sit(page, await server.call('POST', '/games', { opponent: 'local', variant: 'barrage' }));
  const shelf = page.getByRole('dialog').getByRole('listitem');

  await button(page, 'Show my army').click();
  await button(page, 'My setups').click();
  await button(page, 'Save the setup on the board').click();
  await button(page, 'My setups').click();
  await expect(shelf).toHaveCount(2);
  await page.getByRole('button', { name: /From last week/ }).click();
  await button(page, 'I am ready').click();
  await expect(page.getByText('Only Blue may look now.')).toBeVisible();

  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await button(page, 'Show my army').click();
    await button(page, 'My setups').click();
    // Were the older one missing, Blue would know that Red plays it.
    await expect(shelf).toHaveText([/From last week/]);
  }
});

test('the result names the players', async ({ page, server }) => {
  const start = {
    red_setup: SKIRMISH.redSetup,
    blue_setup: SKIRMISH.blueSetup,
    moves: SKIRMISH.moves.slice(0, -1),
  };
  const game = { opponent: 'local', variant: 'barrage', name: 'Anna', other_name: 'Bo', start };
  await sit(page, await server.call('POST', '/games', game));
  await button(page, 'Show my army').click();
  await tapMove(page, SKIRMISH.moves.at(-1)!);
  await expect(page.getByTestId('ending')).toContainText(/Anna wins\s*Anna took the flag\./);
});
