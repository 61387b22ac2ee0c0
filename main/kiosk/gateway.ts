import { msg } from '@lingui/core/macro';
import type { BrowserWindow, WebFrameMain } from 'electron';
import type { Supervisor } from '../app/recovery/supervisor';
import { route } from '../app/router';
import { Refusal } from '../contract/refusal';
import { refused } from '../contract/requests';
import type { Reply } from '../contract/requests';
import type { BoothView } from '../contract/view';
import type { Caller } from '../fair/caller';
import { APP_ORIGIN } from './app-scheme';

/**
 * The only road between a window and main. Replies go the same way as pushes, to keep their order:
 * Electron's `invoke` answers by another pipe, where an old view could arrive after a new one.
 */
export function connectWindow(
  window: BrowserWindow,
  supervisor: Supervisor,
  caller: Caller,
  onView?: (view: BoothView) => void,
): void {
  const contents = window.webContents;
  const send = (channel: 'reply' | 'push', ...message: unknown[]): void => {
    if (!contents.isDestroyed() && !contents.isCrashed()) contents.send(channel, ...message);
  };
  const answer = async (sender: WebFrameMain | null, request: unknown): Promise<Reply> =>
    sender === contents.mainFrame && sender.origin === APP_ORIGIN
      ? route(supervisor.current, caller, request)
      : refused(new Refusal('forbidden', msg`That request did not come from the kiosk.`));

  contents.ipc.on('request', ({ senderFrame }, ticket: unknown, request: unknown) => {
    void answer(senderFrame, request).then((reply) => {
      if (reply.ok && reply.update) onView?.(reply.update.view);
      send('reply', ticket, reply);
    });
  });
  const stop = supervisor.watch(caller, (push) => {
    if (push.topic === 'update') onView?.(push.update.view);
    send('push', push);
  });
  window.on('closed', stop);
}
