import { msg } from '@lingui/core/macro';
import type { Socket } from 'socket.io';
import type { App } from '../../../app/app';
import { route } from '../../../app/router';
import { Refusal } from '../../../contract/refusal';
import { refused } from '../../../contract/requests';
import type { Reply } from '../../../contract/requests';
import type { Caller } from '../../../fair/caller';
import { leaveUnknownGame } from '../../../fair/tables/absent-tables';
import { Allowance } from '../../allowance';
import { laterGamesSchema } from '../protocol';
import type { Role, ToBooth, ToHost } from '../protocol';
import type { Ledger } from '../seen';
import type { HostLedger } from './host-ledger';
import type { PairedBooth, Registry } from './registry';

export type BoothSocket = Socket<ToHost, ToBooth>;

/** Several times what seven people can tap. */
const REQUEST_RATE = { burst: 120, perSecond: 60 };
const TOO_FAST = refused(new Refusal('slow-down', msg`Too much at once. Wait a moment.`));

/** A booth is who its token says, and nothing in a request can change that. */
export function callerOf({ boothId, station }: Pick<PairedBooth, 'boothId' | 'station'>): Caller {
  return {
    sessionId: boothId,
    tableId: boothId,
    kind: station === 'leaderboard' ? 'board' : 'booth',
    isStaffOnly: station === 'dealer',
  };
}

function callerOver(socket: BoothSocket, booth: Pick<PairedBooth, 'boothId' | 'station'>): Caller {
  return { ...callerOf(booth), laterGames: laterGamesSchema.parse(socket.handshake.auth.games) };
}

/** The paired booths that are connected now, one connection each. */
export class Sessions {
  private readonly open = new Map<string, { socket: BoothSocket; unwatch: () => void }>();

  constructor(
    private readonly app: App,
    private readonly registry: Registry,
    private readonly ledger: HostLedger,
    private readonly onChange: () => void,
  ) {}

  has(boothId: string): boolean {
    return this.open.has(boothId);
  }

  begin(boothId: string, socket: BoothSocket): void {
    // The host may not have noticed yet that the booth's last connection is dead.
    this.end(boothId);
    const booth = this.registry.find(boothId);
    if (!booth) return void socket.disconnect(true);
    const tellLedger = this.ledgerTeller(socket);
    leaveUnknownGame(this.app.fair, callerOver(socket, booth));
    const unwatch = this.app.watch(callerOver(socket, booth), (push) => {
      // Every other topic is news of the host's own computer.
      if (push.topic !== 'update') return;
      tellLedger();
      socket.emit('push', push);
    });
    this.open.set(boothId, { socket, unwatch });
    const isCurrent = (): boolean => this.open.get(boothId)?.socket === socket;
    const allowance = new Allowance(REQUEST_RATE);
    socket.on('request', (request, answer: unknown) => {
      const booth = this.registry.find(boothId);
      if (!booth || !isCurrent() || typeof answer !== 'function') return;
      const reply = allowance.take()
        ? route(this.app, callerOver(socket, booth), request)
        : TOO_FAST;
      void Promise.resolve(reply).then((reply) => {
        tellLedger();
        (answer as (reply: Reply) => void)(reply);
      });
    });
    socket.on('leave', (done: unknown) => {
      try {
        if (typeof done === 'function') (done as () => void)();
        if (isCurrent()) this.revoke(boothId);
      } catch (error) {
        this.app.shell.logError(error);
      }
    });
    socket.on('disconnect', () => isCurrent() && this.end(boothId));
    tellLedger();
    socket.emit('role', { name: booth.name, station: booth.station });
    this.onChange();
  }

  change(boothId: string, changes: Partial<Role>): void {
    const { name, station } = this.registry.change(boothId, changes);
    const socket = this.open.get(boothId)?.socket;
    socket?.emit('role', { name, station });
    if (changes.station && socket) {
      const caller = callerOver(socket, { boothId, station });
      this.app.fair.endSession(boothId);
      this.app.fair.beginSession(caller);
      socket.emit('push', {
        topic: 'update',
        update: { events: [], view: this.app.fair.view(caller) },
      });
    }
    this.onChange();
  }

  revoke(boothId: string): void {
    this.registry.remove(boothId);
    this.end(boothId);
    this.onChange();
  }

  endAll(): void {
    for (const boothId of [...this.open.keys()]) this.end(boothId);
  }

  /** Gives the way to say where the fair stands, before each message that could show a change. */
  private ledgerTeller(socket: BoothSocket): () => void {
    let told: Ledger | undefined;
    return () => {
      try {
        const { now } = this.ledger;
        if (socket.connected && now !== told) socket.emit('ledger', (told = now));
      } catch (error) {
        // A booth that has gone, as all have when the fair is closed, needs no news.
        if (socket.connected) this.app.shell.logError(error);
      }
    };
  }

  private end(boothId: string): void {
    const session = this.open.get(boothId);
    if (!session) return;
    this.open.delete(boothId);
    // It locks the staff's screens too: whoever is there when it is back may be someone else.
    session.unwatch();
    session.socket.disconnect(true);
    this.onChange();
  }
}
