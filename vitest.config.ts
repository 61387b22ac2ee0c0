import { defineConfig } from 'vitest/config';
import { wholeCatalogues } from './scripts/lingui-catalogues.js';
import { linguiMacros } from './scripts/lingui-macros.js';

/** These change one of Node's own modules before the app has loaded it. */
const ALONE = ['test/storage/rename.test.ts'];

export default defineConfig({
  plugins: [linguiMacros, wholeCatalogues],
  test: {
    projects: [
      // Loading the app afresh for each file would take a third of the run.
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: ALONE, isolate: false },
      },
      { extends: true, test: { name: 'alone', include: ALONE } },
    ],
    // Left to itself, Vitest uses one worker on a two-core machine.
    maxWorkers: '100%',
    restoreMocks: true,
    setupFiles: 'test/support/each-file.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
