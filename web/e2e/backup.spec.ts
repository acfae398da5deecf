import { readFileSync } from 'node:fs';
import { atOneScreen, load, playOn, remember, save } from './backup-support';
import { drop, RECORD } from './study-support';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/fixtures';
import { againstBot, button, myTurn, SKIRMISH } from './support/games';
import { loseReply } from './support/network';
import { Server } from './support/server';

const setup = (name: string) => ({ id: name, name, variant: 'barrage', setup: SKIRMISH.redSetup });

test('everything comes back in a browser that has forgotten it, once', async ({ page, server, visitor }) => {
  const [running, over] = [await atOneScreen(server, 2), await atOneScreen(server, 11, 'Cleo')];
  const settings = { marshal: 1, name: 'Zoë' };
  await remember(page, { seats: [running, over], setups: [setup('Wall')], settings });
  await drop(page, 'club.vgn', RECORD);
  await expect(page).toHaveURL(/replay/);
  const file = await save(page);
  await expect(page.getByText('Saved, with 3 games')).toBeVisible();
  expect(JSON.parse(file).games).toHaveLength(2);

  const other = await visitor({ viewport: PHONE });
  await remember(other, { setups: [setup('Gate')] }, server.pageUrl);
  await drop(other, 'vaandel.json', file);
  await expect(other.getByText(/Loaded: .* 3 games and one setup/)).toBeVisible();
  await expectAccessible(other);
  await expectNoSidewaysScroll(other);
  await load(other, file, server.pageUrl);
  await expect(other.getByText(/no new games and no new setups/)).toBeVisible();

  await other.getByRole('main').getByRole('link', { name: 'My games' }).click();
  await expect(other.getByRole('link', { name: /Cleo.*Red wins/ })).toBeVisible();
  await expect(other.getByRole('link', { name: /Anna.*club\.vgn/ })).toBeVisible();
  await playOn(other, `${server.pageUrl}/game/${running.id}`, SKIRMISH.moves[2]);
  await expect(other.getByRole('gridcell', { name: /Marshal \(10\)/ })).toHaveCount(0);

  await load(other, file.slice(0, -50), server.pageUrl);
  await expect(other.getByRole('alert').filter({ hasText: 'is cut off' })).toBeVisible();
});

test(
  'a running game against a friend stays on its server',
  { tag: '@server' },
  async ({ page, server, visitor }) => {
    const { id } = await againstBot(server, page);
    const file = await save(page);
    await expect(page.getByText('One unfinished game stays on this server')).toBeVisible();
    expect(JSON.parse(file)).toMatchObject({ games: [], staying: [id] });

    const elsewhere = await new Server().start();
    const other = await visitor();
    try {
      await load(other, file, elsewhere.pageUrl);
      await expect(other.getByText(`still on the server at ${server.pageUrl}/`)).toBeVisible();
      await load(other, await save(other, elsewhere.pageUrl), server.pageUrl);
    } finally {
      await elsewhere.remove();
    }
    await expect(other.getByText(/Loaded: .* one game/)).toBeVisible();
    await other.goto(`${server.pageUrl}/game/${id}`);
    await myTurn(other);
    await expect(other.getByRole('gridcell', { name: /Blue: unknown/ })).toHaveCount(8);
  },
);

test(
  'lost replies double nothing, and a refusal midway loses nothing',
  { tag: '@server' },
  async ({ page, server }) => {
    await remember(page, { seats: [await atOneScreen(server, 11), await atOneScreen(server, 11)] });
    const file = await save(page);
    const [roomy, cramped] = [
      await new Server().start(),
      await new Server(['--max-games-per-hour', '1']).start(),
    ];
    try {
      await loseReply(page, '**/unpack', 2);
      await load(page, file, roomy.pageUrl);
      await expect(page.getByText(/Loaded: .* 2 games/)).toBeVisible();

      await load(page, file, cramped.pageUrl);
      await expect(page.getByText('Not all games were loaded')).toBeVisible();
      await cramped.kill();
      await cramped.start();
      await load(page, file, cramped.pageUrl);
      await expect(page.getByText(/Loaded: .* one game/)).toBeVisible();
    } finally {
      await Promise.all([roomy.remove(), cramped.remove()]);
    }
  },
);

test('a file of format 1 loads, and what an editor spoiled in it is named', async ({ page }) => {
  const file = readFileSync(new URL('saved/format-1.json', import.meta.url), 'utf8');
  await load(page, file.replace('"name": "Zoë', '"title": "Zoë'));
  await expect(
    page.getByText(/One game, setup or note was left out.* 4 games and no new setups/s),
  ).toBeVisible();
  await load(page, file);
  await expect(page.getByText(/no new games and one setup/)).toBeVisible();
});

test('games that cannot be unpacked are never said to be loaded', async ({ page }) => {
  const file = JSON.parse(readFileSync(new URL('saved/format-1.json', import.meta.url), 'utf8'));
  const games = file.games.map((game: object, index: number) => ({
    ...game,
    packed: 'e30',
    updated_at: index,
  }));
  await load(page, JSON.stringify({ ...file, games }));
  await expect(
    page.getByRole('alert').filter({ hasText: `${games.length} games, setups or notes were left out` }),
  ).toBeVisible();
  await expect(page.getByText('Loaded:')).toBeHidden();
});

test('solved puzzles are worth a reminder too, until they are saved', async ({ page }) => {
  const reminder = page.getByText('A browser can forget');
  await remember(page, { puzzles: { solved: [...'abcdefghijklmno'] } });
  await page.goto('/');
  await expect(reminder).toBeVisible();
  await save(page);
  await page.clock.setFixedTime(Date.now() + 7 * 24 * 3600 * 1000);
  await page.goto('/');
  await expect(button(page, 'Play the computer')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(reminder).toBeHidden();
});

test('the reminder waits until there is something to lose, and can be put off', async ({ page }) => {
  const reminder = page.getByText('A browser can forget');
  async function goHome(): Promise<void> {
    await page.goto('/');
    await expect(button(page, 'Play the computer')).toBeVisible();
    await page.waitForLoadState('networkidle');
  }
  await remember(page, { setups: ['a', 'b'].map(setup) });
  await goHome();
  await expect(reminder).toBeHidden();

  await remember(page, { setups: ['a', 'b', 'c'].map(setup) });
  await goHome();
  await expect(reminder).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Not now').click();
  await expect(reminder).toBeHidden();

  await page.clock.setFixedTime(Date.now() + 7 * 24 * 3600 * 1000);
  await goHome();
  await expect(reminder).toBeVisible();
});
