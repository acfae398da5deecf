import AxeBuilder from '@axe-core/playwright';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { Server } from './server';
import { StaticSite } from './static-site';

export { expect };

export const PHONE = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };

/** Collects what no test may cause: an exception, a breach of the content policy, a request to another host. */
function watch(context: BrowserContext, problems: string[]): void {
  context.on('weberror', (error) => problems.push(String(error.error().stack)));
  context.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) problems.push(message.text());
  });
  context.on('request', (request) => {
    if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
      problems.push(`request to ${request.url()}`);
  });
}

interface Fixtures {
  problems: string[];
  /** Opens a page in another browser profile, with storage of its own. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
}

interface Site {
  /** Which kind of site is tested; `static.config.ts` sets it. */
  isStatic: boolean;
  /** On the static site, its stand-in. A test that needs more of a server is tagged `@server`. */
  server: Server | StaticSite;
}

export const test = base.extend<Fixtures, Site>({
  isStatic: [false, { scope: 'worker', option: true }],
  server: [
    async ({ isStatic }, use) => {
      const server = await (isStatic ? new StaticSite() : new Server()).start();
      await use(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.pageUrl),
  problems: [
    async ({ context, server }, use) => {
      const problems: string[] = [];
      watch(context, problems);
      if (server instanceof StaticSite) await server.attach(context);
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  async visitor({ browser, problems, server }, use) {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      watch(context, problems);
      if (server instanceof StaticSite) await server.attach(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Lets `page.route` and the like see this page's calls to the API, which on the static site are no HTTP. */
export async function interceptable(page: Page): Promise<void> {
  const takeDetour = 'void (window.detour = true)';
  await page.addInitScript(takeDetour);
  await page.evaluate(takeDetour);
}

export function square(page: Page, name: string) {
  return page.locator(`[data-square="${name}"]`);
}

/** Plays `e4-e5` by tapping both squares. */
export async function tapMove(page: Page, move: string): Promise<void> {
  for (const name of move.split('-')) await square(page, name).click();
}

/** Runs axe on the screen as it is, then its contrast rule on the dark theme. */
export async function expectAccessible(page: Page): Promise<void> {
  const light = await new AxeBuilder({ page }).setLegacyMode().analyze();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await new AxeBuilder({ page }).setLegacyMode().withRules('color-contrast').analyze();
  await page.emulateMedia({ colorScheme: 'light' });
  const found = [...light.violations, ...dark.violations];
  expect(
    found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
