import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Push } from '../contract/messages';

const bridge: Bridge = {
  send: (request) => ipcRenderer.invoke('request', request),
  listen: (listener) => void ipcRenderer.on('push', (_, push: Push) => listener(push)),
};

contextBridge.exposeInMainWorld('fair', bridge);
