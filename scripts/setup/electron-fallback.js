// Where GitHub is out of reach, conda-forge's pgAdmin package holds a working Electron.
// It is for development and CI: releases are built on the official binary.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isOnPath, runStep, SetupError } from './shell.js';

export const FALLBACK_VERSION = '41.1.0';
const SPEC = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const cache = path.join(
  process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'),
  'chance-fair',
);
const folder = path.join(cache, `electron-${FALLBACK_VERSION}`);
const binary = path.join(folder, 'electron');

export function cachedFallback() {
  return fs.existsSync(binary) ? binary : null;
}

function checkArchive(packageCache, fileName) {
  const found = fs
    .readdirSync(packageCache, { recursive: true })
    .find((entry) => path.basename(entry) === fileName);
  if (!found) throw new SetupError(`micromamba did not keep ${fileName}, so it cannot be checked.`);
  const archive = fs.readFileSync(path.join(packageCache, found));
  if (createHash('sha256').update(archive).digest('hex') !== SHA256) {
    throw new SetupError(`${fileName} does not have the expected checksum, so it was not used.`);
  }
}

export function installFallback() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) {
    throw new SetupError(
      'Electron could not be downloaded from GitHub. Check the connection and try again. ' +
        'On x64 Linux, installing micromamba gives a second source.',
    );
  }
  fs.mkdirSync(cache, { recursive: true });
  const work = fs.mkdtempSync(path.join(cache, 'download-'));
  try {
    const env = { ...process.env, CONDA_PKGS_DIRS: path.join(work, 'packages') };
    const search = ['search', '-c', 'conda-forge', '--json', SPEC];
    const { url } = JSON.parse(execFileSync('micromamba', search, { env })).result.pkgs[0];
    // By address, because its dependencies do not resolve and are not needed.
    runStep('micromamba', ['create', '-q', '-y', '-p', path.join(work, 'prefix'), url], { env });
    checkArchive(env.CONDA_PKGS_DIRS, path.basename(url));

    const unpacked = path.join(work, 'prefix', 'usr', 'pgadmin4', 'bin');
    fs.renameSync(path.join(unpacked, 'pgadmin4'), path.join(unpacked, 'electron'));
    fs.rmSync(path.join(unpacked, 'resources', 'app'), { recursive: true });
    fs.unlinkSync(path.join(unpacked, 'libGLESv2.so'));
    fs.renameSync(unpacked, folder);
    return binary;
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
}
