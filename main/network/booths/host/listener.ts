import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:https';
import type { Server as HttpsServer } from 'node:https';
import type { Socket as TcpSocket } from 'node:net';
import { Server } from 'socket.io';
import { Allowance } from '../../allowance';
import type { NetworkSettings } from '../../network-settings';
import { fingerprintOf } from '../pairing-code';
import {
  applicationSchema,
  BOOTH_NAMESPACE,
  LARGEST_MESSAGE_BYTES,
  LEDGER_NAMESPACE,
  PAIRING_NAMESPACE,
  PROTOCOL,
} from '../protocol';
import type { RejectionReason, ToBooth, ToHost } from '../protocol';
import type { Applicants } from './applicants';
import type { HostLedger } from './host-ledger';
import type { Identity, Registry } from './registry';
import type { BoothSocket, Sessions } from './sessions';

/** From the first byte to being a paired booth or an applicant, at each of its stages. */
const INTRODUCTION_MS = 10_000;
const MOST_CONNECTIONS = 500;
const MOST_FROM_ONE_ADDRESS = 64;
/** Well above the rate at which requests are politely refused. */
const FLOOD_RATE = { burst: 400, perSecond: 200 };

export interface Doors {
  registry: Registry;
  sessions: Sessions;
  applicants: Applicants;
  ledger: HostLedger;
}

export interface Listener {
  settings: NetworkSettings;
  close(): void;
}

type Check = (auth: unknown) => RejectionReason | null;

function guard(check: Check): (socket: BoothSocket, next: (error?: Error) => void) => void {
  return ({ handshake: { auth } }, next) => {
    const reason = auth.protocol === PROTOCOL ? check(auth) : 'protocol';
    if (!reason) return next();
    next(Object.assign(new Error(reason), { data: { reason, protocol: PROTOCOL } }));
  };
}

/** Keeps one computer from using up the room of all. Returns the way to cut every connection. */
function limitConnections(server: HttpsServer): () => void {
  const open = new Map<TcpSocket, string | undefined>();
  server.maxConnections = MOST_CONNECTIONS;
  server.on('connection', (socket: TcpSocket) => {
    const { remoteAddress } = socket;
    const others = [...open.values()].filter((address) => address === remoteAddress);
    if (others.length >= MOST_FROM_ONE_ADDRESS) return void socket.destroy();
    open.set(socket, remoteAddress);
    socket.on('close', () => open.delete(socket));
  });
  return () => open.forEach((_, socket) => socket.destroy());
}

function openDoors(
  server: HttpsServer,
  doors: Doors,
  fingerprint: string,
  onError: (error: unknown) => void,
): Server {
  const { registry, sessions, applicants, ledger } = doors;
  const checkBooth: Check = (auth) => {
    const booth = registry.recognise(auth);
    try {
      return booth ? ledger.hear(booth.name, (auth as { seen?: unknown }).seen) : 'unpaired';
    } catch (error) {
      onError(error);
      return 'invalid';
    }
  };
  const io = new Server<ToHost, ToBooth>(server, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    connectTimeout: INTRODUCTION_MS,
    pingInterval: 1000,
    pingTimeout: 5000,
    // Only a web page sends an origin.
    allowRequest: ({ headers }, decide) => decide(null, headers.origin === undefined),
  });
  io.engine.on('connection', (connection: BoothSocket['conn']) => {
    const allowance = new Allowance(FLOOD_RATE);
    connection.on('packet', () => allowance.take() || connection.close(true));
  });
  io.use(guard(() => 'invalid'));
  io.of(BOOTH_NAMESPACE)
    .use(guard(checkBooth))
    .on('connection', (socket) => sessions.begin(socket.handshake.auth.boothId as string, socket));
  io.of(LEDGER_NAMESPACE)
    .use(guard(checkBooth))
    .on('connection', (socket) => {
      socket.emit('ledger', ledger.now);
      socket.disconnect(true);
    });
  io.of(PAIRING_NAMESPACE)
    .use(
      guard((auth) => {
        if (!applicationSchema.safeParse(auth).success) return 'invalid';
        return applicants.mayApply() ? null : 'busy';
      }),
    )
    .on('connection', (socket) =>
      applicants.receive(socket, applicationSchema.parse(socket.handshake.auth), fingerprint),
    );
  return io;
}

export async function listen(
  settings: NetworkSettings,
  identity: Identity,
  doors: Doors,
  onError: (error: unknown) => void,
): Promise<Listener> {
  const fingerprint = fingerprintOf(new X509Certificate(identity.cert).raw);
  const discovery = settings.discovery ? await import('../../discovery') : null;
  const server = createServer(
    {
      ...identity,
      minVersion: 'TLSv1.3',
      handshakeTimeout: INTRODUCTION_MS,
      headersTimeout: INTRODUCTION_MS,
      requestTimeout: INTRODUCTION_MS,
      connectionsCheckingInterval: INTRODUCTION_MS,
    },
    (_, response) => response.writeHead(404, { Connection: 'close' }).end(),
  );
  server.setTimeout(INTRODUCTION_MS);
  const cutAll = limitConnections(server);
  await once(server.listen(settings.port, settings.listen), 'listening');
  server.on('error', onError);
  const io = openDoors(server, doors, fingerprint, onError);
  const withdraw = discovery?.advertise(settings, fingerprint);
  return {
    settings,
    close() {
      withdraw?.();
      io.engine.close();
      server.close();
      cutAll();
    },
  };
}
