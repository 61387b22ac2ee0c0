// The page's bridge to the host. A request stays pending until it is answered, and is sent again
// with the same id on each new connection, so the host does it exactly once.
import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { io } from 'socket.io-client';
import type { Socket } from 'socket.io-client';
import type {
  PhoneRejection,
  SessionEnd,
  ToPhone,
  ToPhoneHost,
} from '../../../main/contract/phones';
import type { Bridge, Push, Reply, Request } from '../../../main/contract/requests';
import { currentAuth, replaceToken } from './session';
import { storageName } from './storage';

/** A host that is silent for this long is asked whether it is there, and then given as long again. */
const PATIENCE_MS = 2500;
const RETRY_MS = 3000;

/** `full` means that the host has no room for another phone just now. */
export const linkState = signal<'online' | 'connecting' | 'full'>('connecting');
/** Why the last session ended, for the join screen to say. */
export const lastEnding = signal<SessionEnd | null>(null);

let token = '';
let isProbing = false;
let retry: ReturnType<typeof setTimeout> | undefined;
const pending = new Map<Request, (reply: Reply) => void>();

const socket: Socket<ToPhone, ToPhoneHost> = io({
  autoConnect: false,
  transports: ['websocket'],
  reconnectionDelay: 500,
  reconnectionDelayMax: RETRY_MS,
  timeout: 2 * RETRY_MS,
  auth: (give) => {
    const auth = currentAuth();
    token = auth.token;
    give(auth);
  },
});

export function reconnect(): void {
  clearTimeout(retry);
  socket.disconnect().connect();
}

/** A phone that has slept, or left the Wi-Fi, holds a dead socket that still looks connected. */
function probe(): void {
  if (!socket.connected || isProbing) return;
  isProbing = true;
  const { id } = socket;
  const request: Request = { id: 'probe', type: 'view', input: {} };
  socket.timeout(PATIENCE_MS).emit('request', request, (silence) => {
    isProbing = false;
    if (silence && socket.id === id) reconnect();
  });
}

function transmit(request: Request): void {
  const doubt = setTimeout(probe, PATIENCE_MS);
  socket.emit('request', request, (reply) => {
    clearTimeout(doubt);
    pending.get(request)?.(reply);
    pending.delete(request);
  });
}

/** What one player asked for must never be sent again as the next player. */
function dropPending(): void {
  for (const [request, answer] of pending) {
    if (request.type === 'view') continue;
    answer({ ok: false, code: 'offline', message: t`This phone was signed out.` });
    pending.delete(request);
  }
}

function startAfresh(why: SessionEnd): void {
  lastEnding.value = why;
  dropPending();
  replaceToken(token);
  reconnect();
}

function onRejected(error: Error & { data?: PhoneRejection }): void {
  const rejection = error.data;
  // Socket.IO tries again by itself, unless the host turned it away.
  if (!rejection) return;
  if (rejection.reason === 'ended') return startAfresh(rejection.why);
  linkState.value = rejection.reason === 'full' ? 'full' : 'connecting';
  retry = setTimeout(reconnect, RETRY_MS * (1 + Math.random()));
}

function onWaking(): void {
  if (document.hidden) return;
  if (socket.connected) probe();
  else reconnect();
}

/** A hidden tab draws no frames, so it would play every hand that it had missed on coming back. */
function forThisTab(push: Push): Push {
  if (push.topic !== 'update' || !document.hidden) return push;
  return { ...push, update: { ...push.update, events: [] } };
}

/** Call once. */
export function openBridge(): Bridge {
  socket.on('connect', () => {
    linkState.value = 'online';
    for (const request of pending.keys()) transmit(request);
  });
  socket.on('disconnect', (reason) => {
    linkState.value = 'connecting';
    if (reason === 'io server disconnect') retry = setTimeout(reconnect, RETRY_MS);
  });
  socket.on('connect_error', onRejected);
  socket.on('ended', startAfresh);
  document.addEventListener('visibilitychange', onWaking);
  addEventListener('online', onWaking);
  addEventListener('offline', probe);
  addEventListener('pageshow', ({ persisted }) => persisted && onWaking());
  addEventListener('storage', ({ key, newValue }) => {
    if (key !== storageName('token') || newValue === token) return;
    dropPending();
    reconnect();
  });
  socket.connect();
  return {
    send: (request) =>
      new Promise((answer) => {
        pending.set(request, answer as (reply: Reply) => void);
        if (socket.connected) transmit(request);
      }),
    listen: (listener) => void socket.on('push', (push) => listener(forThisTab(push))),
  };
}
