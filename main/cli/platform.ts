import { spawnSync } from 'node:child_process';

export type PrintPdf = (html: string) => Promise<Uint8Array>;

/** The parts of the command line that need Electron proper, and not just its Node. */
export interface Platform {
  openKiosk(): void;
  /** Ask before doing any work: on plain Node, this runs the whole command again in Electron. */
  pdfPrinter(): PrintPdf;
}

/** On Linux, Chromium chooses its display before any script runs, and exits if there is none. */
export const HEADLESS = ['--ozone-platform=headless', '--disable-gpu', '--log-level=3'] as const;

/** Starts this program afresh. Where it can, it keeps the process, so that signals still reach it. */
export function becomeElectron(args: string[]): never {
  const { execPath, env, platform } = process;
  if (platform === 'linux') process.execve?.(execPath, [execPath, ...args], env);
  process.exit(spawnSync(execPath, args, { stdio: 'inherit' }).status ?? 1);
}
