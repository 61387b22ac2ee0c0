import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const isRoot = process.getuid?.() === 0;

/** A problem the user can act on: shown without a stack trace. */
export class SetupError extends Error {}

/** Set-up talks on standard error, so that a command's results stay clean. */
export function say(message) {
  console.error(`chance-fair: ${message}`);
}

export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

export function pathOf(program) {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, program))
    .find((file) => existsSync(file));
}

export const isOnPath = (program) => pathOf(program) !== undefined;

/** Runs one step of the set-up, and stops the set-up if it fails. */
export function runStep(program, args, options = {}) {
  const { status } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new SetupError(`"${[program, ...args].join(' ')}" failed.`);
}

/** The script behind a package's command. Run with Node, it needs no shell on Windows. */
export function toolScript(packageName, command = packageName) {
  const folder = path.join(root, 'node_modules', packageName);
  const { bin } = readJson(path.join(folder, 'package.json'));
  return path.join(folder, typeof bin === 'string' ? bin : bin[command]);
}

export async function explainingSetupErrors(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exit(1);
  }
}
