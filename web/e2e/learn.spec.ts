import type { Page } from '@playwright/test';
import { fightWinner, PRESETS } from '../src/api/rules';
import type { Rank, View } from '../src/api/types';
import { LESSONS } from '../src/learn/tutorial/lessons';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  square,
  tapMove,
  test,
} from './support/fixtures';
import { againstBot, button, myTurn } from './support/games';

async function play(page: Page, move: string): Promise<void> {
  await expect(page.getByTestId('exercise')).toHaveAttribute('aria-busy', 'false');
  await tapMove(page, move);
}

test('the whole tutorial, on a phone, ends in a Barrage game at level 1', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await page.getByRole('link', { name: 'Learn in five minutes' }).click();
  await page.getByRole('link', { name: 'Start the first lesson' }).click();

  for (const { name, exercises } of LESSONS) {
    await expect(page).toHaveURL(new RegExp(`/learn/${name}$`));
    for (const { solution } of exercises) {
      await expect(page.getByTestId('task').locator('.text')).toContainText(/\w{4}/);
      for (const move of solution) await play(page, move);
      const next = page.getByRole('button', { name: /^Next/ });
      await expect(next).toBeFocused();
      await expect(next).toBeInViewport({ ratio: 0.9 });
      await expect(page.getByTestId('coach')).toContainText(/\w{4}/);
      await next.click();
    }
  }

  await button(page, 'Start the game').waitFor();
  await expectAccessible(page);
  await button(page, 'Start the game').click();
  await button(page, 'Start the battle').click();
  await myTurn(page);
  await expect(page.getByTestId('player-blue')).toContainText('Level 1');
  await expect(page.getByRole('gridcell', { name: /Blue: unknown/ })).toHaveCount(8);

  await page.goto('/learn');
  await expect(page.getByText('7 of 7 lessons done')).toBeVisible();
  await expectAccessible(page);
});

test('a lesson gives the reason for a refusal or a lost fight, and shows the way', async ({ page }) => {
  const coach = page.getByTestId('coach');
  await page.goto('/learn/lakes');
  await play(page, 'd4-d5');
  await expect(coach).toContainText('No piece can enter or cross a lake.');
  await play(page, 'd4-c4');
  await expect(button(page, 'Start over')).toBeEnabled();
  await button(page, 'Show me').click();
  await expect(page.locator('[data-arrow]')).toHaveAttribute('data-arrow', 'd4-e4');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Fights' }).click();
  await expect(square(page, 'c3')).toHaveAccessibleName(/Major/);
  await play(page, 'c3-b3');
  await expect(coach).toContainText(/General\s\(9\) outranks Major/);
  await button(page, 'Try again').click();
  await expect(square(page, 'c3')).toHaveAccessibleName(/Red: Major/);
});

test('a reload keeps the exercise and its moves, and a lucky guess earns no praise', async ({ page }) => {
  const coach = page.getByTestId('coach');
  await page.goto('/learn/fights');
  await play(page, 'c3-d3');
  await button(page, 'Next').click();
  await expect(square(page, 'c2')).toHaveAccessibleName(/Colonel/);
  await play(page, 'c2-c3');
  await expect(button(page, 'Start over')).toBeEnabled();
  await page.reload();
  await play(page, 'd3-d2');
  await button(page, 'Next').click();

  await play(page, 'c7-d7');
  await expect(coach).toContainText('That was luck');
  await button(page, 'Try again').click();
  for (const move of ['b3-b7', 'c7-d7']) await play(page, move);
  await page.getByRole('button', { name: /^Next/ }).click();
  await page.getByRole('link', { name: 'Fights' }).click();
  await expect(page.getByRole('img', { name: 'Exercise 1 of 3' })).toBeVisible();
});

test('the rules and the card are one tap away in a game, and follow its settings', async ({
  page,
  server,
}) => {
  await page.setViewportSize(PHONE);
  await againstBot(server, page, { rules: 'basic bombs=once' });
  await button(page, 'Rules').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: /^Spy/ }).check();
  const [beats, bothFall] = await dialog.getByTestId('matchups').getByRole('definition').all();
  await expect(beats.getByRole('img', { name: /Marshal/ })).toBeVisible();
  await expect(bothFall.getByRole('img', { name: 'Bomb' })).toBeVisible();
  await expect(dialog).toContainText('in this game is then gone too');
  await expectAccessible(page);

  await page.goto('/rules');
  await expect(page.getByText('A bomb destroys whatever attacks it, and stays.')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('the card agrees with the server on every fight', async ({ server }) => {
  const house = { ...PRESETS.basic, attacker_wins_ties: true, bombs_once: true };
  for (const [rules, settings] of [
    ['basic', PRESETS.basic],
    ['basic ties=attacker bombs=once', house],
  ] as const) {
    for (const attacker of [...'X987654321'] as Rank[]) {
      for (const defender of [...'X987654321BF'] as Rank[]) {
        const pieces = [
          { square: 'a1', side: 'red', rank: attacker },
          { square: 'a2', side: 'blue', rank: defender },
          { square: 'j10', side: 'blue', rank: defender === '2' ? '3' : '2' },
        ];
        const view: View = await server.call('POST', '/practice', { pieces, rules, moves: ['a1-a2'] });
        expect(fightWinner(attacker, defender, settings), `${attacker}x${defender}, ${rules}`).toBe(
          view.moves[0].fight?.winner,
        );
      }
    }
  }
});
