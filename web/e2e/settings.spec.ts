import type { Page } from '@playwright/test';
import { expect, expectAccessible, tapMove, test } from './support/fixtures';
import { againstBot, button, myTurn } from './support/games';

async function inSettings(page: Page, change: () => Promise<void>): Promise<void> {
  await button(page, 'Settings').click();
  await change();
  await page.keyboard.press('Escape');
}

test('moves make a sound until it is turned off', async ({ page, server }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  const game = await againstBot(server, page);
  await tapMove(page, 'e4-e5');
  await game.reply('f7-f6');
  await myTurn(page);
  await inSettings(page, () => page.getByRole('switch', { name: 'Sound' }).uncheck());
  const notes = await page.evaluate('notes');
  expect(notes).toBeGreaterThan(0);

  await tapMove(page, 'a4-a5');
  await game.reply('i7-i6');
  await myTurn(page);
  expect(await page.evaluate('notes')).toBe(notes);
});

test('pieces slide, unless the player asked for reduced motion', async ({ page, server }) => {
  await againstBot(server, page);
  await expect(page.locator('.piece').first()).toHaveCSS('transition-duration', '0s');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('.piece').first()).not.toHaveCSS('transition-duration', '0s');
});

test('light and dark follow the device until one is chosen; the credits are there', async ({ page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto('/');
  await button(page, 'Settings').waitFor();
  const light = await paper();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(paper).not.toBe(light);
  await inSettings(page, () => page.getByRole('radio', { name: 'Light' }).check());
  await page.reload();
  await expect.poll(paper).toBe(light);

  await inSettings(page, () => page.getByRole('radio', { name: 'Automatic' }).last().check());
  await page.emulateMedia({ colorScheme: 'light' });
  await page.getByRole('link', { name: 'About and credits' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('About Vaandel');
  await expect(page.getByText('a trademark of Jumbo')).toBeVisible();
  await expectAccessible(page);
  const notices = await page
    .getByRole('link', { name: 'The licences in full' })
    .evaluate((link) => link.href);
  expect(await (await page.request.get(notices)).text()).toContain('SIL Open Font License');
});

test('audio is started within the first touch, as Safari demands', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        document.documentElement.dataset.audio = window.event?.type;
      }
    };
  });
  await page.goto('/');
  await page.getByRole('radio', { name: 'A friend' }).check();
  await expect(page.locator('html')).toHaveAttribute('data-audio', 'click');
});
