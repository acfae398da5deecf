import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { BrowserContext, Page } from '@playwright/test';
import type { Answer, Call } from '../../src/api/transport';

export const DIST = process.env.VAANDEL_SITE ?? fileURLToPath(new URL('../../dist', import.meta.url));
const SUB_PATH = '/some/folder/';
/** No more than any host knows; WebAssembly is not among them. */
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** In a page that is `interceptable`, calls go by HTTP to the host below, which hands them back to the site. */
function installDetour(): void {
  let api: { send(call: Call, patience?: RequestInit): Promise<Answer> };
  Object.defineProperty(window, 'vaandel', {
    get: () => api,
    set(direct: typeof api) {
      const { send } = (api = direct);
      api.send = async (call, patience) => {
        if (!('detour' in window) || call.body instanceof Blob) return send(call, patience);
        const headers = call.token ? { Authorization: `Bearer ${call.token}` } : undefined;
        const reply = await fetch(call.path, {
          method: call.method,
          body: call.body,
          headers,
          signal: patience?.signal,
        });
        return { status: reply.status, text: await reply.text() };
      };
    },
  });
}

/**
 * A plain file host with the static site under a sub-path, which stands in for a `Server`.
 *
 * The rest of the host serves the tests alone. `/learn` leads to the site's `#/learn`, and `/api` is
 * answered by a second tab of the site, in the browser profile that the test opened last.
 */
export class StaticSite {
  /** As a server's: what `/learn` is put behind. */
  pageUrl = '';
  /** The site's real address. */
  address = '';
  /** Each file that was sent. */
  readonly sent: string[] = [];
  /** Whether files are sent gzipped, as most hosts send them. */
  compresses = false;
  #host = createServer((request, response) => {
    this.#answer(request, response).catch(() => response.writeHead(404).end());
  });
  #context: BrowserContext | undefined;
  #tab: Promise<Page> | undefined;

  /** The `folder` can be changed, as by an upload. */
  constructor(public folder = DIST) {}

  async start(): Promise<this> {
    await once(this.#host.listen(0, '127.0.0.1'), 'listening');
    this.pageUrl = `http://127.0.0.1:${(this.#host.address() as AddressInfo).port}`;
    this.address = this.pageUrl + SUB_PATH;
    return this;
  }

  async remove(): Promise<void> {
    this.#host.close();
    this.#host.closeAllConnections();
  }

  async attach(context: BrowserContext): Promise<void> {
    [this.#context, this.#tab] = [context, undefined];
    // A fragment never reaches the host, which would then leave it out of its redirect.
    context.on('page', (page) => {
      const goto = page.goto.bind(page);
      page.goto = (url, options) => goto(url.startsWith('/') ? url.replace('#', '%23') : url, options);
    });
    await context.addInitScript(installDetour);
  }

  /** Calls the API as a bot would, and throws on an error. */
  async call(method: string, path: string, body?: unknown, token?: string) {
    // The site holds no reply back, so a test that waits for a change asks again and again.
    if (path.includes('wait=')) await sleep(50);
    const { status, text } = await this.#send({
      method,
      path: `/api${path}`,
      token,
      body: JSON.stringify(body),
    } as Call);
    if (status >= 300) throw new Error(`${method} ${path}: ${status} ${text}`);
    return JSON.parse(text);
  }

  async #send(call: Call): Promise<Answer> {
    this.#tab ??= this.#context!.newPage().then(async (tab) => {
      await tab.goto(`${this.address}#/no-screen`);
      await tab.waitForFunction('window.vaandel');
      return tab;
    });
    return (await this.#tab).evaluate((call) => window.vaandel.send(call), call);
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { method, url = '/', headers } = request;
    if (url.startsWith('/api/')) {
      const [token, body] = [headers.authorization?.split(' ')[1], await text(request)];
      const answer = await this.#send({ method, path: url, token, body } as Call);
      return response.writeHead(answer.status, { 'Content-Type': 'application/json' }).end(answer.text);
    }
    if (!url.startsWith(SUB_PATH)) {
      // Only for `goto`, which names no page that it came from: the site itself must keep to its folder.
      if (headers.referer) return response.writeHead(404).end();
      return response.writeHead(302, { Location: `${SUB_PATH}#${url.replace('%23', '#')}` }).end();
    }
    const name = new URL(url, this.pageUrl).pathname.slice(SUB_PATH.length) || 'index.html';
    const file = join(this.folder, name);
    const { mtime, mtimeMs } = await stat(file);
    const validators = { 'Last-Modified': mtime.toUTCString(), ETag: `"${mtimeMs}"` };
    if (headers['if-none-match'] === validators.ETag) return response.writeHead(304).end();
    const content = await readFile(file);
    this.sent.push(name);
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    if (this.compresses) response.setHeader('Content-Encoding', 'gzip');
    response.writeHead(200, { 'Content-Type': type, ...validators });
    return response.end(this.compresses ? gzipSync(content) : content);
  }
}
