import { app, Menu } from 'electron';
import type { BrowserWindow, Session } from 'electron';
import { menuFor } from './system-choices';

const RECLAIM_AFTER_MS = 200;
/** Not everything that a window manager does to a window raises an event. */
const RECLAIM_EVERY_MS = 1000;

let isQuitting = false;
/** Windows that let others come in front for now. */
const relaxed = new WeakSet<BrowserWindow>();

function sealSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  // The spelling checker would fetch a dictionary.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];
  session.webRequest.onBeforeRequest({ urls }, (_, answer) => answer({ cancel: true }));
}

/** Holds for every page, whoever opens it. Call it before the app is ready. */
export function lockApp(): void {
  // The default menu is what makes F11, Ctrl+W, Ctrl+R and zooming work.
  Menu.setApplicationMenu(null);
  const menu = menuFor(process.platform);
  if (menu) app.on('ready', () => Menu.setApplicationMenu(Menu.buildFromTemplate(menu)));
  app.commandLine.appendSwitch('disable-pinch');
  // Otherwise Chromium looks for a proxy by itself. Other booths are reached through Node.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', sealSession);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    // A page may load itself again, and nothing else.
    contents.on('will-frame-navigate', (event) => {
      if (!event.isMainFrame || event.url !== contents.getURL()) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
  // No key or gesture leads here: only the organiser, a signal or the system's shutdown.
  app.on('before-quit', () => (isQuitting = true));
}

/** The system's own prompts (firewall, local network, USB) must not hide behind the window. */
export function relaxWindow(window: BrowserWindow, isRelaxed: boolean): void {
  if (window.isDestroyed() || isRelaxed === relaxed.has(window)) return;
  if (isRelaxed) relaxed.add(window);
  else relaxed.delete(window);
  window.setAlwaysOnTop(!isRelaxed, 'screen-saver');
}

/** Refuses to close, and undoes what a window manager's own shortcuts do to the window. */
export function lockWindow(window: BrowserWindow, wantsKeys: boolean): void {
  let timer: NodeJS.Timeout | undefined;
  const holdPlace = (): void => {
    if (!relaxed.has(window) && !window.isAlwaysOnTop())
      window.setAlwaysOnTop(true, 'screen-saver');
    // Sending a window to another desktop undoes this.
    if (process.platform === 'linux') window.setVisibleOnAllWorkspaces(true);
  };
  const reclaim = (): void => {
    if (isQuitting || window.isDestroyed()) return;
    holdPlace();
    if (window.isMinimized()) window.restore();
    if (!window.isFullScreen()) window.setFullScreen(true);
    // A ticket scanner is a keyboard, and types into whichever window has the focus.
    if (wantsKeys && !relaxed.has(window) && !window.isFocused()) window.show();
  };
  const reclaimSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(reclaim, RECLAIM_AFTER_MS);
  };
  holdPlace();
  const ticker = setInterval(reclaim, RECLAIM_EVERY_MS);
  window.on('minimize', reclaimSoon).on('leave-full-screen', reclaimSoon).on('blur', reclaimSoon);
  window.on('close', (event) => isQuitting || event.preventDefault());
  window.on('closed', () => clearInterval(ticker));
  window.on('session-end', () => app.quit());
}
