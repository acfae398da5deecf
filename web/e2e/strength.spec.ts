import { levelOf, LEVELS, strengthOf, STRONGEST } from '../src/api/strength';
import type { Seat } from '../src/api/types';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/fixtures';
import { button, myTurn, SKIRMISH } from './support/games';

/** Two strengths in a row that are no levels. */
const EASIER = LEVELS.map((level) => strengthOf(level) + 1).find((it) => !levelOf(it) && !levelOf(it + 1))!;
const FINER = EASIER + 1;

test('a finer strength is chosen among the options, named everywhere, and kept', async ({ page }) => {
  await page.goto('/');
  const slider = page.getByRole('slider', { name: 'Strength of the computer' });
  const levels = page.getByRole('group', { name: 'Level' });
  await levels.getByRole('radio', { name: '3' }).check();
  await expect(slider).toBeHidden();
  await page.locator('summary').click();
  await expect(slider).toHaveValue(String(strengthOf(3)));
  await slider.fill(String(FINER));
  await expect(levels).toContainText(`Strength ${FINER} of ${STRONGEST}, between levels`);
  await expect(levels.getByRole('radio', { checked: true })).toHaveCount(0);
  await page.getByRole('radio', { name: 'Barrage' }).check();
  await expectAccessible(page);
  await button(page, 'Play the computer').click();
  await button(page, 'Start the battle').waitFor();
  await expect(page.getByTestId('player-blue')).toContainText(`Strength ${FINER} of ${STRONGEST}`);

  await page.goto('/');
  await expect(page.getByRole('link', { name: `Computer, strength ${FINER}` })).toBeVisible();
  await expect(levels).toContainText(`Strength ${FINER} of`);
});

test('three losses bring a step down, and a replay plays on at its own strength', async ({
  visitor,
  server,
}) => {
  const page = await visitor({ viewport: PHONE, hasTouch: true });
  const seats: Seat[] = [];
  for (let game = 0; game < 3; game++) {
    const seat: Seat = await server.call('POST', '/games', {
      opponent: 'computer',
      strength: FINER,
      variant: 'barrage',
    });
    await server.call('PUT', `/games/${seat.id}/setup`, { setup: SKIRMISH.redSetup }, seat.token);
    await server.call('POST', `/games/${seat.id}/moves`, { ply: 0, move: 'e4-d4' }, seat.token);
    seats.unshift(seat);
  }
  await page.goto('/');
  await page.evaluate(
    (data) => (localStorage['vaandel.seats'] = JSON.stringify({ version: 1, data })),
    seats,
  );
  for (const { id, token } of seats.slice(1)) await server.call('POST', `/games/${id}/resign`, {}, token);
  await page.goto(`/game/${seats[0].id}`);
  await myTurn(page);
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(page.getByText('A step down?')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, `Play strength ${EASIER}`).tap();
  await button(page, 'Start the battle').waitFor();
  const terms = async () => (await server.call('GET', `/games/${page.url().split('/').at(-1)}`)).terms;
  expect(await terms()).toMatchObject({ strength: EASIER, variant: 'barrage' });
  await page.goto('/');
  await expect(page.getByRole('group', { name: 'Level' })).toContainText(`Strength ${EASIER} of`);

  await page.goto('/games');
  await expect(page.getByText(`Computer, strength ${FINER}`)).toHaveCount(3);
  await page.goto(`/replay/${seats[0].id}?ply=0`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(`Computer, strength ${FINER}`);
  await button(page, 'Play on from here').click();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/\/game\//);
  expect(await terms()).toMatchObject({ strength: FINER });
});
