import { defineConfig } from '@playwright/test';
import config from '../playwright.config';

export default defineConfig(config, {
  testDir: '.',
  testMatch: 'screenshots.ts',
  outputDir: process.env.VAANDEL_RESULTS ?? '../test-results',
});
