import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** The Chromium on PATH, by preference its lighter headless shell; without one, Playwright uses its own. */
function findChromium(): string | undefined {
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export default defineConfig({
  testDir: 'e2e',
  testIgnore: /\/static-[\w-]+\.spec/,
  outputDir: process.env.VAANDEL_RESULTS ?? 'test-results',
  workers: 2,
  forbidOnly: !!process.env.CI,
  // A test that passes only the second time is listed as flaky, with its first failure.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // Generous, because nothing here measures speed and the machine may be busy.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    locale: 'en-GB',
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--mute-audio'] },
  },
});
