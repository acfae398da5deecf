// The figures in docs/static-site.md. VAANDEL_BIN names a release build, for the native search.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type { View } from '../src/api/types';
import { call, filesIn, gzipped, plies, test, weighFirstBoard } from './static-support';
import { expect, tapMove } from './support/fixtures';
import { button, myTurn, recklessMove } from './support/games';
import { DIST } from './support/static-site';

const BINARY =
  process.env.VAANDEL_BIN ?? fileURLToPath(new URL('../../target/release/vaandel', import.meta.url));
const GLUE = new URL('../../target/wasm/engine/engine.js', import.meta.url);
const ROUNDS = 5;
const SECONDS = 1.5;
const MOVES = 15;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const report = (name: string, figure: string): void => console.log(`${name.padEnd(40)}${figure}`);

test('size', async ({ page, site }) => {
  report('First board, gzipped', `${Math.round((await weighFirstBoard(page, site)) / 1e3)} kB`);
  report('All files, gzipped', `${(gzipped(filesIn(DIST)) / 1e6).toFixed(2)} MB`);
});

test('search on one thread, in turns with the native program', async ({ page, site }) => {
  await page.route('**/engine.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: readFileSync(GLUE) }),
  );
  await page.goto(`${site.address}#/no-screen`);
  const wasm = site.address + filesIn(DIST).find((name) => name.endsWith('.wasm'));
  const inBrowser = (): Promise<number> =>
    page.evaluate(`import('${site.address}engine.js').then(async (engine) => {
      await engine.default({ module_or_path: await (await fetch('${wasm}')).arrayBuffer() });
      return engine.searchSpeed(${SECONDS});
    })`);
  const natively = (): number =>
    JSON.parse(
      execFileSync(BINARY, ['bench', '--json', '--time', String(SECONDS * 1000)], { encoding: 'utf8' }),
    ).search_plies_per_second;

  // The browser optimises what it has seen running.
  await inBrowser();
  const [browser, native]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    native.push(natively());
    browser.push(await inBrowser());
  }
  report('Search plies a second, native', String(median(native)));
  report('Search plies a second, in the browser', String(Math.round(median(browser))));
  const shares = browser.map((speed, round) => Math.round((100 * speed) / native[round]));
  report('  as a share of native', `${median(shares)}% (rounds: ${shares.join(', ')})`);
});

/** Notes how long each move took to be stored and to be answered, and every task of the page over 50 ms. */
function startTiming(): void {
  const times = Object.assign(window, { stored: [], answered: [], tasks: [0] });
  new PerformanceObserver((list) =>
    times.tasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: 'longtask' });
  const { send } = window.vaandel;
  let awaited: { ply: number; since: number } | undefined;
  window.vaandel.send = async (call, patience) => {
    const since = performance.now();
    const answer = await send(call, patience);
    const { ply } = JSON.parse(answer.text || '{}');
    if (call.path.includes('/moves')) {
      times.stored.push(performance.now() - since);
      awaited = { ply: ply + 1, since };
    } else if (awaited && ply === awaited.ply) {
      times.answered.push(performance.now() - awaited.since);
      awaited = undefined;
    }
    return answer;
  };
}

async function playOn(
  page: Page,
  id: string,
  token: string,
  label: string,
  beforeMove = async () => {},
): Promise<View> {
  const look = (): Promise<View> => call(page, 'GET', `/games/${id}`, undefined, token);
  let view = await look();
  for (let move = 0; move < MOVES && view.phase !== 'over'; move++, view = await look()) {
    await myTurn(page);
    await beforeMove();
    await tapMove(page, recklessMove(view));
    await expect(
      plies(page)
        .nth(view.ply + 1)
        .or(page.getByTestId('ending'))
        .first(),
    ).toBeVisible();
  }
  for (const [name, key] of [
    ['A move is stored', 'stored'],
    ['Level 5 has answered', 'answered'],
  ]) {
    const times = await page.evaluate<number[]>(`${key}.splice(0).map(Math.round)`);
    report(name + label, `median ${median(times)} ms, at most ${Math.max(...times)} ms, of ${times.length}`);
  }
  return view;
}

test('level 5 in a classic game, alone and beside reviews', async ({ page, site }) => {
  await page.goto(site.address);
  await page.waitForFunction('window.vaandel');
  await page.evaluate(startTiming);
  await page.getByRole('radio', { name: '5', exact: true }).check();
  await button(page, 'Play the computer').click();
  await button(page, 'Start the battle').click();
  await myTurn(page);
  const { id, token } = await page.evaluate(() => JSON.parse(localStorage['vaandel.seats']).data[0]);
  await playOn(page, id, token, '');

  /** A finished game of random moves, which no review has seen. */
  async function randomGame(): Promise<string> {
    const [red_setup, blue_setup] = [await suggestion(), await suggestion()];
    const game = await call(page, 'POST', '/games', { opponent: 'local', start: { red_setup, blue_setup } });
    for (let ply = 0; ply < 200; ply++) {
      const mover = ply % 2 ? game.other_token : game.token;
      const { legal } = await call(page, 'GET', `/games/${game.id}`, undefined, mover);
      if (legal.length === 0) return game.id;
      const move = legal[Math.floor(Math.random() * legal.length)];
      await call(page, 'POST', `/games/${game.id}/moves`, { ply, move }, mover);
    }
    await call(page, 'POST', `/games/${game.id}/resign`, {}, game.token);
    return game.id;
  }
  const suggestion = async (): Promise<string> => (await call(page, 'GET', '/setups/suggestion')).setup;
  const games: string[] = [];
  while (games.length < MOVES) games.push(await randomGame());
  await page.evaluate('stored.length = answered.length = 0');
  await playOn(page, id, token, ', beside a review', async () => {
    while (games.length > 0 && (await call(page, 'POST', `/replays/${games[0]}/review`)).review)
      games.shift();
  });
  expect(games, 'a review was running to the end').not.toEqual([]);

  await page.goto(`${site.address}#/replay/${games[0]}`);
  await expect(page.getByRole('img', { name: /Winning chances/ })).toBeVisible({ timeout: 300_000 });
  const longest = Math.round(Math.max(...(await page.evaluate<number[]>('tasks'))));
  report('Longest freeze of the page', longest ? `${longest} ms` : 'under 50 ms');
});
