import { BrowserWindow } from 'electron';
import type { BrowserWindowConstructorOptions } from 'electron';
import { APP_ORIGIN, builtFile } from './app-scheme';
import { lockWindow } from './lock-down';
import type { Log } from './log';
import { watchOver } from './watchdog';

/** How long a page may hang. An ordinary window shares the computer with other work. */
const PATIENCE_SECONDS = { locked: 6, ordinary: 30 };

const windows = new Set<BrowserWindow>();
let log: Log | undefined;

export function logWindowsTo(chosen: Log): void {
  log = chosen;
}

export function reloadWindows(): void {
  for (const window of windows) window.reload();
}

/** `page` is `booth`, or `board` for a window that shows only the leaderboard. */
export function openWindow(page: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Chance Fair',
    backgroundColor: '#0a1410',
    ...options,
    webPreferences: {
      preload: builtFile('preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      disableDialogs: true,
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  });
  windows.add(window);
  window.on('closed', () => windows.delete(window));
  const isLocked = page === 'board' || options.kiosk === true;
  if (isLocked) lockWindow(window, page === 'booth');
  const report = (news: string): void => log?.error(`${page}: ${news}`);
  watchOver(window, PATIENCE_SECONDS[isLocked ? 'locked' : 'ordinary'], report);
  window.webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') report(message);
  });
  window.loadURL(`${APP_ORIGIN}/index.html#${page}`).catch(({ message }: Error) => report(message));
  return window;
}
