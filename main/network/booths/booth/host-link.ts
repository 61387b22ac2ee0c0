import { setTimeout as sleep } from 'node:timers/promises';
import { t } from '@lingui/core/macro';
import { SHORTFALLS } from '../../../contract/booths';
import type { JoinedView, LinkState, Shortfall } from '../../../contract/booths';
import { errorText } from '../../../contract/refusal';
import type { Push, Reply } from '../../../contract/requests';
import type { BoothView, Update } from '../../../contract/view';
import type { DataFolder } from '../../../storage/data-folder';
import { networkSettings } from '../../network-settings';
import { BOOTH_NAMESPACE, LATER_GAMES, roleSchema } from '../protocol';
import { newRequest } from '../requests';
import { hasTakenOver, ledgerSchema, shortfallOf } from '../seen';
import type { HostSocket } from './dial';
import { KeptMembership } from './kept-membership';
import { LinkFailure, shortfallAt } from './link-failure';
import { ledgerAt } from './look-around';
import type { Membership } from './membership';
import { Outbox } from './outbox';

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 2000;
const FAREWELL_MS = 1000;
/** After this long, whoever tapped has stopped expecting it to happen. */
const RETRY_FOR_MS = 30_000;
const LOOK_AROUND_EVERY_MS = 30_000;

/** How one connection goes. */
interface Heard {
  /** The host has said all that it says on connecting. */
  greeting: Promise<unknown>;
  end: Promise<unknown>;
  /** Why this booth hung up. */
  refusal: LinkFailure | null;
}

export interface HostLinkParts {
  folder: DataFolder;
  onPush(push: Push): void;
  onChange(): void;
  logError(error: unknown): void;
}

/** A joined booth's link to its host, which it keeps making until it is closed. */
export class HostLink {
  private state: LinkState = 'connecting';
  private message = '';
  private lastView: BoothView | null = null;
  private socket: HostSocket | null = null;
  private giveUpTimer: NodeJS.Timeout | undefined;
  private readonly membership: KeptMembership;
  private readonly outbox = new Outbox();
  private readonly stopper = new AbortController();

  constructor(
    membership: Membership,
    private readonly parts: HostLinkParts,
  ) {
    this.membership = new KeptMembership(membership, parts);
    void this.keepCalling();
  }

  get view(): JoinedView {
    const { name, station, address } = this.membership.now;
    return { name, station, address, state: this.state, message: this.message };
  }

  /** Whether the host has taken its organiser's PIN at this booth. */
  get hasOrganiser(): boolean {
    return this.lastView?.staff === 'organiser';
  }

  async send(request: unknown): Promise<Reply> {
    const reply = await this.outbox.send(request);
    if (reply.ok && reply.update) this.note(reply.update);
    return reply;
  }

  /** The certificate stays pinned, so a wrong address can do no harm. */
  moveTo(address: string): void {
    const isElsewhere = address !== this.membership.now.address;
    this.membership.change({ address });
    if (isElsewhere) this.socket?.close();
  }

  /** Tells the host too, if it is there to hear. */
  async leave(): Promise<void> {
    this.membership.forget();
    await this.socket
      ?.timeout(FAREWELL_MS)
      .emitWithAck('leave')
      .catch(() => null);
    this.close();
  }

  close(): void {
    this.membership.close();
    clearTimeout(this.giveUpTimer);
    this.outbox.cut();
    this.outbox.giveUp();
    this.stopper.abort();
  }

  private async keepCalling(): Promise<void> {
    const { signal } = this.stopper;
    let waitMs = FIRST_WAIT_MS;
    while (!signal.aborted && this.state !== 'unpaired') {
      const failure = await this.callRound();
      if (failure) this.show(failure.state, failure.message);
      waitMs = failure ? Math.min(waitMs * 2, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
      // Spread out, so that a restarted host is not called by every booth at once.
      await sleep(waitMs * (0.5 + Math.random() / 2), null, { signal }).catch(() => null);
    }
  }

  /** Tries the saved address, then any that is found. Null if there was a connection. */
  private async callRound(): Promise<LinkFailure | null> {
    const { address } = this.membership.now;
    const searching = this.search();
    let news = await this.call(address);
    for (const other of news ? await searching : []) {
      if (other === address) continue;
      const failure = await this.call(other);
      if (!failure) return null;
      // A stranger who only claimed to be the host is no news.
      const isTheHost = failure.state !== 'lost' && failure.state !== 'wrong-certificate';
      if (isTheHost && (news?.state === 'lost' || news?.state === 'wrong-certificate'))
        news = failure;
    }
    return news;
  }

  private async search(): Promise<string[]> {
    try {
      const { discovery, listen } = networkSettings(this.parts.folder);
      if (!discovery || this.stopper.signal.aborted) return [];
      const { findHosts } = await import('../../discovery');
      return (await findHosts(listen, this.membership.now.fingerprint)).map(
        ({ address }) => address,
      );
    } catch {
      // The saved address and a typed one still work.
      return [];
    }
  }

  /** Lasts as long as the connection does. Null unless there was none, or it was refused. */
  private async call(address: string): Promise<LinkFailure | null> {
    const { boothId, token, fingerprint, seen } = this.membership.now;
    let socket: HostSocket;
    let heard!: Heard;
    try {
      const { dial } = await import('./dial');
      socket = await dial({
        address,
        namespace: BOOTH_NAMESPACE,
        auth: { boothId, token, seen, games: LATER_GAMES },
        pinned: fingerprint,
        signal: this.stopper.signal,
        prepare: (socket) => void (heard = this.listenTo(socket, address)),
      });
    } catch (error) {
      return error instanceof LinkFailure ? error : new LinkFailure('lost', errorText(error));
    }
    // No request goes to a host before it has shown that it is not an old copy.
    if (seen) await heard.greeting;
    if (heard.refusal) return heard.refusal;
    this.socket = socket;
    void this.resume(socket, address);
    void this.keepLookingAround(socket);
    await heard.end;
    this.onCut();
    return heard.refusal;
  }

  /** Each message gets a turn of its own, or a push could overtake the reply that came before. */
  private listenTo(socket: HostSocket, address: string): Heard {
    const heard: Heard = {
      greeting: new Promise((resolve) => socket.once('role', resolve).once('disconnect', resolve)),
      end: new Promise((resolve) => socket.once('disconnect', () => setImmediate(resolve, null))),
      refusal: null,
    };
    let hasLedger = false;
    const refuse = (reason: Shortfall): void => {
      heard.refusal = shortfallAt(address, reason);
      socket.close();
    };
    socket.on('push', (push) => heard.refusal ?? setImmediate(() => this.pass(push)));
    socket.on('ledger', (sent) => {
      const ledger = ledgerSchema.safeParse(sent).data;
      if (!ledger || heard.refusal) return;
      const { seen } = this.membership.now;
      const reason = seen && shortfallOf(ledger, seen);
      if (reason) return refuse(reason);
      hasLedger = true;
      this.membership.see(ledger);
    });
    socket.on('role', (sent) => {
      if (heard.refusal) return;
      // The first release cannot open a fair that this one has played, so it has an older copy.
      if (this.membership.now.seen && !hasLedger) return refuse('older-generation');
      this.membership.changeIfPossible(roleSchema.safeParse(sent).data ?? {});
    });
    return heard;
  }

  /** Two copies of the host may be on at once. The old one is told so, and the new one followed. */
  private async keepLookingAround(socket: HostSocket): Promise<void> {
    const cut = new AbortController();
    socket.once('disconnect', () => cut.abort());
    const signal = AbortSignal.any([this.stopper.signal, cut.signal]);
    while (socket.connected && !signal.aborted) {
      const { address, formerAddress = address } = this.membership.now;
      for (const other of new Set([formerAddress, ...(await this.search())])) {
        if (other === address || !this.membership.now.seen) continue;
        const ledger = await ledgerAt(other, this.membership.now, signal);
        if (!ledger || !socket.connected || !hasTakenOver(ledger, this.membership.now.seen))
          continue;
        this.membership.changeIfPossible({ address: other });
        return void socket.close();
      }
      await sleep(LOOK_AROUND_EVERY_MS, null, { signal }).catch(() => null);
    }
  }

  private async resume(socket: HostSocket, address: string): Promise<void> {
    clearTimeout(this.giveUpTimer);
    this.membership.changeIfPossible({ address });
    this.outbox.open((request, onReply) =>
      socket.emit('request', request, (reply) => setImmediate(onReply, reply)),
    );
    const reply = await this.outbox.send(newRequest('view', {}));
    if (!socket.connected) return;
    if (!reply.ok || !reply.update) return void socket.close();
    this.pass({ topic: 'update', update: reply.update });
    this.show('connected', '');
  }

  private onCut(): void {
    this.socket = null;
    this.outbox.cut();
    if (this.stopper.signal.aborted) return;
    this.giveUpTimer = setTimeout(() => this.outbox.giveUp(), RETRY_FOR_MS);
    this.show('lost', t`The link to the host has dropped.`);
    // The host has locked the staff's screens, so they must not stay in sight here.
    if (this.lastView?.staff) {
      this.pass({
        topic: 'update',
        update: { events: [], view: { ...this.lastView, staff: null } },
      });
    }
  }

  private pass(push: Push): void {
    if (this.stopper.signal.aborted) return;
    if (push.topic === 'update') this.note(push.update);
    this.parts.onPush(push);
  }

  private note({ view }: Update): void {
    const hadOrganiser = this.hasOrganiser;
    this.lastView = view;
    if (this.hasOrganiser !== hadOrganiser) this.parts.onChange();
  }

  private show(state: LinkState, message: string): void {
    if (this.stopper.signal.aborted || (state === this.state && message === this.message)) return;
    this.state = state;
    this.message = message;
    if (['unpaired', ...SHORTFALLS].includes(state)) this.outbox.giveUp();
    this.parts.onChange();
  }
}
