import { contextBridge, ipcRenderer } from 'electron';
import type { Pulse } from '../contract/commands/upkeep';
import type { Bridge, Push } from '../contract/messages';

/** By ticket. A ticket is random, so that a reply to the page before a reload finds nobody. */
const awaitingReply = new Map<string, (reply: never) => void>();

ipcRenderer.on('reply', (_, ticket: string, reply: never) => {
  awaitingReply.get(ticket)?.(reply);
  awaitingReply.delete(ticket);
});

const bridge: Bridge = {
  send: (request) =>
    new Promise((resolve) => {
      const ticket = crypto.randomUUID();
      ipcRenderer.send('request', ticket, request);
      awaitingReply.set(ticket, resolve);
    }),
  listen: (listener) => void ipcRenderer.on('push', (_, push: Push) => listener(push)),
};
const pulse: Pulse = { beat: () => ipcRenderer.send('beat') };

contextBridge.exposeInMainWorld('fair', bridge);
contextBridge.exposeInMainWorld('pulse', pulse);
