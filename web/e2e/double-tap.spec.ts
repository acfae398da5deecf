import type { Locator, Page } from '@playwright/test';
import type { Seat } from '../src/api/types';
import { DOUBLE_TAP_MS } from '../src/ui/doubleTap';
import { expect, PHONE, test } from './support/fixtures';
import { button } from './support/games';

const TALL_PHONE = { width: 390, height: 844 };
const SETUP = '262X749426/5824261285/B57B65B723/33BFB34B23';

test.use({ viewport: TALL_PHONE, hasTouch: true, isMobile: true });
test.beforeEach(({ page }) => page.clock.install({ time: 0 }));

/** Stops the page's clock, so that the gap between two taps is the same on a busy machine. */
async function pause(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Taps near the right end of `first`, and the same spot 200 ms later, by when `opened` is on show. */
async function doubleTap(first: Locator, opened: Locator): Promise<void> {
  const page = first.page();
  await first.tap({ trial: true });
  await pause(page);
  const { x, y, width, height } = (await first.boundingBox())!;
  await page.touchscreen.tap(x + 0.85 * width, y + height / 2);
  await opened.waitFor();
  await page.clock.runFor(200);
  const reached = await page.evaluateHandle(() => {
    const texts: string[] = [];
    const note = ({ target }: Event) => texts.push((target as Element).textContent);
    document.querySelector('.shell')!.addEventListener('pointerdown', note, { capture: true });
    return texts;
  });
  await page.touchscreen.tap(x + 0.85 * width + 5, y + height / 2 - 5);
  expect(await reached.jsonValue()).toEqual([]);
}

function setupScreen(page: Page): Locator {
  return button(page, 'Start the battle').and(page.locator(':enabled'));
}

test('a double tap on "Play the computer" keeps the game, and deliberate taps work', async ({ page }) => {
  await page.goto('/');
  await doubleTap(button(page, 'Play the computer'), setupScreen(page));
  await expect(page.locator('main:focus-within')).toBeVisible();

  // Elsewhere at once, and on the same spot a little later.
  await button(page, 'Mirror').tap();
  await expect(button(page, 'Undo')).toBeEnabled();
  await page.clock.runFor(DOUBLE_TAP_MS);
  await expect(page.locator('.tap-shield')).toHaveCount(0);
  await button(page, 'Cancel the game').tap();
  await expect(button(page, 'Play the computer')).toBeVisible();
});

test('a double tap on "Start the battle" does not reach the battle', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Play the computer').tap();
  await doubleTap(setupScreen(page), button(page, 'Resign'));
});

for (const viewport of [PHONE, TALL_PHONE]) {
  test(`a double tap on a step down leaves the setup alone, ${viewport.width} px wide`, async ({
    page,
    server,
  }) => {
    await page.setViewportSize(viewport);
    const seats: Seat[] = [];
    for (let game = 0; game < 3; game++) {
      const terms = { opponent: 'computer', strength: 6, side: 'red' };
      const seat: Seat = await server.call('POST', '/games', terms);
      await server.call('PUT', `/games/${seat.id}/setup`, { setup: SETUP }, seat.token);
      await server.call('POST', `/games/${seat.id}/moves`, { ply: 0, move: 'e4-e5' }, seat.token);
      await server.call('POST', `/games/${seat.id}/resign`, {}, seat.token);
      seats.unshift(seat);
    }
    await page.goto('/');
    await page.evaluate(
      (data) => (localStorage['vaandel.seats'] = JSON.stringify({ version: 1, data })),
      seats,
    );
    await page.goto(`/game/${seats[0].id}`);
    await doubleTap(page.getByRole('button', { name: /^Play (level|strength)/ }), setupScreen(page));
    await expect(button(page, 'Undo')).toBeDisabled();
  });
}
