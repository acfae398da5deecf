// Playwright drives only its own builds of these browsers. WebDriver drives the ones that people have.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { freePort, Server } from '../support/server';
import { StaticSite } from '../support/static-site';

export const ENGINES = {
  Firefox: {
    command: ['geckodriver'],
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': { args: ['-headless'], prefs: { 'ui.prefersReducedMotion': 1 } },
    },
  },
  WebKit: {
    command: ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1400x1000x24', 'WebKitWebDriver'],
    capabilities: { browserName: 'MiniBrowser' },
  },
};

/** An empty home folder, set to reduce motion: without a graphics card, drawing it is most of the work. */
function newHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'vaandel-browser-'));
  mkdirSync(join(home, '.config/gtk-3.0'), { recursive: true });
  writeFileSync(join(home, '.config/gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=0\n');
  return home;
}

interface Fixtures {
  engine: keyof typeof ENGINES;
  site: 'server' | 'static';
  address: string;
  driver: WebDriver;
}

export const test = base.extend<Fixtures>({
  engine: ['Firefox', { option: true }],
  site: ['server', { option: true }],
  async address({ site }, use) {
    const host = await (site === 'static' ? new StaticSite() : new Server()).start();
    await use(host.pageUrl);
    await host.remove();
  },
  async driver({ engine }, use) {
    const { command, capabilities } = ENGINES[engine];
    const [port, home] = [await freePort(), newHome()];
    const url = `http://127.0.0.1:${port}`;
    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
    // In a process group of its own, so that the display and the browser end with it.
    const service = spawn(command[0], [...command.slice(1), `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
      env,
    });
    await once(service, 'spawn');
    try {
      await expect.poll(() => fetch(`${url}/status`).then(({ ok }) => ok, String)).toBe(true);
      await use(await new Builder().usingServer(url).withCapabilities(capabilities).build());
    } finally {
      process.kill(-service.pid!);
      await once(service, 'exit');
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    }
  },
});
