import { setTimeout as sleep } from 'node:timers/promises';
import type { JoinedView, LinkState } from '../../contract/booths';
import type { Push, Reply } from '../../contract/messages';
import type { BoothView, Update } from '../../contract/view';
import type { DataFolder } from '../../storage/data-folder';
import { networkSettings } from '../network-settings';
import { BOOTH_NAMESPACE, roleSchema } from '../protocol';
import { newRequest } from '../requests';
import type { HostSocket } from './dial';
import { LinkFailure } from './link-failure';
import { saveMembership } from './membership';
import type { Membership } from './membership';
import { Outbox } from './outbox';

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 2000;
const FAREWELL_MS = 1000;
/** After this long, whoever tapped has stopped expecting it to happen. */
const RETRY_FOR_MS = 30_000;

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
  private readonly outbox = new Outbox();
  private readonly stopper = new AbortController();

  constructor(
    private membership: Membership,
    private readonly parts: HostLinkParts,
  ) {
    void this.keepCalling();
  }

  get view(): JoinedView {
    const { name, station, address } = this.membership;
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
    this.remember({ address });
  }

  /** Tells the host too, if it is there to hear. */
  async leave(): Promise<void> {
    await this.socket
      ?.timeout(FAREWELL_MS)
      .emitWithAck('leave')
      .catch(() => null);
    this.close();
  }

  close(): void {
    clearTimeout(this.giveUpTimer);
    this.outbox.cut();
    this.outbox.giveUp();
    this.stopper.abort();
  }

  private async keepCalling(): Promise<void> {
    const { signal } = this.stopper;
    let waitMs = FIRST_WAIT_MS;
    while (!signal.aborted && this.state !== 'unpaired') {
      const { address } = this.membership;
      const searching = this.search();
      let wasConnected = await this.call(address);
      for (const other of wasConnected ? [] : await searching) {
        if (other !== address) wasConnected ||= await this.call(other);
      }
      waitMs = wasConnected ? FIRST_WAIT_MS : Math.min(waitMs * 2, LONGEST_WAIT_MS);
      // Spread out, so that a restarted host is not called by every booth at once.
      await sleep(waitMs * (0.5 + Math.random() / 2), null, { signal }).catch(() => null);
    }
  }

  private async search(): Promise<string[]> {
    try {
      const { discovery, listen } = networkSettings(this.parts.folder);
      if (!discovery || this.stopper.signal.aborted) return [];
      const { findHosts } = await import('../discovery');
      return (await findHosts(listen, this.membership.fingerprint)).map(({ address }) => address);
    } catch {
      // The saved address and a typed one still work.
      return [];
    }
  }

  /** Lasts as long as the connection does, and says whether there was one. */
  private async call(address: string): Promise<boolean> {
    const { boothId, token, fingerprint } = this.membership;
    let ended: Promise<unknown> | undefined;
    try {
      const { dial } = await import('./dial');
      this.socket = await dial({
        address,
        namespace: BOOTH_NAMESPACE,
        auth: { boothId, token },
        pinned: fingerprint,
        signal: this.stopper.signal,
        prepare: (socket) => void (ended = this.listenTo(socket)),
      });
    } catch (error) {
      const state = error instanceof LinkFailure ? error.state : 'lost';
      // A stranger who only claimed to be the host is no news.
      const isTheHost = state === 'unpaired' || state === 'wrong-protocol';
      if (isTheHost || address === this.membership.address) {
        this.show(state, (error as Error).message);
      }
      return false;
    }
    void this.resume(this.socket, address);
    await ended;
    this.onCut();
    return true;
  }

  /** Each message gets a turn of its own, or a push could overtake the reply that came before. */
  private listenTo(socket: HostSocket): Promise<unknown> {
    socket.on('push', (push) => setImmediate(() => this.pass(push)));
    socket.on('role', (sent) => this.rememberIfPossible(roleSchema.safeParse(sent).data ?? {}));
    return new Promise((resolve) => socket.once('disconnect', () => setImmediate(resolve, null)));
  }

  private async resume(socket: HostSocket, address: string): Promise<void> {
    clearTimeout(this.giveUpTimer);
    this.rememberIfPossible({ address });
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
    this.show('lost', 'The link to the host has dropped.');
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
    if (state === 'unpaired') this.outbox.giveUp();
    this.parts.onChange();
  }

  private remember(changes: Partial<Membership>): void {
    const membership = { ...this.membership, ...changes };
    const isSame = JSON.stringify(membership) === JSON.stringify(this.membership);
    if (isSame || this.stopper.signal.aborted) return;
    this.membership = membership;
    this.parts.onChange();
    saveMembership(this.parts.folder, membership);
  }

  /** A booth with a full disk can still play. */
  private rememberIfPossible(changes: Partial<Membership>): void {
    try {
      this.remember(changes);
    } catch (error) {
      this.parts.logError(error);
    }
  }
}
