// The same specs against the static site in dist/, and those that are only about it.
import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

export default defineConfig<object, { isStatic: boolean }>(base, {
  testDir: '.',
  outputDir: process.env.VAANDEL_RESULTS ?? '../test-results/static',
  // All of these are about two machines, or about a server's data.
  testIgnore: /\/(connection|friend|seats|released)\.spec/,
  grepInvert: /@server/,
  // `page.route` sees nothing that a service worker answers. The specs about it allow it.
  use: { isStatic: true, serviceWorkers: 'block' },
});
