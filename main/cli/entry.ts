// The command line on Electron's Node, which starts quickly and needs no display.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { runCommandLine } from './program';

const args = process.argv.slice(2);

function runInElectron(...switches: string[]): never {
  const app = path.resolve(import.meta.dirname, '../..');
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const { status } = spawnSync(process.execPath, [app, ...sandbox, ...switches, ...args], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}

process.exitCode = await runCommandLine(args, {
  openKiosk: () => runInElectron(),
  pdfPrinter: () => runInElectron('--ozone-platform=headless', '--disable-gpu', '--log-level=3'),
});
