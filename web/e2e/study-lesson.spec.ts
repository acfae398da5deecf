import type { Page } from '@playwright/test';
import { drop } from './study-support';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, square, test } from './support/fixtures';
import { button } from './support/games';

/** The major leaves the flag to a lieutenant. That is proved, so it holds whatever the weights are. */
const RAID = `[Format "2"]
[Start "Fa1s.Bb1s.7b2.5j4_5a3ms.Fj10.4j9.4i10_red"]

b2-c2 a3-a2 c2-b2 a2-a1`;

const lesson = (page: Page) => page.getByTestId('lesson');

async function openRaid(page: Page): Promise<void> {
  await page.goto('/games');
  await drop(page, 'raid.vgn', RAID);
  await expect(page.getByTestId('summary')).toBeVisible({ timeout: 60_000 });
}

test('the summary opens the review, and “Show me” steps through both lines', async ({ page }) => {
  await openRaid(page);
  await expect(page.getByTestId('summary')).toContainText(/Red: accuracy \d+%\s*Guard the flag/);
  await expect(page.getByTestId('note')).toContainText(/nothing could stop the lieutenant\s\(5\) on a3/);
  await button(page, 'Show me').press('Enter');
  await expect(lesson(page).getByRole('heading')).toBeFocused();
  await expect(square(page, 'j9')).toHaveAccessibleName(/Blue: unknown/);
  for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowRight');
  await expect(square(page, 'a1')).toHaveAccessibleName(/Blue: Lieutenant/);
  await expect(page.getByTestId('step')).toContainText(/flag/i);
  await expectAccessible(page);

  await page.getByRole('radio', { name: /Better/ }).check();
  await expect(square(page, 'a1')).toHaveAccessibleName(/Red: Flag/);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText(/^1 of \d$/)).toBeVisible();
  await expect(page.getByRole('radio', { name: /Better/ })).toBeChecked();
  await expect(square(page, 'c2')).toHaveAccessibleName(/empty/);
  await button(page, 'Back to the game').click();
  await expect(button(page, 'Show me')).toBeFocused();

  await page.getByRole('radio', { name: 'As Blue' }).check();
  await expect(page.getByTestId('summary')).not.toContainText('Red');
});

test('“Try again” refutes a wrong move and accepts any defence, by touch and by key', async ({ visitor }) => {
  const page = await visitor({ viewport: PHONE, hasTouch: true });
  await openRaid(page);
  await button(page, 'Try move 1 again as Red').tap();
  await expect(page).toHaveURL(/try=red-1/);
  await page.reload();
  await expect(lesson(page)).toContainText('Find a better move than b2-c2');
  await expect(page.locator('body')).not.toContainText('Better:');
  await square(page, 'b2').tap();
  await square(page, 'd2').tap();
  await expect(page.getByText('The rules do not allow b2-d2 here.').first()).toBeVisible();
  await square(page, 'b2').tap();
  await square(page, 'b3').tap();
  await expect(lesson(page)).toContainText(/Not b2-b3\..*This left the flag unguarded/);
  await expect(button(page, 'Try again')).toBeInViewport({ ratio: 0.9 });
  await button(page, 'One move on').tap();
  await expect(square(page, 'a2')).toHaveAccessibleName(/Blue: Lieutenant/);
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.999 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  for (const [from, to] of [
    ['b2', 'a2'],
    ['j4', 'j5'],
  ]) {
    await button(page, 'Try again').press('Enter');
    await expect(square(page, 'b2')).toBeFocused();
    await square(page, from).press('Enter');
    await square(page, to).press('Enter');
    await expect(lesson(page)).toContainText(new RegExp(`${from}-${to} (is good|works too)`));
  }
});
