import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { app, powerSaveBlocker, screen } from 'electron';
import type { Computer } from '../app/computer-feature';
import type { UserFolders } from '../app/shell';
import type { DataFolder } from '../storage/data-folder';
import type { LoginFile } from './login-file';
import { ownCommand } from './own-command';
import { loginEntryFor } from './system-choices';
import type { LoginItem } from './system-choices';

interface LoginSwitch {
  isOn: () => boolean;
  set: (on: boolean) => void;
}

function switchInRegistry(item: LoginItem): LoginSwitch {
  return {
    isOn: () => app.getLoginItemSettings(item).openAtLogin,
    set: (openAtLogin) => app.setLoginItemSettings({ ...item, openAtLogin }),
  };
}

function switchInFile({ file, text }: LoginFile): LoginSwitch {
  return {
    isOn: () => existsSync(file) && readFileSync(file, 'utf8') === text,
    set(on) {
      if (!on) return rmSync(file, { force: true });
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, text, { flush: true });
    },
  };
}

export function userFolders(): UserFolders {
  const found: UserFolders = {};
  for (const name of ['documents', 'desktop', 'downloads'] as const) {
    try {
      found[name] = app.getPath(name);
    } catch {
      // Windows has no answer for a folder on a school's share while that is out of reach.
    }
  }
  return found;
}

/** Keeps the display awake from now on, and tells the booth check about the computer. */
export function takeComputer(folder: DataFolder): Computer {
  const blocker = powerSaveBlocker.start('prevent-display-sleep');
  const entry = loginEntryFor(process.platform, ownCommand(folder, '--keep-running'));
  const login = 'file' in entry ? switchInFile(entry) : switchInRegistry(entry);
  return {
    describe: () => ({
      version: app.getVersion(),
      displayCount: screen.getAllDisplays().length,
      staysAwake: powerSaveBlocker.isStarted(blocker),
      startsAtLogin: login.isOn(),
    }),
    setStartAtLogin: login.set,
  };
}
