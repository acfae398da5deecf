import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { PreviewServer } from 'vite';

const BINARY =
  process.env.VAANDEL_BIN ?? fileURLToPath(new URL('../../../target/debug/vaandel', import.meta.url));

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A real `vaandel serve` on a port and a database of its own. */
export class Server {
  url = '';
  /** Where a browser finds the page: at `url`, unless VAANDEL_PAGE names a page built elsewhere. */
  pageUrl = '';
  #preview: PreviewServer | undefined;
  #folder = mkdtempSync(join(tmpdir(), 'vaandel-e2e-'));
  #process: ChildProcess | undefined;

  constructor(private flags: string[] = []) {}

  /** Has it start on a copy of this SQLite file. */
  withDatabase(file: URL): this {
    copyFileSync(file, join(this.#folder, 'games.db'));
    return this;
  }

  /** Starts it; after `kill`, on the same port and database. */
  async start(): Promise<this> {
    this.url ||= `http://127.0.0.1:${await freePort()}`;
    const flags = ['serve', '--listen', new URL(this.url).host, '--database', this.#database, ...this.flags];
    const child = (this.#process = spawn(BINARY, flags, { stdio: ['ignore', 'ignore', 'pipe'] }));
    let log = '';
    child.stderr.on('data', (text) => (log = (log + text).slice(-2000)));
    await once(child, 'spawn');
    while (!(await fetch(`${this.url}/api/health`).catch(() => null))?.ok) {
      if (child.exitCode !== null) throw new Error(`${BINARY} stopped: ${log}`);
      await sleep(50);
    }
    this.pageUrl ||= process.env.VAANDEL_PAGE ? await this.#serveFolder(process.env.VAANDEL_PAGE) : this.url;
    return this;
  }

  get #database(): string {
    return `sqlite://${join(this.#folder, 'games.db')}`;
  }

  /** Runs one of the host's commands on its database. */
  command(...words: string[]): void {
    execFileSync(BINARY, [...words, '--database', this.#database], { stdio: 'pipe' });
  }

  async #serveFolder(outDir: string): Promise<string> {
    const { preview } = await import('vite');
    const port = await freePort();
    const policy = (await fetch(this.url)).headers.get('Content-Security-Policy') ?? "default-src 'self'";
    this.#preview = await preview({
      configFile: false,
      logLevel: 'silent',
      build: { outDir },
      preview: {
        host: '127.0.0.1',
        port,
        headers: { 'Content-Security-Policy': policy.replace(/connect-src[^;]*;?/, '') },
        proxy: { '/api': { target: this.url, ws: true } },
      },
    });
    return `http://127.0.0.1:${port}`;
  }

  /** Ends it without warning, as a crash would. */
  async kill(): Promise<void> {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
    this.#process = undefined;
  }

  /** Copies the database across a restart, and gives the function that puts that copy back. */
  async backUp(): Promise<() => Promise<void>> {
    const copy = `${this.#folder}-backup`;
    await this.kill();
    cpSync(this.#folder, copy, { recursive: true });
    await this.start();
    return async () => {
      await this.kill();
      rmSync(this.#folder, { recursive: true });
      renameSync(copy, this.#folder);
      await this.start();
    };
  }

  async remove(): Promise<void> {
    await this.#preview?.close();
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Calls the API as a bot would, and throws on an error. */
  async call(method: string, path: string, body?: unknown, token?: string) {
    const response = await fetch(`${this.url}/api${path}`, {
      method,
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }
}
