import { contextBridge, ipcRenderer } from 'electron';
import type { Pulse } from '../contract/commands/upkeep';
import type { Bridge, Push } from '../contract/messages';

const bridge: Bridge = {
  send: (request) => ipcRenderer.invoke('request', request),
  listen: (listener) => void ipcRenderer.on('push', (_, push: Push) => listener(push)),
};
const pulse: Pulse = { beat: () => ipcRenderer.send('beat') };

contextBridge.exposeInMainWorld('fair', bridge);
contextBridge.exposeInMainWorld('pulse', pulse);
