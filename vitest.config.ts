import { defineConfig } from 'vitest/config';
import { wholeCatalogues } from './scripts/lingui-catalogues.js';
import { linguiMacros } from './scripts/lingui-macros.js';

export default defineConfig({
  plugins: [linguiMacros, wholeCatalogues],
  test: {
    include: ['test/**/*.test.ts'],
    // Left to itself, Vitest uses one worker on a two-core machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
