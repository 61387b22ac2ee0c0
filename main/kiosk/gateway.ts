import type { BrowserWindow, WebFrameMain } from 'electron';
import type { Endpoint } from '../app/endpoint';
import { Refusal } from '../contract/refusal';
import { refused } from '../contract/requests';
import type { Reply } from '../contract/requests';
import { APP_ORIGIN } from './app-scheme';

/**
 * The only road between a window and main. Replies go the same way as pushes, to keep their order:
 * Electron's `invoke` answers by another pipe, where an old view could arrive after a new one.
 */
export function connectWindow(window: BrowserWindow, endpoint: Endpoint): void {
  const contents = window.webContents;
  const send = (channel: 'reply' | 'push', ...message: unknown[]): void => {
    if (!contents.isDestroyed() && !contents.isCrashed()) contents.send(channel, ...message);
  };
  const answer = async (sender: WebFrameMain | null, request: unknown): Promise<Reply> =>
    sender === contents.mainFrame && sender.origin === APP_ORIGIN
      ? endpoint.handle(request)
      : refused(new Refusal('forbidden', 'That request did not come from the kiosk.'));

  contents.ipc.on('request', ({ senderFrame }, ticket: unknown, request: unknown) => {
    void answer(senderFrame, request).then((reply) => send('reply', ticket, reply));
  });
  const stop = endpoint.watch((push) => send('push', push));
  window.on('closed', stop);
}
