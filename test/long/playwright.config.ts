import { defineConfig } from '@playwright/test';

// Too slow for every run, or in need of a download: `npm run test:long`.
export default defineConfig({
  reporter: 'list',
  tsconfig: '../tsconfig.json',
  workers: 1,
  testMatch: '*.long.ts',
  outputDir: '../../test-results/long',
  timeout: 900_000,
  expect: { timeout: 30_000 },
});
