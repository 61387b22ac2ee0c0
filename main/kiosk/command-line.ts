// The command line inside Electron proper: always in the packaged app, and for PDFs elsewhere.
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { app } from 'electron';
import { becomeElectron, HEADLESS } from '../cli/platform';
import { runCommandLine } from '../cli/program';
import { lockApp } from './lock-down';
import { printPdf } from './print-pdf';

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> =>
  new Promise((done) => stream.write('', done));

export function runCommand(args: string[]): void {
  if (process.platform === 'linux' && !process.argv.includes(HEADLESS[0])) {
    becomeElectron([...HEADLESS, ...process.argv.slice(1)]);
  }
  // Left to itself, Chromium would write to the default data folder, whatever --data says.
  const scratch = mkdtempSync(path.join(os.tmpdir(), 'chance-fair-'));
  app.setPath('userData', scratch);
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  // Electron would show a box that nobody is there to close.
  process.on('uncaughtException', ({ message }) => {
    console.error(message);
    app.exit(1);
  });
  lockApp();
  app.dock?.hide();
  app.on('window-all-closed', () => undefined);
  // Ctrl+C arrives as a request to quit, which must not look like success.
  app.on('before-quit', () => app.exit(1));
  const platform = { openKiosk: () => undefined, pdfPrinter: () => printPdf };
  void runCommandLine(args, platform).then(async (code) => {
    await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
    app.exit(code);
  });
}
