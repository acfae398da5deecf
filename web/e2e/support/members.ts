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
