import { spawnSync } from 'node:child_process';
import { isOnPath, isRoot, runStep, say, SetupError } from './shell.js';

const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

/** Newer Debian and Ubuntu releases renamed some libraries with a "t64" ending. */
function nameInThisRelease(name) {
  const renamed = `${name}t64`;
  return spawnSync('apt-cache', ['show', renamed], { stdio: 'ignore' }).status === 0
    ? renamed
    : name;
}

function install(packages, why) {
  if (!isOnPath('apt-get')) {
    throw new SetupError(`${why} Install your system's equivalents of: ${packages.join(' ')}`);
  }
  if (!isRoot) {
    const names = packages.map(nameInThisRelease).join(' ');
    throw new SetupError(`${why} Run:\n  sudo apt-get install -y ${names}`);
  }
  say(`installing ${packages.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runStep('apt-get', ['update', '-qq'], { env });
  // A new machine is often still installing its own updates.
  const patiently = ['-o', 'DPkg::Lock::Timeout=300'];
  runStep('apt-get', ['install', '-y', '-qq', ...patiently, ...packages.map(nameInThisRelease)], {
    env,
  });
}

export function ensureElectronLibraries(electron) {
  if (process.platform !== 'linux') return;
  const linked = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout ?? '';
  const missing = [...linked.matchAll(/(\S+) => not found/g)].map((match) => match[1]);
  if (missing.length > 0) install(ELECTRON_LIBRARIES, `Electron needs ${missing.join(', ')}.`);
}

/** @param {Record<string, string>} packageOf the Debian package of each program */
export function ensurePrograms(packageOf) {
  if (process.platform !== 'linux') return;
  const missing = Object.keys(packageOf).filter((program) => !isOnPath(program));
  if (missing.length === 0) return;
  const packages = [...new Set(missing.map((program) => packageOf[program]))];
  install(packages, `This needs ${missing.join(', ')}.`);
}
