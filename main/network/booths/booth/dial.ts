import { once } from 'node:events';
import { Agent } from 'node:https';
import { connect } from 'node:tls';
import type { TLSSocket } from 'node:tls';
import { t } from '@lingui/core/macro';
import { io } from 'socket.io-client';
import type { Socket } from 'socket.io-client';
import { parseAddress } from '../../address';
import { fingerprintOf } from '../pairing-code';
import { PROTOCOL, rejectionSchema } from '../protocol';
import type { ToBooth, ToHost } from '../protocol';
import { LinkFailure, shortfallAt } from './link-failure';

export type HostSocket = Socket<ToBooth, ToHost>;

const REACH_WITHIN_MS = 3000;
const ADMITTED_WITHIN_MS = 10_000;

export interface Call {
  address: string;
  namespace: string;
  auth: object;
  /** The only certificate to accept. There is none yet while pairing. */
  pinned?: string;
  /** Hangs up, at any stage. */
  signal: AbortSignal;
  /** Called before the host can say anything, so that no message is missed. */
  prepare(socket: HostSocket, fingerprint: string): void;
}

function noAnswer(address: string): LinkFailure {
  return new LinkFailure(
    'lost',
    t`No fair answers at ${address}. Check that "Host other booths" is on there, that both computers are on the same network, and that the host's firewall allows Chance Fair.`,
  );
}

function otherProtocol(protocol: number): string {
  return protocol > PROTOCOL
    ? t`The host runs a newer Chance Fair (protocol ${protocol}; this computer has ${PROTOCOL}). Install the same version on both.`
    : t`The host runs an older Chance Fair (protocol ${protocol}; this computer has ${PROTOCOL}). Install the same version on both.`;
}

function failureOf(error: unknown, address: string): LinkFailure {
  if (error instanceof LinkFailure) return error;
  const { data } = rejectionSchema.safeParse((error as { data?: unknown } | null)?.data);
  switch (data?.reason) {
    case 'protocol':
      return new LinkFailure('wrong-protocol', otherProtocol(data.protocol));
    case 'unpaired':
      return new LinkFailure(
        'unpaired',
        t`The organiser has removed this booth. To use it again, leave the fair and join afresh.`,
      );
    case 'older-generation':
    case 'behind':
      return shortfallAt(address, data.reason);
    case 'busy':
      return new LinkFailure('lost', t`Too many computers are asking to join. Try again shortly.`);
    default:
      return noAnswer(address);
  }
}

function socketOver(tls: TLSSocket, { namespace, auth }: Call): HostSocket {
  const agent = Object.assign(new Agent(), { createConnection: () => tls });
  // The name is never looked up: the agent has only the connection that was checked.
  return io(`wss://chance-fair.invalid${namespace}`, {
    agent: agent as unknown as string,
    auth: { ...auth, protocol: PROTOCOL },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    autoConnect: false,
  });
}

/** Resolves once the host has let us in. Nothing is sent until its certificate has been checked. */
export async function dial(call: Call): Promise<HostSocket> {
  const { address, pinned, signal } = call;
  signal.throwIfAborted();
  // No authority signs a host's certificate: the pin, or the pairing code, stands in for one.
  const tls = connect({
    ...parseAddress(address),
    rejectUnauthorized: false,
    minVersion: 'TLSv1.3',
  });
  const hangUp = (): void => void tls.destroy(noAnswer(address));
  let timer = setTimeout(hangUp, REACH_WITHIN_MS);
  signal.addEventListener('abort', hangUp);
  tls.on('close', () => signal.removeEventListener('abort', hangUp)).on('error', () => undefined);
  let socket: HostSocket | undefined;
  try {
    await once(tls, 'secureConnect');
    const fingerprint = fingerprintOf(tls.getPeerCertificate().raw);
    if (pinned && fingerprint !== pinned) {
      throw new LinkFailure(
        'wrong-certificate',
        t`The computer at ${address} is not the host that this booth joined, so nothing was sent to it.`,
      );
    }
    clearTimeout(timer);
    timer = setTimeout(hangUp, ADMITTED_WITHIN_MS);
    const opening = (socket = socketOver(tls.setNoDelay(), call));
    call.prepare(opening, fingerprint);
    await new Promise<void>((resolve, reject) => {
      tls.once('close', () => setImmediate(reject, noAnswer(address)));
      opening.once('connect', resolve).once('connect_error', reject).connect();
    });
    // A polite close would wait a long time for a host that has gone.
    return opening.on('disconnect', () => tls.destroySoon());
  } catch (error) {
    socket?.close();
    tls.destroy();
    throw failureOf(error, address);
  } finally {
    clearTimeout(timer);
  }
}
