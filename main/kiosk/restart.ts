// Two ways back from the death of the main process: its own, and that of a keeper outside it.
import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { app } from 'electron';
import { BackOff } from './back-off';
import type { Log } from './log';
import type { Command } from './system-choices';

/** Set for a kiosk that has a keeper, which then does the restarting. */
export const isKept = process.env.CHANCE_FAIR_KEPT === '1';

/** `letGo` must free the data folder. The window stays up meanwhile, covering the desktop. */
export function relaunchOnException(
  [program, ...args]: Command,
  log: Log,
  letGo: () => void,
): void {
  const backOff = new BackOff(Number(process.env.CHANCE_FAIR_CRASHES) || 0);
  let isEnding = false;
  const relaunch = (): void => {
    const env = { ...process.env, CHANCE_FAIR_CRASHES: String(backOff.faultCount) };
    // Not app.relaunch, whose child on Linux may no longer start the sandbox or mount an AppImage.
    if (!isKept) spawn(program, args, { env, detached: true, stdio: 'ignore' }).unref();
    app.exit(1);
  };
  process.on('unhandledRejection', log.error);
  process.on('uncaughtException', (error) => {
    log.error(error);
    if (isEnding) return;
    isEnding = true;
    const waitMs = isKept ? 0 : backOff.nextWaitMs();
    log.news(`Starting again in ${waitMs / 1000} s.`);
    setTimeout(relaunch, waitMs);
    try {
      letGo();
    } catch (closingError) {
      log.error(closingError);
    }
  });
}

/** Runs the kiosk as a child, and starts it again until it ends of its own accord. */
export function keepRunning([program, ...args]: Command, log: Log): void {
  const backOff = new BackOff();
  let child: ChildProcess;
  const start = (): void => {
    const env = { ...process.env, CHANCE_FAIR_KEPT: '1' };
    child = spawn(program, args, { env, stdio: 'inherit' });
    child.on('error', log.error).on('close', (code, signal) => {
      if (code === 0) return app.quit();
      const waitMs = backOff.nextWaitMs();
      log.news(`The kiosk died (${signal ?? code}). Starting again in ${waitMs / 1000} s.`);
      setTimeout(start, waitMs);
    });
  };
  app.disableHardwareAcceleration();
  app.dock?.hide();
  app.on('will-quit', () => child.removeAllListeners('close').kill());
  start();
}
