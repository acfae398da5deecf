// A club evening at real boards, run from a phone on a bad line.
import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { TournamentView } from '../src/api/tournament-types';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/fixtures';
import { button } from './support/games';
import { signIn, signUp } from './support/members';
import { loseReply } from './support/network';
import { board, expectTable, invitation, tab } from './support/tournaments';

test.use({ viewport: PHONE, hasTouch: true });

/** The second tap lands on whatever is there by then. */
async function doubleTap(target: Locator): Promise<void> {
  await target.tap({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  for (let tap = 0; tap < 2; tap++) await target.page().touchscreen.tap(x + width / 2, y + height / 2);
}

async function expectSound(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

test(
  'an evening, from the first name to the season',
  { tag: '@server' },
  async ({ page, visitor, server }) => {
    const token = await signUp(server, 'Wilma');
    await signIn(page, 'Wilma', '/tournaments/new');
    const state = (): Promise<TournamentView> => server.call('GET', path, undefined, token);
    const dialog = page.getByRole('dialog');

    await page.getByLabel('Name').fill('Friday <b>night</b>');
    await button(page, 'Fewer').tap();
    await expectSound(page);
    await loseReply(page, '**/api/tournaments');
    await doubleTap(button(page, 'Create the tournament'));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Friday <b>night</b>');
    const path = new URL(page.url()).pathname;
    expect((await server.call('GET', '/tournaments?mine=true', undefined, token)).tournaments).toHaveLength(
      1,
    );

    const guest = await visitor({ viewport: PHONE });
    await test.step('players are typed, pasted, imported, and come by the link', async () => {
      await loseReply(page, '**/players');
      for (const name of ['Ada', '=Bram']) {
        await page.getByLabel('Add a player').fill(name);
        await page.keyboard.press('Enter');
      }
      await expect(page.getByRole('heading', { name: '2 players' })).toBeVisible();

      await button(page, 'Paste or import a list').tap();
      await page.getByLabel('Names, one a line').fill('Cleo\r\n\r\nada\r\n');
      await expect(dialog).toContainText('Line 3: ada is in already.');
      await button(page, 'Add 1 player').tap();
      await expect(page.getByText('1 player added. Line 3: ada is in already.')).toBeVisible();

      await button(page, 'Paste or import a list').tap();
      const buffer = Buffer.from('\ufeffNr;Voornaam;Achternaam\r\n1;Daniël;de Wit\r\n2;Eva;Smit\r\n');
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'leden.csv', mimeType: 'text/csv', buffer });
      await expect(dialog).toContainText('Daniël de Wit · Eva Smit');
      await expectSound(page);
      await doubleTap(button(page, 'Add 2 players'));
      await expect(dialog).toBeHidden();

      await tab(page, 'Standings').tap();
      const dataTransfer = await page.evaluateHandle(() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(['Smit;Renée\nVries;Jan'], 'laat.csv'));
        return transfer;
      });
      await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
      await expect(dialog).toContainText('Line 1: the name could be “Smit” or “Renée”.');
      await page.keyboard.press('Escape');

      await guest.goto(await invitation(page));
      await guest.getByLabel('Your name').fill('Finn');
      await loseReply(guest, '**/join');
      await button(guest, 'Join the tournament').click();
      await expect(guest.getByRole('heading', { name: 'You are in' })).toBeVisible();
      await expect(page.getByRole('heading', { name: '6 players' })).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expectSound(page);
    });

    const seats = async (): Promise<string[]> =>
      (await state()).pairings.at(-1)!.boards.flatMap(({ red, blue }) => (blue ? [red, blue] : red));
    let first: string[] = [];

    await test.step('a draft is swapped by taps and by keyboard, and nobody else sees it', async () => {
      await loseReply(page, '**/rounds');
      await doubleTap(button(page, 'Pair round 1'));
      await expect(button(page, 'Start round 1')).toBeVisible();
      const [a, b, c, d, e, f] = await seats();

      await loseReply(page, '**/swap');
      await doubleTap(button(page, `${a}, Red`));
      await doubleTap(button(page, `${d}, Blue`));
      await expect(page.getByRole('log')).toContainText(`${a} and ${d} have changed places.`);
      await button(page, `${e}, Red`).focus();
      for (const key of ['Enter', 'Tab', 'Space']) await page.keyboard.press(key);
      await expect(button(page, `${e}, Blue`)).toBeFocused();
      first = await seats();
      expect(first).toEqual([d, b, c, a, f, e]);
      await expect(guest.getByRole('heading', { name: 'You are in' })).toBeVisible();
      await expectAccessible(page);

      await doubleTap(button(page, 'Start round 1'));
      await guest.reload();
      const finn = first.indexOf('Finn');
      await expect(guest.getByRole('region', { name: 'Your place' })).toContainText(
        `Round 1, board ${(finn >> 1) + 1} You play ${finn % 2 ? 'Blue' : 'Red'} against ${first[finn ^ 1]}.`,
      );
    });

    await test.step('results outlast double taps, lost replies, a dead line and a reload', async () => {
      const results = async () => (await state()).pairings[0].boards.map(({ result }) => result);
      await loseReply(page, '**/boards/1');
      await doubleTap(button(page, `${first[1]} wins`));
      await expect(page.getByRole('log')).toContainText(`Board 1: ${first[1]} wins`);

      await page.route('**/boards/2', (route) => route.abort());
      await board(page, 2).getByRole('button', { name: 'Draw' }).tap();
      await expect(board(page, 2).getByRole('alert')).toContainText('cannot be reached');
      await page.unrouteAll();
      await button(page, 'Try again').tap();
      await expect.poll(results).toEqual(['blue', 'draw', null]);
      await page.reload();
      await expect(button(page, `${first[1]} wins`)).toHaveAttribute('aria-pressed', 'true');
      await expectSound(page);

      await doubleTap(button(page, `${first[0]} wins`));
      await expect(dialog).toContainText(`As it stands: ${first[1]} wins.`);
      await expectAccessible(page);
      await button(page, 'Correct the result').tap();
      await button(page, 'More for board 3').tap();
      await page.getByLabel(`${first[4]} wins by forfeit`).check();
      await button(page, 'Save').tap();
      await expect.poll(results).toEqual(['red', 'draw', 'red-by-forfeit']);
    });

    await test.step('one leaves, one sits out and one comes late', async () => {
      await tab(page, 'Players').tap();
      for (const [name, plan] of [
        [first[5], 'Withdrawn'],
        [first[2], 'Sits out the next round, for a draw’s points'],
      ]) {
        await button(page, `Change ${name}`).tap();
        await page.getByLabel(plan).check();
        await button(page, 'Save').tap();
      }
      await expect(dialog).toBeHidden();
      await page.getByLabel('Add a player').fill('Gijs');
      await button(page, 'Add').tap();
      await expect(page.getByRole('heading', { name: '7 players' })).toBeVisible();

      await button(page, 'Manage').tap();
      await page.getByLabel('Fellow organisers').fill('Nobody');
      await button(page, 'Save').tap();
      await expect(dialog.getByRole('alert')).toBeVisible();
      await expectAccessible(page);
      await page.getByLabel('Fellow organisers').clear();
      await page.getByLabel('Rounds').fill('2');
      await button(page, 'Save').tap();

      await button(page, 'Announce').tap();
      await page.getByLabel('Text').fill('Coffee is ready');
      await loseReply(page, '**/announcements');
      await doubleTap(button(page, 'Post'));
      await expect(dialog).toBeHidden();
      await expect(guest.getByRole('note')).toContainText('Coffee is ready');
      expect((await state()).announcements).toHaveLength(1);

      await button(page, 'Pair round 2').tap();
      await button(page, 'Undo the pairing').tap();
      await dialog.getByRole('button', { name: 'Undo the pairing' }).tap();
      await button(page, 'Pair round 2').tap();
      await button(page, 'Start round 2').tap();
      await expect(page.getByText(`Not in this round: ${first[2]}.`)).toBeVisible();
      await expect(board(page, 3)).toContainText('Bye');
      const second = await seats();
      expect(second.toSorted()).toEqual([first[0], first[1], first[3], first[4], 'Gijs'].toSorted());
      for (const winner of [second[0], second[2]]) await doubleTap(button(page, `${winner} wins`));
      await expect(page.getByTestId('winners')).toContainText(second[0]);
    });

    const { standings } = await state();
    await test.step('the table, the log, the file and the season agree with the server', async () => {
      await expectTable(
        guest,
        standings.map(({ rank, name, points }) => [rank, name, points]),
      );
      await expectSound(guest);
      await tab(guest, 'Cross table').check();
      await expect(guest.getByRole('row', { name: new RegExp(`^\\d ${first[2]}`) })).toContainText(
        'Sat out, 3 points',
      );
      await expectSound(guest);
      const downloading = guest.waitForEvent('download');
      await guest.getByRole('link', { name: 'Download CSV' }).click();
      expect(readFileSync(await (await downloading).path(), 'utf8')).toContain("'=Bram");

      await tab(page, 'Log').tap();
      const corrections = page.getByRole('listitem').filter({ hasText: 'corrected from' });
      await expect(corrections).toHaveText(new RegExp(`“${first[1]} wins” to “${first[0]} wins”. Wilma`));
      await expectSound(page);

      await page.getByRole('link', { name: 'Tournaments' }).tap();
      await button(page, 'New season').tap();
      await page.getByLabel('Name').fill('Winter');
      await page.getByLabel('Friday').check();
      await expectAccessible(page);
      await doubleTap(button(page, 'Save'));
      await expect(page.getByRole('row', { name: standings[0].name })).toContainText('12');
      await expectSound(page);
      await page.getByRole('link', { name: 'Tournaments' }).tap();
      await expect(page.getByRole('link', { name: /^Winter/ })).toHaveCount(1);
      await expectSound(page);
    });
  },
);

test(
  'sixty players fit the projector, and their pairings two sheets',
  { tag: '@server' },
  async ({ page, server }) => {
    const token = await signUp(server, 'Xander');
    const { id } = await server.call(
      'POST',
      '/tournaments',
      { name: 'Open', system: 'swiss', play: 'board' },
      token,
    );
    const path = `/tournaments/${id}`;
    for (let number = 1; number <= 60; number++)
      await server.call('POST', `${path}/players`, { name: `Deelnemer Dijk ${number}` }, token);
    await server.call('POST', `${path}/rounds`, {}, token);

    await page.setViewportSize({ width: 1280, height: 720 });
    await page.clock.install();
    await page.goto(`${path}/projector`);
    for (const heading of ['Round 1', 'Standings in round 1']) {
      await expect(page.getByRole('heading', { level: 2 })).toHaveText(heading);
      const names = await page.getByRole('cell', { name: /Deelnemer/ }).evaluateAll(
        (cells) =>
          cells.filter((cell) => {
            const legible =
              parseFloat(getComputedStyle(cell.firstElementChild!).fontSize) >= 20 &&
              cell.scrollWidth <= cell.clientWidth;
            return legible && cell.getBoundingClientRect().bottom <= innerHeight;
          }).length,
      );
      expect(names).toBe(60);
      await page.clock.fastForward(15_000);
    }
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Back to the tournament' }).click();
    await expect(board(page, 30)).toBeVisible();
    const pdf = await page.pdf({ format: 'A4' });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  },
);

test('the static site says that tournaments need a server', async ({ page, isStatic }) => {
  test.skip(!isStatic);
  for (const address of [
    '/tournaments',
    '/tournaments/new',
    '/tournaments/x',
    '/tournaments/x/projector',
    '/seasons/x',
  ]) {
    await page.goto(address);
    await expect(page.getByRole('main')).toContainText('tournaments need a server');
  }
});
