import { defineConfig } from '@playwright/test';
import { ENGINES } from './drivers';

export default defineConfig({
  testMatch: 'game.ts',
  outputDir: process.env.VAANDEL_RESULTS ?? '../../test-results/other-browsers',
  projects: Object.keys(ENGINES).flatMap((engine) =>
    ['server', 'static'].map((site) => ({ name: `${engine}-${site}`, use: { engine, site } })),
  ),
  workers: 1,
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 60_000 },
});
