import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { cachedFallback, FALLBACK_VERSION, installFallback } from './electron-fallback.js';
import { say } from './shell.js';
import { ensureElectronLibraries } from './system-packages.js';

function packageFolder() {
  return path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

function installedOfficial() {
  const pointer = path.join(packageFolder(), 'path.txt');
  if (!existsSync(pointer)) return null;
  const binary = path.join(packageFolder(), 'dist', readFileSync(pointer, 'utf8').trim());
  return existsSync(binary) ? binary : null;
}

function installOfficial() {
  say('fetching Electron');
  spawnSync(process.execPath, [path.join(packageFolder(), 'install.js')], { stdio: 'ignore' });
  return installedOfficial();
}

/** The official Electron if it can be had, else the fallback. */
export function ensureElectron() {
  const official = installedOfficial() ?? (cachedFallback() ? null : installOfficial());
  const binary = official ?? cachedFallback() ?? installFallback();
  if (!official) {
    say(`using conda-forge's Electron ${FALLBACK_VERSION}, as the official one was out of reach`);
  }
  ensureElectronLibraries(binary);
  return { binary, isOfficial: official !== null };
}
