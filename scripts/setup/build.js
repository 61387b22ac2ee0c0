import fs from 'node:fs';
import path from 'node:path';
import { root, runStep, say, toolScript } from './shell.js';

const SOURCES = {
  main: ['main', 'assets/locales'],
  preload: ['main/kiosk/preload.ts'],
  renderer: ['renderer', 'assets', 'main/contract'],
  phone: ['renderer', 'assets', 'main/contract'],
  kills: ['main', 'test/long'],
};
const APP_PARTS = ['main', 'preload', 'renderer', 'phone'];
const SHARED_SOURCES = ['package.json', 'vite.config.ts', 'lingui.config.js'];

function newestChangeMs(entry) {
  const stats = fs.statSync(entry);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const inside = fs.readdirSync(entry).map((name) => newestChangeMs(path.join(entry, name)));
  return Math.max(stats.mtimeMs, ...inside);
}

function isFresh(part, stamp) {
  if (!fs.existsSync(stamp)) return false;
  const builtMs = fs.statSync(stamp).mtimeMs;
  return [...SOURCES[part], ...SHARED_SOURCES].every(
    (source) => newestChangeMs(path.join(root, source)) <= builtMs,
  );
}

/** Builds those of the given parts whose sources changed, and returns which they were. */
export function ensureBuild(parts = APP_PARTS) {
  return parts.filter((part) => {
    const stamp = path.join(root, 'dist', part, '.built');
    if (isFresh(part, stamp)) return false;
    // A file saved during the build must count as newer than it.
    const startedAt = new Date();
    say(`building ${part}`);
    runStep(process.execPath, [toolScript('vite'), 'build', '--mode', part]);
    fs.writeFileSync(stamp, '');
    fs.utimesSync(stamp, startedAt, startedAt);
    return true;
  });
}
