// Rebuilds whatever is saved. The window reloads for a new screen, and restarts for a new main.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import path from 'node:path';
import { ensureBuild } from './setup/build.js';
import { kioskCommand } from './setup/launch.js';
import { root, say } from './setup/shell.js';

const SETTLE_MS = 200;

export function develop(args, cwd) {
  let kiosk;
  let needsRestart = false;
  let timer;
  let rebuilding = Promise.resolve();

  const open = () => {
    kiosk = spawn(...kioskCommand(['--windowed', '--watch', ...args]), { cwd, stdio: 'inherit' });
    kiosk.on('exit', (status) => process.exit(status ?? 1));
  };
  const rebuild = async () => {
    try {
      if (ensureBuild(['main', 'preload']).length > 0) needsRestart = true;
      ensureBuild(['renderer', 'phone']);
    } catch (error) {
      return say(`${error.message} Waiting for the next change.`);
    }
    if (!needsRestart) return;
    needsRestart = false;
    kiosk.removeAllListeners('exit').kill();
    await once(kiosk, 'exit');
    open();
  };

  ensureBuild();
  open();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => kiosk.kill());
  // A folder's own watch survives an editor that saves by replacing the file.
  const onChange = () => {
    clearTimeout(timer);
    timer = setTimeout(() => (rebuilding = rebuilding.then(rebuild)), SETTLE_MS);
  };
  for (const top of ['main', 'renderer', 'assets']) {
    const entries = readdirSync(path.join(root, top), { recursive: true, withFileTypes: true });
    const folders = entries.filter((entry) => entry.isDirectory());
    watch(path.join(root, top), onChange);
    for (const { parentPath, name } of folders) watch(path.join(parentPath, name), onChange);
  }
}
