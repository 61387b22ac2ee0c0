// The command line inside Electron proper: always in the packaged app, and for PDFs elsewhere.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { app } from 'electron';
import { runCommandLine } from '../cli/program';
import { lockApp } from './lock-down';
import { printPdf } from './print-pdf';

const HEADLESS = ['--ozone-platform=headless', '--disable-gpu', '--log-level=3'] as const;

/** Chromium chooses its display before any script runs, and exits if there is none. */
function startAgainHeadless(): never {
  const args = [...HEADLESS, ...process.argv.slice(1)];
  process.execve?.(process.execPath, [process.execPath, ...args], process.env);
  process.exit(spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1);
}

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> =>
  new Promise((done) => stream.write('', done));

export function runCommand(args: string[]): void {
  if (process.platform === 'linux' && !process.argv.includes(HEADLESS[0])) startAgainHeadless();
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
