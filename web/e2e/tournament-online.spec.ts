// Four members play a tournament in their browsers, while an organiser looks on.
import type { Page } from '@playwright/test';
import type { TournamentView } from '../src/api/tournament-types';
import type { View } from '../src/api/types';
import { Auditor } from './support/auditor';
import { expect, expectAccessible, PHONE, tapMove, test } from './support/fixtures';
import { button, myTurn, status } from './support/games';
import { signIn, signUp } from './support/members';
import { board, expectTable, invitation, tab } from './support/tournaments';

const NAMES = ['Iris', 'Joost', 'Kim', 'Lars'];
/** A scout of each side faces the other's flag, on the file at its left. */
const SETUP = '2...X9..1F/3.......2./........../....B.....';
const FLAG_RUN = { red: 'a4-a7', blue: 'j7-j4' };

test(
  'four players, to the final table, through a restart',
  { tag: '@server' },
  async ({ page, visitor, server }) => {
    const auditor = await Auditor.watch(page);
    const received: Promise<string>[] = [];
    page.on(
      'response',
      (reply) => reply.url().includes('/api/') && received.push(reply.text().catch(() => '')),
    );
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => received.push(Promise.resolve(String(payload)))),
    );

    await signUp(server, 'Olga');
    await signIn(page, 'Olga', '/tournaments');
    await page.getByRole('link', { name: 'New tournament' }).click();
    await page.getByLabel('Name').fill('Barrage cup');
    await tab(page, 'Online').check();
    await page.getByLabel('Rounds').fill('2');
    await page.getByText('Points, army, clock and rating').click();
    await tab(page, 'Barrage').check();
    await page.getByRole('switch', { name: 'Rated' }).check();
    await button(page, 'Create the tournament').click();
    const link = await invitation(page);
    const path = link.split('#')[0];

    const players: Record<string, Page> = {};
    const tokens: Record<string, string> = {};
    for (const name of NAMES) {
      tokens[name] = await signUp(server, name);
      players[name] = await visitor({ viewport: PHONE });
      await signIn(players[name], name, link);
      await button(players[name], 'Join the tournament').click();
      await expect(players[name].getByRole('heading', { name: 'You are in' })).toBeVisible();
    }

    async function startRound(round: number) {
      await button(page, `Pair round ${round}`).click();
      await button(page, `Start round ${round}`).click();
      await expect(board(page, 2).getByRole('link')).toBeVisible();
      const { pairings }: TournamentView = await server.call('GET', path);
      return pairings[round - 1].boards.map(({ red, blue, game }) => ({
        names: [red, blue!],
        red: players[red],
        blue: players[blue!],
        game: `/games/${game}`,
        address: `/game/${game}`,
      }));
    }

    /** Through the API, so that the game is a known one. */
    async function setUp({ names, game }: { names: string[]; game: string }): Promise<void> {
      for (const name of names) await server.call('PUT', `${game}/setup`, { setup: SETUP }, tokens[name]);
    }

    const [one, two] = await startRound(1);
    for (const { red, blue, address } of [one, two])
      for (const player of [red, blue]) await expect(player).toHaveURL(new RegExp(`${address}$`));
    await setUp(one);
    for (const player of [two.red, two.blue]) await button(player, 'I am ready').click();

    await test.step('the organiser watches, and is sent no rank', async () => {
      await board(page, 1).getByRole('link').click();
      await myTurn(one.red);
      await tapMove(one.red, 'e4-e5');
      await expect(page.locator('.ply')).toHaveText('e4-e5');
      const { moves }: View = await server.call('GET', one.game);
      await auditor.audit('the organiser', { viewer: null, moves });
      await page.getByRole('link', { name: /Barrage cup/ }).click();
    });

    await test.step('a pause, extra time and an announcement outlast a crash', async () => {
      await button(page, 'More for board 1').click();
      await button(page, 'Pause').click();
      await expect(status(one.blue)).toContainText('Paused by the organiser');
      await tab(page, 'Blue').check();
      await expectAccessible(page);
      await button(page, '+5 min').dblclick();
      await expect(one.red.getByTestId('player-blue').getByRole('timer')).toHaveText(/^(24|25):/);
      await page.keyboard.press('Escape');

      await server.kill();
      await expect(page.getByText('No connection.')).toBeVisible();
      await server.start();
      await expect(page.getByText('No connection.')).toBeHidden();

      await button(page, 'Announce').click();
      await page.getByLabel('Text').fill('We are back');
      await button(page, 'Post').click();
      await expect(one.blue.getByRole('note')).toContainText('We are back');
      await expect(status(one.blue)).toContainText('Paused by the organiser');
      await expectAccessible(one.blue);
      await button(page, 'All clocks').click();
      await button(page, 'Resume').click();
      await myTurn(one.blue);
      await page.keyboard.press('Escape');
    });

    const traffic = (await Promise.all(received)).join('\n');
    expect(traffic).toContain('"square":"e5"');
    // A rank with a total is the graveyard's count, which both players know.
    expect(traffic.match(/"rank":"\w"(?!,"total")|[\dXBF.]{10}\/[\dXBF.]{10}/g)).toBeNull();

    await tapMove(one.blue, FLAG_RUN.blue);
    await expect(board(page, 1)).toContainText(/1\s–\s6/);
    await button(page, 'More for board 2').click();
    await page.getByLabel('Draw').check();
    await button(page, 'Decide the game').click();
    await expect(two.red.getByTestId('ending')).toContainText('The organiser decided this game.');

    // One goes back to the tournament, and the others are called from where they are.
    await one.blue.getByTestId('ending').getByRole('link', { name: 'Back to the tournament' }).click();
    await expect(one.blue.getByRole('region', { name: 'Your place' })).toContainText(
      'Place 1 of 4, with 6 points.',
    );
    const last = await startRound(2);
    await expectAccessible(page);
    for (const player of [one.red, two.red, two.blue])
      await player.getByRole('link', { name: 'Go to your board' }).click();

    const points = { [one.names[0]]: 1, [one.names[1]]: 6, [two.names[0]]: 3, [two.names[1]]: 3 };
    for (const game of last) {
      await setUp(game);
      await myTurn(game.red);
      await tapMove(game.red, FLAG_RUN.red);
      points[game.names[0]] += 6;
      points[game.names[1]] += 1;
    }

    await one.red.getByTestId('ending').getByRole('link', { name: 'Back to the tournament' }).click();
    await expect(one.red.getByRole('heading', { name: 'Final standings' })).toBeVisible();
    const { standings }: TournamentView = await server.call('GET', path);
    await expectTable(
      one.red,
      standings.map(({ rank, name }) => [rank, name, points[name]]),
    );
    await expect(page.getByTestId('winners')).toContainText(standings[0].name);
  },
);

test(
  'a member is called in a tab out of sight, and never on the projector',
  { tag: '@server' },
  async ({ page, visitor, server }) => {
    const [mila, noor] = [await signUp(server, 'Mila'), await signUp(server, 'Noor')];
    const terms = { name: 'Late cup', system: 'swiss', play: 'online', rated: true };
    const path = `/tournaments/${(await server.call('POST', '/tournaments', terms, mila)).id}`;
    for (const name of ['Mila', 'Noor']) await server.call('POST', `${path}/players`, { name }, mila);

    const wall = await visitor();
    await signIn(wall, 'Mila', `${path}/projector`);
    await signIn(page, 'Noor', path);
    await button(page, 'Play rated').dblclick();
    await expect(button(page, 'Play rated')).toBeHidden();
    const asked = page.waitForResponse('**/api/account/boards');
    await page.goto('/rules');
    await asked;
    await expect(page).toHaveTitle(/Vaandel$/);
    const show = (state: string): Promise<void> =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        Object.defineProperty(document, 'hidden', { value: value === 'hidden', configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, state);
    await show('hidden');

    await server.call('POST', '/challenges', { to: 'Mila' }, noor);
    await server.call('POST', `${path}/rounds`, {}, mila);
    await expect(page).toHaveTitle(/Round 1 has started: you play .?Mila/);
    await show('visible');
    await expect(page).toHaveTitle(/Vaandel$/);
    await page.getByRole('link', { name: 'Go to your board' }).click();
    await expect(button(page, 'I am ready')).toBeVisible();

    await wall.reload();
    await expect(wall.getByRole('heading', { name: 'Round 1', exact: true })).toBeVisible();
    await wall.getByRole('link', { name: 'Back to the tournament' }).click();
    await expect(wall.getByTestId('challenge')).toContainText('Noor challenges you');
    await wall.goBack();
    await expect(wall.getByTestId('challenge')).toHaveCount(0);
  },
);
