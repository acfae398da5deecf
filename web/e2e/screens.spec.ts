import { gzipSync } from 'node:zlib';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  SIDEWAYS,
  square,
  test,
} from './support/fixtures';
import { againstBot, button, myTurn, status } from './support/games';

test(
  'everything up to the first board weighs under 300 kB compressed',
  { tag: '@server' },
  async ({ page }) => {
    const sizes: Promise<number>[] = [];
    page.on('response', (response) => sizes.push(response.body().then((body) => gzipSync(body).length)));
    await page.goto('/');
    await button(page, 'Play the computer').click();
    await button(page, 'Start the battle').click();
    await myTurn(page);
    await page.evaluate(() => document.fonts.ready);

    const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    console.log(`To the first board: ${Math.round(total / 1000)} kB in ${sizes.length} requests`);
    expect(total).toBeGreaterThan(50_000);
    expect(total).toBeLessThan(300_000);
  },
);

test('on a phone the board and the turn fit without scrolling, upright and sideways', async ({
  visitor,
  server,
  isStatic,
}) => {
  // German has the longest words.
  const page = await visitor({ viewport: PHONE });
  await againstBot(server, page, { clock: { minutes: 90 }, name: 'Somebody with a remarkably long name' });
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await page.keyboard.press('Escape');
  await expect(status(page)).toContainText('Du bist am Zug');

  for (const viewport of [PHONE, { width: 360, height: 560 }, SIDEWAYS]) {
    await page.setViewportSize(viewport);
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.999 });
    await expect(status(page).getByRole('heading')).toBeInViewport({ ratio: 0.99 });
    expect((await square(page, 'a1').boundingBox())!.width).toBeGreaterThan(30);
    await expectNoSidewaysScroll(page);
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Vaandel' }).click();
  await page.getByRole('radio', { name: isStatic ? 'Computer' : 'Freund' }).check();
  for (const screen of [page.locator('[type=submit]'), page.getByRole('gridcell', { name: /Fahne/ })]) {
    for (const viewport of [SIDEWAYS, PHONE]) {
      await page.setViewportSize(viewport);
      await expect(screen).toBeInViewport({ ratio: 0.99 });
      await expectNoSidewaysScroll(page);
    }
    await screen.click();
  }
});

test('the page follows the language of the browser, errors included', async ({ visitor }) => {
  for (const [locale, language, error] of [
    ['nl-BE', 'nl', 'Deze partij bestaat niet.'],
    ['de-AT', 'de', 'Diese Partie gibt es nicht.'],
    ['fr-CA', 'fr', 'Cette partie n’existe pas.'],
    ['es-ES', 'en', 'This game does not exist.'],
  ]) {
    const page = await visitor({ locale });
    await page.goto('/game/nosuchgame12');
    await expect(page.getByText(error)).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
});

test('an unknown address is no dead end', async ({ page }) => {
  await page.goto('/no/such/page');
  await page.getByRole('heading', { name: 'Nothing here' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await expect(button(page, 'Play the computer')).toBeVisible();
});

test('it can be added to a home screen', async ({ page, request }) => {
  await page.goto('/');
  const address = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
  const manifest = await (await request.get(address)).json();
  expect(manifest).toMatchObject({ name: 'Vaandel', display: 'standalone' });
  expect(new URL(manifest.start_url, address).pathname).toBe(new URL(page.url()).pathname);
  for (const size of [192, 512]) {
    const { src } = manifest.icons.find((icon) => icon.sizes === `${size}x${size}`);
    const png = await (await request.get(new URL(src, address).href)).body();
    expect(png.readUInt32BE(16)).toBe(size);
  }
});
