import { defineConfig, type UserConfig } from 'vite';
import { gzipBeside } from './scripts/gzip-beside.js';
import { ownCatalogues, wholeCatalogues } from './scripts/lingui-catalogues.js';
import { linguiMacros } from './scripts/lingui-macros.js';

/** Everything is bundled, so the installed app needs no node_modules. */
const main: UserConfig = {
  plugins: [linguiMacros, wholeCatalogues],
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['electron'] },
  build: {
    ssr: true,
    target: 'node24',
    outDir: 'dist/main',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: {
        kiosk: 'main/kiosk/entry.ts',
        cli: 'main/cli/entry.ts',
        worker: 'main/jobs/worker.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

/** A sandboxed preload script must be one CommonJS file. */
const preload: UserConfig = {
  logLevel: 'warn',
  ssr: { external: ['electron'] },
  build: {
    ssr: 'main/kiosk/preload.ts',
    outDir: 'dist/preload',
    rolldownOptions: { output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
  },
};

const renderer: UserConfig = {
  plugins: [linguiMacros, wholeCatalogues],
  logLevel: 'warn',
  root: 'renderer',
  base: './',
  build: {
    target: 'chrome140',
    outDir: '../dist/renderer',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    modulePreload: false,
    license: { fileName: 'licences.md' },
  },
};

/** The page that the host serves to phones. It loads each part only when that is wanted. */
const phone: UserConfig = {
  ...renderer,
  plugins: [linguiMacros, ownCatalogues, gzipBeside],
  root: 'renderer/phone',
  build: {
    ...renderer.build,
    target: ['chrome111', 'safari16.4', 'firefox125'],
    outDir: '../../dist/phone',
    modulePreload: { polyfill: false },
  },
};

/** For `npm run test:kills`. It is never shipped. */
const kills: UserConfig = {
  ...main,
  build: {
    ssr: true,
    target: 'node24',
    outDir: 'dist/kills',
    rolldownOptions: { input: ['test/long/kill-run.ts', 'test/long/kill-victim.ts'] },
  },
};

const PARTS: Record<string, UserConfig> = { main, preload, renderer, phone, kills };

export default defineConfig(({ mode }) => PARTS[mode] ?? renderer);
