import { defineConfig } from '@playwright/test';

export default defineConfig({
  reporter: 'list',
  tsconfig: 'test/tsconfig.json',
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: 'journeys', testDir: 'test/e2e', testMatch: '*.spec.ts' },
    { name: 'bench', testDir: 'test/bench', testMatch: '*.bench.ts', timeout: 1_800_000 },
  ],
});
