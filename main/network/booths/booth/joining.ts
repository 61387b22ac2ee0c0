import { existsSync } from 'node:fs';
import { HOME_BOOTH } from '../../../app/app';
import type { Caller, App } from '../../../app/app';
import type { Feature, Services } from '../../../app/service';
import type { FoundHost, LinkView } from '../../../contract/booths';
import type { linkCommands } from '../../../contract/commands/booths';
import { Refusal } from '../../../contract/refusal';
import type { CommandType, InputOf, ParsedInputOf, Push } from '../../../contract/requests';
import { addressText, parseAddress } from '../../address';
import { networkSettings } from '../../network-settings';
import { newRequest } from '../requests';
import { HostLink } from './host-link';
import { readMembership, saveMembership } from './membership';
import type { Membership } from './membership';
import { Pairing } from './pairing';

/** This computer's own screen, once an organiser has proved who they are in some other way. */
export const ORGANISER_AT_HOME: Caller = { ...HOME_BOOTH, isConsole: true };

const ANYONE = { role: 'anyone', onlyAtHome: true } as const;
const ORGANISER = { role: 'organiser', onlyAtHome: true } as const;

/** "Join a fair", and leaving it again. The computer's own fair waits, untouched, meanwhile. */
export class Joining implements Feature {
  link: HostLink | null = null;
  private pairing: Pairing | null = null;
  private trouble: string | null = null;

  readonly services: Services<typeof linkCommands> = {
    link: { ...ANYONE, run: () => this.view() },
    'find-hosts': { ...ANYONE, run: () => this.findHosts() },
    'join-fair': { ...ANYONE, run: (input) => this.apply(input) },
    'confirm-code': { ...ANYONE, run: () => this.confirm() },
    'cancel-joining': { ...ANYONE, run: () => this.setPairing(null) },
    'unlock-computer': {
      ...ANYONE,
      run: ({ pin }) => this.atHome('unlock', { role: 'organiser', pin }),
    },
    'lock-computer': { ...ANYONE, run: () => this.atHome('lock', {}) },
    'set-host-address': {
      ...ORGANISER,
      run: ({ address }) => this.joinedLink().moveTo(addressText(parseAddress(address))),
    },
    'leave-fair': { ...ORGANISER, run: () => this.leave() },
  };

  constructor(
    private readonly app: App,
    private readonly isHosting: () => boolean,
    private readonly toScreens: (push: Push) => void,
  ) {
    try {
      const membership = readMembership(app.folder);
      if (membership) this.connect(membership);
    } catch (error) {
      this.trouble = `${(error as Error).message} This computer must join the fair again.`;
    }
  }

  readonly announce = (): void => this.toScreens({ topic: 'link', link: this.view() });

  close(): void {
    this.pairing?.stop();
    this.link?.close();
  }

  private get hasPin(): boolean {
    return existsSync(this.app.folder.at('staff.json'));
  }

  private get isUnlocked(): boolean {
    return this.app.fair.staffAt(HOME_BOOTH) === 'organiser' || !!this.link?.hasOrganiser;
  }

  private view(): LinkView {
    return {
      hasPin: this.hasPin,
      unlocked: this.isUnlocked,
      pairing: this.pairing?.view ?? null,
      joined: this.link?.view ?? null,
      trouble: this.trouble,
    };
  }

  /** At first start there is no PIN to ask for, and whoever is there sets the computer up. */
  private requireFreeToJoin(): void {
    if (this.hasPin && !this.isUnlocked) {
      throw new Refusal('forbidden', "That needs the organiser's PIN.");
    }
    if (this.link) throw new Refusal('not-now', 'Leave this fair before joining another.');
    if (this.isHosting()) throw new Refusal('not-now', 'Switch off "Host other booths" first.');
  }

  private async findHosts(): Promise<FoundHost[]> {
    this.requireFreeToJoin();
    const { discovery, listen } = networkSettings(this.app.folder);
    return discovery ? (await import('../../discovery')).findHosts(listen) : [];
  }

  private apply({ address, station, pin }: ParsedInputOf<'join-fair'>): void {
    this.requireFreeToJoin();
    if (!this.hasPin && !pin) throw new Refusal('invalid', 'Choose a PIN for this computer first.');
    this.setPairing(
      new Pairing({
        address: addressText(parseAddress(address)),
        station,
        onChange: this.announce,
        onGranted: (membership) => this.join(membership, pin),
      }),
    );
  }

  private confirm(): void {
    this.requireFreeToJoin();
    if (!this.pairing) throw new Refusal('not-now', 'There is no code to check.');
    this.pairing.confirm();
  }

  private setPairing(pairing: Pairing | null): void {
    this.pairing?.stop();
    this.pairing = pairing;
    this.announce();
  }

  /** The PIN is saved first, so that a power cut cannot leave a booth that nobody can quit. */
  private async join(membership: Membership, pin: string | undefined): Promise<void> {
    if (this.isHosting()) throw new Refusal('not-now', 'Switch off "Host other booths" first.');
    if (pin && !this.hasPin) {
      await this.atHome('set-staff-pin', { role: 'organiser', pin }, ORGANISER_AT_HOME);
    }
    if (this.app.fair.record.state === 'open') {
      await this.atHome('pause-fair', {}, ORGANISER_AT_HOME);
    }
    saveMembership(this.app.folder, membership);
    await this.atHome('lock', {});
    this.showOwnFair();
    this.trouble = null;
    this.connect(membership);
    this.setPairing(null);
  }

  private async leave(): Promise<void> {
    const link = this.joinedLink();
    saveMembership(this.app.folder, null);
    await link.leave();
    this.link = null;
    await this.atHome('lock', {});
    this.showOwnFair();
  }

  private connect(membership: Membership): void {
    this.link = new HostLink(membership, {
      folder: this.app.folder,
      onPush: this.toScreens,
      onChange: this.announce,
      logError: (error) => this.app.shell.logError(error),
    });
  }

  private joinedLink(): HostLink {
    if (!this.link) throw new Refusal('not-now', 'This computer has not joined a fair.');
    return this.link;
  }

  private showOwnFair(): void {
    const view = this.app.fair.view(HOME_BOOTH.boothId);
    this.toScreens({ topic: 'update', update: { events: [], view } });
  }

  private async atHome<Type extends CommandType>(
    type: Type,
    input: InputOf<Type>,
    caller = HOME_BOOTH,
  ): Promise<void> {
    const reply = await this.app.handle(caller, newRequest(type, input));
    if (!reply.ok) throw new Refusal(reply.code, reply.message);
    this.announce();
  }
}
