import type { Page } from '@playwright/test';
import type { Server } from './server';
import type { StaticSite } from './static-site';

export const PASSWORD = 'a flag behind three bombs';

/** Makes an account through the API, and gives a token for it. A worker's tests share a server, and so its names. */
export async function signUp(server: Server | StaticSite, name: string, more = {}): Promise<string> {
  return (await server.call('POST', '/accounts', { name, password: PASSWORD, ...more })).token;
}

/** Signs a page in without the form, and opens `address`. */
export async function signIn(page: Page, name: string, address = '/club'): Promise<void> {
  const reply = await page.request.post(
    `${URL.canParse(address) ? new URL(address).origin : ''}/api/sessions`,
    {
      data: { name, password: PASSWORD, cookie: true },
    },
  );
  if (!reply.ok()) throw new Error(`signing in as ${name}: ${await reply.text()}`);
  await page.goto(address);
  await page.waitForFunction((name) => localStorage['vaandel.member']?.includes(name), name);
}

/** The next such request reaches the server, and neither its reply nor its cookie comes back. */
export async function loseReply(page: Page, pattern: string): Promise<void> {
  await page.route(
    pattern,
    async (route) => {
      const request = route.request();
      const { cookie = '', 'content-type': type } = await request.allHeaders();
      const headers = { cookie, 'content-type': type };
      await fetch(request.url(), { method: request.method(), headers, body: request.postData() });
      await route.abort();
    },
    { times: 1 },
  );
}
