import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'vite';

/** Makes a script that Electron's Node can run by itself, and gives its path. */
export async function bundle(source, outDir) {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: source, outDir, target: 'node24' },
  });
  writeFileSync(path.join(outDir, 'package.json'), '{"type":"module"}');
  return path.join(outDir, `${path.parse(source).name}.js`);
}
