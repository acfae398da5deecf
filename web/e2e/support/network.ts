// Requests and replies that get lost.
import type { Page, Route } from '@playwright/test';

/**
 * Handles the next `count` such requests. Playwright's own `times` ends the interception while a
 * handler may still be at work, whose request then goes through after all.
 */
async function routeNext(
  page: Page,
  pattern: string,
  count: number,
  handle: (route: Route) => Promise<void>,
): Promise<void> {
  await page.route(pattern, (route) => (count-- > 0 ? handle(route) : route.fallback()));
}

/** The next such request never reaches the server. */
export async function loseRequest(page: Page, pattern: string): Promise<void> {
  await routeNext(page, pattern, 1, (route) => route.abort());
}

/** The next `count` such requests reach the server, and neither their replies nor their cookies come back. */
export async function loseReply(page: Page, pattern: string, count = 1): Promise<void> {
  await routeNext(page, pattern, count, async (route) => {
    const request = route.request();
    const headers = Object.entries(await request.allHeaders()).filter(([name]) =>
      ['authorization', 'content-type', 'cookie'].includes(name),
    );
    await fetch(request.url(), { method: request.method(), headers, body: request.postData() });
    await route.abort();
  });
}
