import { globSync } from 'node:fs';
import { build } from 'vite';
import type { Rolldown } from 'vite';
import { expect, test } from 'vitest';
import { linguiMacros } from '../../scripts/lingui-macros.js';

/** The modules that load at once with these files, leaving out those behind an `import()`. */
async function loadedWith(input: string[]): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [linguiMacros],
    build: {
      write: false,
      minify: false,
      rolldownOptions: { input, preserveEntrySignatures: 'strict' },
    },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  const loaded = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return [...loaded].flatMap(({ moduleIds }) => moduleIds).join('\n');
}

test('the link and the controls load no PixiJS, howler, zod or scanner', async () => {
  const modules = await loadedWith([
    ...globSync('renderer/controls/*.tsx'),
    'renderer/link/use-query.ts',
  ]);
  expect(modules).toContain('link/booth.ts');
  expect(modules.match(/node_modules\/(pixi\.js|howler|zod)\/|use-scanner/)?.[0]).toBeUndefined();
}, 60_000);
