// The command line on Electron's Node, which starts quickly and needs no display.
import path from 'node:path';
import { becomeElectron, HEADLESS } from './platform';
import { runCommandLine } from './program';

const args = process.argv.slice(2);

function runInElectron(switches: readonly string[]): never {
  const app = path.resolve(import.meta.dirname, '../..');
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  delete process.env.ELECTRON_RUN_AS_NODE;
  return becomeElectron([app, ...sandbox, ...switches, ...args]);
}

process.exitCode = await runCommandLine(args, {
  openKiosk: () => runInElectron([]),
  pdfPrinter: () => runInElectron(process.platform === 'linux' ? HEADLESS : []),
});
