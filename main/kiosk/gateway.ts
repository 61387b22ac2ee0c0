import type { BrowserWindow } from 'electron';
import { refused } from '../contract/messages';
import type { Push, Reply } from '../contract/messages';
import { Refusal } from '../contract/refusal';
import { APP_ORIGIN } from './app-scheme';

/** Whatever answers a screen. The screen cannot tell what that is. */
export interface Endpoint {
  handle(request: unknown): Promise<Reply>;
  /** Returns the way to stop watching. */
  watch(listener: (push: Push) => void): () => void;
}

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
