import { msg, t } from '@lingui/core/macro';
import type { App } from '../../../app/app';
import type { Feature, Services } from '../../../app/service';
import type { HostingView } from '../../../contract/booths';
import type { hostingCommands } from '../../../contract/commands/booths';
import { Refusal } from '../../../contract/refusal';
import { KIOSK } from '../../../fair/caller';
import { callOffRound, roundsLeftForStaff } from '../../../fair/tables/absent-tables';
import { addressText, computerName, ownAddresses } from '../../address';
import { networkSettings } from '../../network-settings';
import { portTrouble } from '../../port-trouble';
import { boothIdSchema } from '../protocol';
import { Applicants } from './applicants';
import { describeBooth } from './booth-list';
import { HostLedger } from './host-ledger';
import type { Listener } from './listener';
import { Registry } from './registry';
import { Sessions } from './sessions';

const LOOK_ROUND_EVERY_MS = 2000;

function whyNotListening(error: unknown): string {
  const { message = '' } = error as Partial<Error>;
  return portTrouble(error, 'port') ?? t`Other booths cannot be hosted: ${message}.`;
}

/** "Host other booths". While it is off, nothing listens and no network code is even loaded. */
export class Hosting implements Feature {
  private readonly registry: Registry;
  private readonly ledger: HostLedger;
  private readonly sessions: Sessions;
  private readonly applicants: Applicants;
  private listener: Listener | null = null;
  private starting: Promise<void> | null = null;
  private trouble: string | null = null;
  private lookedMs: number;
  private lookedAtFair: App['fair'] | null = null;
  private isClosed = false;

  readonly services: Services<typeof hostingCommands> = {
    booths: { run: () => this.noticeRestore().then(() => this.view()) },
    'host-booths': { run: ({ on }) => (on ? this.switchOn() : this.switchOff()) },
    'answer-booth': { run: ({ id, approve }) => this.applicants.answer(id, approve) },
    'change-booth': { run: ({ boothId, ...changes }) => this.sessions.change(boothId, changes) },
    'revoke-booth': { run: ({ boothId }) => this.sessions.revoke(boothId) },
    'carry-on-hosting': {
      run: () => {
        this.ledger.carryOn();
        this.announce();
      },
    },
    'take-over-booths': {
      run: ({ accept }) => (accept ? this.takeOver() : this.registry.dropOffer()),
    },
    'call-off-round': { run: ({ boothId }) => callOffRound(this.app.fair, this.isAway, boothId) },
  };

  /** By its id alone, since a revoked booth's table outlives its pairing. */
  private readonly isAway = (tableId: string): boolean =>
    boothIdSchema.safeParse(tableId).success && !this.sessions.has(tableId);

  constructor(private readonly app: App) {
    this.registry = new Registry(app.folder);
    this.ledger = new HostLedger(app, this.registry, () => {
      this.sessions.endAll();
      this.announce();
    });
    this.sessions = new Sessions(app, this.registry, this.ledger, this.announce);
    this.applicants = new Applicants(this.registry, this.announce, this.logError);
    this.lookedMs = app.clock.steadyMs();
    if (this.registry.saved.identity) this.ledger.noteGeneration();
    if (this.isOn) void this.start();
  }

  get isOn(): boolean {
    return this.registry.saved.isOn;
  }

  tick(): void {
    void this.noticeRestore();
    const nowMs = this.app.clock.steadyMs();
    if (!this.registry.saved.identity || nowMs - this.lookedMs < LOOK_ROUND_EVERY_MS) return;
    this.lookedMs = nowMs;
    // After a power cut, the app may be up before its network is.
    if (this.isOn) void this.start();
    try {
      this.ledger.noteGeneration();
      if (this.ledger.refusal) this.sessions.endAll();
    } catch (error) {
      this.logError(error);
    }
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private readonly announce = (): void => this.app.push({ topic: 'booths' }, KIOSK.sessionId);

  private readonly logError = (error: unknown): void => this.app.shell.logError(error);

  /** With no booths of its own to lose, a computer takes a restored fair's without being asked. */
  private async noticeRestore(): Promise<void> {
    if (this.lookedAtFair === this.app.fair) return;
    this.lookedAtFair = this.app.fair;
    const { offer, saved } = this.registry;
    // From our own certificate, it would bring back booths that were revoked.
    const isAnotherHost = offer && offer.identity?.cert !== saved.identity?.cert;
    if (isAnotherHost && saved.booths.length === 0) await this.takeOver().catch(this.logError);
  }

  private async takeOver(): Promise<void> {
    await this.starting;
    const { offer } = this.registry;
    if (!offer) throw new Refusal('not-now', msg`There are no booths to take over.`);
    this.registry.accept(offer);
    this.ledger.noteGeneration();
    this.stop();
    if (this.isOn) await this.start();
  }

  private async switchOn(): Promise<void> {
    if (!this.registry.saved.identity) {
      const identity = await (await import('./identity')).newIdentity();
      this.registry.save({ identity: this.registry.saved.identity ?? identity });
    }
    this.registry.save({ isOn: true });
    await this.start();
  }

  private async switchOff(): Promise<void> {
    this.registry.save({ isOn: false });
    await this.starting;
    if (!this.isOn) this.stop();
  }

  private async start(): Promise<void> {
    if (this.listener || this.isClosed) return;
    await (this.starting ??= this.openListener().finally(() => (this.starting = null)));
  }

  private async openListener(): Promise<void> {
    const { registry, sessions, applicants, ledger } = this;
    try {
      const { listen } = await import('./listener');
      const { identity } = registry.saved;
      if (!identity) throw new Refusal('storage', msg`Switch hosting off, and then on again.`);
      const doors = { registry, sessions, applicants, ledger };
      const settings = networkSettings(this.app.folder);
      this.listener = await listen(settings, identity, doors, this.logError);
      this.trouble = null;
    } catch (error) {
      this.trouble = whyNotListening(error);
    }
    if (this.isClosed) this.stop();
    else this.announce();
  }

  private stop(): void {
    this.sessions.endAll();
    this.listener?.close();
    this.listener = null;
    this.trouble = null;
    this.announce();
  }

  private view(): HostingView {
    const { listen, port = 0 } = this.listener?.settings ?? {};
    return {
      isOn: this.isOn,
      computer: computerName(),
      addresses: listen ? ownAddresses(listen).map((host) => addressText({ host, port })) : [],
      trouble: this.trouble ?? this.registry.damage,
      refusedBy: this.ledger.refusal,
      offeredBooths: this.registry.offer?.booths.map(({ name }) => name) ?? [],
      applicants: this.applicants.views(),
      leftRounds: roundsLeftForStaff(this.app.fair, this.isAway).map(([boothId, { seats }]) => ({
        boothId,
        boothName: this.registry.find(boothId)?.name ?? null,
        playerNames: seats.flatMap((seat) => seat?.name ?? []),
      })),
      booths: this.registry.saved.booths.map((booth) =>
        describeBooth(this.app, booth, this.sessions.has(booth.boothId)),
      ),
    };
  }
}
