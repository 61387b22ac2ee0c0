import { app, Menu } from 'electron';
import type { BrowserWindow, Session } from 'electron';

const RECLAIM_AFTER_MS = 200;

let isQuitting = false;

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

/** Refuses to close, and undoes what a window manager's own shortcuts do to the window. */
export function lockWindow(window: BrowserWindow, wantsKeys: boolean): void {
  let timer: NodeJS.Timeout | undefined;
  const reclaim = (): void => {
    if (isQuitting || window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    if (!window.isFullScreen()) window.setFullScreen(true);
    // A ticket scanner is a keyboard, and types into whichever window has the focus.
    if (wantsKeys && !window.isFocused()) window.show();
  };
  const reclaimSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(reclaim, RECLAIM_AFTER_MS);
  };
  window.setAlwaysOnTop(true, 'screen-saver');
  if (process.platform === 'linux') window.setVisibleOnAllWorkspaces(true);
  window.on('minimize', reclaimSoon).on('leave-full-screen', reclaimSoon).on('blur', reclaimSoon);
  window.on('close', (event) => isQuitting || event.preventDefault());
  window.on('session-end', () => app.quit());
}
