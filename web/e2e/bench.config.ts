import { defineConfig } from '@playwright/test';
import site from './static.config';

export default defineConfig(site, { testMatch: 'bench.ts', workers: 1, timeout: 900_000 });
