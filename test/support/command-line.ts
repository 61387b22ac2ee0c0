import { spawnSync } from 'node:child_process';
import path from 'node:path';

/** Runs the built command line as `npm run cli` does. */
export function cli(args, options = {}) {
  const electron = process.env.CHANCE_FAIR_ELECTRON ?? process.execPath;
  return spawnSync(electron, [path.resolve('dist/main/cli.js'), ...args], {
    encoding: 'utf8',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
    maxBuffer: 2 ** 28,
    ...options,
  });
}
