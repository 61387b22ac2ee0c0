// What the kiosk does differently on each system. Nothing here needs Electron, so all three can be
// tested on any one.
import type { MenuItemConstructorOptions } from 'electron';
import { autostartEntry, launchAgent } from './login-file';
import type { LoginFile } from './login-file';

/** A program and its arguments. */
export type Command = [string, ...string[]];

/** Given no menu, macOS keeps its own, where Cmd+Q quits. It pastes only through an Edit menu. */
export function menuFor(platform: NodeJS.Platform): MenuItemConstructorOptions[] | null {
  if (platform !== 'darwin') return null;
  const roles = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;
  return [
    // The first menu is always the application's own.
    { label: 'Chance Fair', submenu: [] },
    { label: 'Edit', submenu: roles.map((role) => ({ role })) },
  ];
}

export interface LoginItem {
  path: string;
  args: string[];
}

/** Windows keeps it in the registry, and the others in a file. */
export function loginEntryFor(platform: NodeJS.Platform, command: Command): LoginItem | LoginFile {
  if (platform === 'darwin') return launchAgent(command);
  if (platform !== 'win32') return autostartEntry(command);
  // Electron quotes the arguments itself, whatever its typings say.
  const [path, ...args] = command;
  return { path, args };
}

/**
 * Wayland lets no window stay on top or choose its display, so a locked kiosk goes through
 * XWayland where there is one, unless the user chose otherwise.
 */
export function displaySwitches(
  platform: NodeJS.Platform,
  env: NodeJS.ProcessEnv,
  argv: readonly string[],
): string[] {
  const isWayland = platform === 'linux' && env.XDG_SESSION_TYPE === 'wayland';
  const isChosen = argv.some(
    (word) => word === '--windowed' || word.startsWith('--ozone-platform'),
  );
  return isWayland && env.DISPLAY && !isChosen ? ['--ozone-platform=x11'] : [];
}
