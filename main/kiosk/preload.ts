import { contextBridge, ipcRenderer } from 'electron';
import type { Pulse } from '../contract/commands/computer';
import type { Bridge, Push, Reply } from '../contract/requests';

/** By ticket. A ticket is random, so that a reply to the page before a reload finds nobody. */
const awaitingReply = new Map<string, (reply: Reply) => void>();

ipcRenderer.on('reply', (_, ticket: string, reply: Reply) => {
  awaitingReply.get(ticket)?.(reply);
  awaitingReply.delete(ticket);
});

const bridge: Bridge = {
  send: (request) =>
    new Promise((resolve) => {
      const ticket = crypto.randomUUID();
      ipcRenderer.send('request', ticket, request);
      awaitingReply.set(ticket, resolve as (reply: Reply) => void);
    }),
  listen: (listener) => void ipcRenderer.on('push', (_, push: Push) => listener(push)),
};
const pulse: Pulse = { beat: () => ipcRenderer.send('beat') };

contextBridge.exposeInMainWorld('fair', bridge);
contextBridge.exposeInMainWorld('pulse', pulse);
