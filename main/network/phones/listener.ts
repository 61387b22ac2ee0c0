// The port that phones reach: their page's files, and a socket each. Nothing loads it until then.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Socket as TcpSocket } from 'node:net';
import { Server } from 'socket.io';
import type { App } from '../../app/app';
import { STALL_LIMITS } from '../../contract/games/stall';
import type { ToPhone, ToPhoneHost } from '../../contract/phones';
import { Allowance, Allowances } from '../allowance';
import type { NetworkSettings } from '../network-settings';
import type { Choices } from './choices';
import { isForUs, pageFiles } from './page-files';
import { MOST_PHONES, PhoneSessions } from './sessions';
import type { PhoneSocket } from './sessions';
import type { Site } from './site';

/** A stall's game is by far the longest thing that a phone sends. */
const LARGEST_MESSAGE_BYTES = STALL_LIMITS.sentBytes + 4096;
/** From the first byte to having said who it is. */
const INTRODUCTION_MS = 10_000;
/** A browser opens up to six for the page's files, but lets them go within seconds. */
const MOST_CONNECTIONS = 4 * MOST_PHONES;
/** A whole school may come from one address, and all at once after a restart. */
const CONNECTING_RATE = { burst: 2 * MOST_PHONES, perSecond: 100 };
/** Well above the rate at which requests are politely refused. */
const FLOOD_RATE = { burst: 200, perSecond: 50 };

export interface ListenerParts {
  app: App;
  settings: NetworkSettings;
  pageFolder: string;
  site(): Site;
  choices(): Choices;
}

export interface PhoneListener {
  sessions: PhoneSessions;
  isReached: boolean;
  close(): void;
}

export async function listen(parts: ListenerParts): Promise<PhoneListener> {
  const { app, settings } = parts;
  const site = (): Site => parts.site();
  const noteReached = (): void => void (listener.isReached = true);
  const server = createServer(
    {
      headersTimeout: INTRODUCTION_MS,
      requestTimeout: INTRODUCTION_MS,
      connectionsCheckingInterval: INTRODUCTION_MS,
    },
    pageFiles(parts.pageFolder, site, noteReached),
  );
  server.maxConnections = MOST_CONNECTIONS;
  server.setTimeout(3 * INTRODUCTION_MS);
  const open = new Set<TcpSocket>();
  server.on('connection', (socket) => open.add(socket.on('close', () => open.delete(socket))));
  const { phonePort: port, listen: host } = settings;
  await once(server.listen({ port, host, backlog: MOST_PHONES }), 'listening');
  server.on('error', (error) => app.shell.logError(error));

  const connecting = new Allowances(CONNECTING_RATE);
  const io = new Server<ToPhoneHost, ToPhone>(server, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    connectTimeout: INTRODUCTION_MS,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest: (request, decide) =>
      decide(null, isForUs(site(), request) && connecting.take(request.socket.remoteAddress ?? '')),
  });
  io.engine.on('connection', (connection: PhoneSocket['conn']) => {
    const allowance = new Allowance(FLOOD_RATE);
    connection.on('packet', () => allowance.take() || connection.close(true));
  });
  const sessions = new PhoneSessions(app, () => parts.choices());
  const introduced = new WeakSet<PhoneSocket['conn']>();
  io.use((socket, next) => {
    noteReached();
    // One try for each connection, so that guesses at the key are limited as connections are.
    if (introduced.has(socket.conn)) return void socket.conn.close(true);
    introduced.add(socket.conn);
    const data = sessions.whyNot(socket.handshake.auth);
    next(data ? Object.assign(new Error(data.reason), { data }) : undefined);
  });
  io.on('connection', (socket) => sessions.begin(socket));

  const listener: PhoneListener = {
    sessions,
    isReached: false,
    close() {
      // Cut, not dismissed, so that each phone keeps trying to come back.
      io.engine.close();
      server.close();
      for (const socket of open) socket.destroy();
    },
  };
  return listener;
}
