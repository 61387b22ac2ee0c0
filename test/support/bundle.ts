import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { linguiMacros } from '../../scripts/lingui-macros.js';

/** Makes a script that Electron's Node can run by itself, and gives its path. */
export async function bundle(source, outDir) {
  await build({
    configFile: false,
    plugins: [linguiMacros],
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: source, outDir, target: 'node24' },
  });
  writeFileSync(path.join(outDir, 'package.json'), '{"type":"module"}');
  return path.join(outDir, `${path.parse(source).name}.js`);
}
