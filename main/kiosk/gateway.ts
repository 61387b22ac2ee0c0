import type { BrowserWindow } from 'electron';
import { refused } from '../contract/messages';
import { Refusal } from '../contract/refusal';
import type { Endpoint } from '../venue/endpoint';
import { APP_ORIGIN } from './app-scheme';

/** The only road between a window and main. */
export function connectWindow(window: BrowserWindow, endpoint: Endpoint): void {
  const contents = window.webContents;
  contents.ipc.handle('request', ({ senderFrame }, request: unknown) =>
    senderFrame === contents.mainFrame && senderFrame.origin === APP_ORIGIN
      ? endpoint.handle(request)
      : refused(new Refusal('forbidden', 'That request did not come from the kiosk.')),
  );
  const stop = endpoint.watch((push) => {
    if (!contents.isDestroyed() && !contents.isCrashed()) contents.send('push', push);
  });
  window.on('closed', stop);
}
