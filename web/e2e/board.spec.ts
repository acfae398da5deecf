import { expect, expectAccessible, PHONE, square, tapMove, test } from './support/fixtures';
import { againstBot, button, dragMove, labels, myTurn, sit, SKIRMISH, status } from './support/games';

test('selecting explains a piece, and a refused move says why', async ({ page, server }) => {
  const game = await againstBot(server, page);
  await square(page, 'a4').click();
  await expect(status(page)).toContainText('Runs any distance in a straight line');
  await expect(square(page, 'a6')).toHaveAccessibleName(/move here/);
  await expect(square(page, 'a7')).toHaveAccessibleName(/attack/);
  await page.keyboard.press('Escape');

  for (const [move, reason] of [
    ['e4-d5', /never diagonally|lake/],
    ['e4-e6', /Only a scout goes further/],
    ['f1-f2', /Bombs and the flag never move/],
  ] as const) {
    await tapMove(page, move);
    await expect(status(page)).toContainText(reason);
  }

  const before = await labels(page);
  await square(page, 'e4').dragTo(page.getByTestId('player-red'));
  expect(await labels(page)).toEqual(before);
  expect((await game.view()).ply).toBe(0);
});

test('after a lost attack the bomb stays, and cannot be dragged', async ({ page, server }) => {
  const game = await againstBot(server, page);
  await dragMove(page, 'a4-a7');
  await expect(page.getByTestId('fight')).toContainText('The bomb stays: only a miner clears it.');
  await game.reply('f7-f6');
  await myTurn(page);
  await expect(square(page, 'f6')).toHaveAccessibleName(/unknown piece, has moved/);
  await expect(page.getByTestId('graveyard-red')).toContainText('7 of 8 left');

  await dragMove(page, 'a7-a6');
  await expect(square(page, 'a7')).toHaveAccessibleName(/Blue: Bomb/);
  expect((await game.view()).ply).toBe(2);
});

test(
  'on a slow line the piece moves at once, and a second try makes no second move',
  { tag: '@server' },
  async ({ page, server }) => {
    const game = await againstBot(server, page);
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    let sent = 0;
    await page.route('**/moves?*', async (route) => {
      sent++;
      await held;
      await route.continue();
    });

    await tapMove(page, 'e4-e5');
    await expect(square(page, 'e5')).toHaveAccessibleName(/Marshal/);
    await tapMove(page, 'f4-f5');
    await expect(square(page, 'f5')).toHaveAccessibleName(/empty/);
    release();
    await game.reply('f7-f6');
    await myTurn(page);
    expect(sent).toBe(1);
  },
);

test('Marshal 1 holds on the board, in the move list and in the graveyard', async ({ page, server }) => {
  const game = await againstBot(server, page);
  await tapMove(page, 'a4-a7');
  await game.reply('f7-f6');
  await page.getByRole('button', { name: 'Settings' }).click();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Marshal 1', exact: true }).check();
  await page.reload();

  await expect(square(page, 'e4')).toHaveAccessibleName(/Marshal\s\(1\)/);
  await expect(square(page, 'i4')).toHaveAccessibleName(/Spy\s\(S\)/);
  await expect(page.getByRole('region', { name: 'Moves' }).locator('b').first()).toHaveText('9');
  await expect(page.getByTestId('graveyard-red').locator('text').first()).toHaveText('1');
  await expect(page.getByTestId('graveyard-red')).toContainText(/Scout\s\(9\): 1 of 2 left/);
});

test('without memory aids, ranks are hidden again and old fights leave the list', async ({
  page,
  server,
}) => {
  const game = await againstBot(server, page, { aids: false });
  await tapMove(page, 'a4-a7');
  await expect(page.getByTestId('fight')).toContainText('hits a bomb');
  await game.reply('f7-f6');
  await myTurn(page);
  await tapMove(page, 'e4-e5');
  await game.reply('i7-i6');
  await myTurn(page);

  await expect(square(page, 'a7')).toHaveAccessibleName('a7, Blue: unknown piece');
  await expect(square(page, 'f6')).toHaveAccessibleName('f6, Blue: unknown piece');
  await expect(page.getByRole('region', { name: 'Moves' })).not.toContainText(/bomb|Scout/i);
  await expect(page.locator('.ply')).toHaveText(['e4-e5', 'i7-i6']);
});

test('a guess about a hidden piece walks with it, and outlasts a reload', async ({ page, server }) => {
  const game = await againstBot(server, page);
  await square(page, 'f7').click();
  await button(page, 'Note a guess').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Flag/ }).click();
  await expect(square(page, 'f7')).toBeFocused();
  await tapMove(page, 'e4-e5');
  await game.reply('f7-f6');
  await page.reload();
  await expect(square(page, 'f6')).toHaveAccessibleName(/your guess: Flag/);

  await square(page, 'f6').click();
  await button(page, 'Note a guess').click();
  await expect(page.getByRole('button', { name: /^Scout/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Flag|Bomb)/ })).toHaveCount(0);
  await button(page, 'Remove the note').click();
  await expect(square(page, 'f6')).toHaveAccessibleName('f6, Blue: unknown piece, has moved');
});

test('an endless chase is refused with its reason, and the countdown ends in a draw', async ({
  page,
  server,
}) => {
  const game = await againstBot(server, page, { rules: 'tournament quiet-limit=12' });
  const turns = ['a4-b4 e7-e6', 'e4-e5 e6-f6', 'e5-e6 f6-f5', 'e6-f6 f5-e5', 'f6-f5 e5-e6'];
  for (const [mine, theirs] of turns.map((turn) => turn.split(' '))) {
    await tapMove(page, mine);
    await game.reply(theirs);
    await myTurn(page);
  }
  await tapMove(page, 'f5-e5');
  await expect(status(page)).toContainText('Chase rule');
  await expect(status(page)).toContainText('Draw in 2');

  await tapMove(page, 'b4-b5');
  await game.reply('i7-i6');
  await expect(page.getByTestId('ending')).toContainText('Too many moves went by without a fight.');
});

test('a side that loses its last free piece loses at once, and is told why', async ({ page, server }) => {
  // Only the scout on a4 can move, and the flag behind it keeps the rest shut in.
  const redSetup = '2B22BB22BB/F222X98877/B766665555/4444333331';
  const blueSetup = '262X74942B/5824261285/657B65B723/33BFB34B23';
  await againstBot(server, page, { variant: 'classic' }, { ...SKIRMISH, redSetup, blueSetup });
  await tapMove(page, 'a4-a7');
  await expect(page.getByTestId('ending')).toContainText('Red has no move left.');
});

test('a finger drags a piece without scrolling the page', async ({ visitor, server }) => {
  const page = await visitor({ viewport: PHONE, hasTouch: true, isMobile: true });
  const game = await againstBot(server, page);
  const touch = await page.context().newCDPSession(page);
  const [from, to] = await Promise.all(['a4', 'a6'].map((name) => square(page, name).boundingBox()));
  const at = (share: number) => [{ x: from!.x + 15, y: from!.y + 15 + share * (to!.y - from!.y) }];

  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.3, 0.6, 1]) {
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  await expect.poll(async () => (await game.view()).moves[0]?.move).toBe('a4-a6');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(button(page, 'Resign')).toBeInViewport();
});

test('a game from any position: unequal armies, Blue first, and pieces that have moved or been shown', async ({
  page,
  server,
}) => {
  const start = { position: 'Fa1.Ba2.Xe4ms.2a4_7e7ms.7f7m.4j7.Bi10.Fj10_blue' };
  await sit(page, await server.call('POST', '/games', { opponent: 'local', start }));
  await expect(status(page)).toContainText('Blue moves first.');
  await expect(page.getByTestId('graveyard-red')).toContainText('4 of 4 left');
  await expect(page.getByTestId('graveyard-blue')).toContainText(/5 of 5 left.*Major\s\(7\): 2 of 2 left/s);
  await button(page, 'Show my army').click();
  await expect(square(page, 'e4')).toHaveAccessibleName(/Red: Marshal/);
  await tapMove(page, 'e7-e6');

  await button(page, 'Show my army').click();
  await expect(square(page, 'e4')).toHaveAccessibleName(/seen by the enemy/);
  await expect(square(page, 'f7')).toHaveAccessibleName('f7, Blue: unknown piece, has moved');
  await expect(square(page, 'j7')).toHaveAccessibleName('j7, Blue: unknown piece');
  await tapMove(page, 'e4-e5');
  const lines = page.getByRole('region', { name: 'Moves' }).getByRole('listitem');
  await expect(lines).toHaveText([/^1\s*e7-e6\s*$/, /^2\s*e4-e5\s*$/]);
  const [blue, red] = await Promise.all(
    ['e7-e6', 'e4-e5'].map((move) => page.locator('.ply', { hasText: move }).boundingBox()),
  );
  expect(blue!.x).toBeGreaterThan(red!.x);
});
