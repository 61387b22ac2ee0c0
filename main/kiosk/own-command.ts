import { app } from 'electron';
import type { DataFolder } from '../storage/data-folder';

/** A program and its arguments. */
export type Command = [string, ...string[]];

/** The command that opens this kiosk again, from any working folder. */
export function ownCommand(folder: DataFolder, ...args: string[]): Command {
  // These two formats run from a temporary copy, which is gone once this process ends.
  const { APPIMAGE, PORTABLE_EXECUTABLE_FILE } = process.env;
  const program: Command = process.defaultApp
    ? [process.execPath, app.getAppPath()]
    : [APPIMAGE ?? PORTABLE_EXECUTABLE_FILE ?? process.execPath];
  const sandbox = process.argv.includes('--no-sandbox') ? ['--no-sandbox'] : [];
  return [...program, ...sandbox, '--data', folder.path, ...args];
}
