import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { ensureElectron } from './electron.js';
import { areNamespacesRestricted, sandboxAdvice } from './sandbox.js';
import { isRoot, root, say } from './shell.js';

let foundElectron;
export const electron = () => (foundElectron ??= ensureElectron());

/** Passes signals on to the program, and ends this process if the program fails. */
export async function run(program, args, { env = {}, cwd = root } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
  const forward = (signal) => child.kill(signal);
  process.on('SIGTERM', forward).on('SIGINT', forward);
  const [status, signal] = await once(child, 'exit');
  process.off('SIGTERM', forward).off('SIGINT', forward);
  if (status === 0) return;
  if (program === foundElectron?.binary) {
    const system = { platform: process.platform, isRoot, isRestricted: areNamespacesRestricted() };
    const advice = sandboxAdvice({ ...system, signal, binary: program });
    if (advice) say(advice);
  }
  process.exit(status ?? 1);
}

/** Node 20 has no SQLite, so tests and commands run on the Node inside Electron. */
export function runOnElectronsNode(script, args, cwd = root) {
  const env = { ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' };
  return run(electron().binary, [script, ...args], { env, cwd });
}

export function runCommandLine(args, cwd) {
  return runOnElectronsNode(path.join(root, 'dist/main/cli.js'), args, cwd);
}

/** The program and the arguments that open the kiosk. */
export function kioskCommand(args) {
  return [electron().binary, [root, ...(isRoot ? ['--no-sandbox'] : []), ...args]];
}
