import { app } from 'electron';
import type { DataFolder } from '../storage/data-folder';
import type { Command } from './system-choices';

/** The command that opens this kiosk again, from any working folder. */
export function ownCommand(folder: DataFolder, ...args: string[]): Command {
  // An AppImage runs from a temporary mount, which is gone once this process ends.
  const program: Command = process.defaultApp
    ? [process.execPath, app.getAppPath()]
    : [process.env.APPIMAGE ?? process.execPath];
  const sandbox = process.argv.includes('--no-sandbox') ? ['--no-sandbox'] : [];
  return [...program, ...sandbox, '--data', folder.path, ...args];
}
