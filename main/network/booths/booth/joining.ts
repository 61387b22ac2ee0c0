import { existsSync } from 'node:fs';
import { msg } from '@lingui/core/macro';
import type { App } from '../../../app/app';
import type { Feature, Services } from '../../../app/service';
import type { FoundHost, LinkView } from '../../../contract/booths';
import type { linkCommands } from '../../../contract/commands/booths';
import { errorText, Refusal, refusalFrom, sayAll } from '../../../contract/refusal';
import type { CommandType, InputOf, ParsedInputOf } from '../../../contract/requests';
import { KIOSK, systemAt } from '../../../fair/caller';
import { addressText, parseAddress } from '../../address';
import { networkSettings } from '../../network-settings';
import { newRequest } from '../requests';
import { HostLink } from './host-link';
import { readMembership, saveMembership } from './membership';
import type { Membership } from './membership';
import { Pairing } from './pairing';

/** "Join a fair", and leaving it again. The computer's own fair waits, untouched, meanwhile. */
export class Joining implements Feature {
  private link: HostLink | null = null;
  private pairing: Pairing | null = null;
  private trouble: string | null = null;

  readonly services: Services<typeof linkCommands> = {
    link: { run: () => this.view() },
    'find-hosts': { run: () => this.findHosts() },
    'join-fair': { run: (input) => this.apply(input) },
    'confirm-code': { run: () => this.confirm() },
    'cancel-joining': { run: () => this.setPairing(null) },
    'unlock-computer': {
      run: ({ pin }) => this.sendToOwnFair('unlock', { role: 'organiser', pin }),
    },
    'lock-computer': { run: () => this.sendToOwnFair('lock', {}) },
    'set-host-address': {
      run: ({ address }) => this.joinedLink().moveTo(addressText(parseAddress(address))),
    },
    'leave-fair': { run: () => this.leave() },
  };

  constructor(
    private readonly app: App,
    private readonly isHosting: () => boolean,
  ) {
    // All that a joined screen needs to hear of its own fair is that it has locked itself.
    app.onWaitingFairChange = this.announce;
    try {
      const membership = readMembership(app.folder);
      if (membership) this.connect(membership);
    } catch (error) {
      this.trouble = sayAll(errorText(error), msg`This computer must join the fair again.`);
    }
  }

  readonly announce = (): void => this.app.push({ topic: 'link', link: this.view() });

  close(): void {
    this.pairing?.stop();
    this.link?.close();
  }

  private get hasPin(): boolean {
    return existsSync(this.app.folder.at('staff.json'));
  }

  private get isUnlocked(): boolean {
    return this.app.fair.staffAt(KIOSK) === 'organiser' || !!this.link?.hasOrganiser;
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
      throw new Refusal('forbidden', msg`That needs the organiser's PIN.`);
    }
    if (this.link) throw new Refusal('not-now', msg`Leave this fair before joining another.`);
    if (this.isHosting()) throw new Refusal('not-now', msg`Switch off "Host other booths" first.`);
  }

  private async findHosts(): Promise<FoundHost[]> {
    this.requireFreeToJoin();
    const { discovery, listen } = networkSettings(this.app.folder);
    return discovery ? (await import('../../discovery')).findHosts(listen) : [];
  }

  private apply({ address, station, pin }: ParsedInputOf<'join-fair'>): void {
    this.requireFreeToJoin();
    if (!this.hasPin && !pin)
      throw new Refusal('invalid', msg`Choose a PIN for this computer first.`);
    this.setPairing(
      new Pairing({
        address: addressText(parseAddress(address)),
        station,
        onChange: this.announce,
        onGranted: (membership) => Promise.resolve().then(() => this.join(membership, pin)),
      }),
    );
  }

  private confirm(): void {
    this.requireFreeToJoin();
    if (!this.pairing) throw new Refusal('not-now', msg`There is no code to check.`);
    this.pairing.confirm();
  }

  private setPairing(pairing: Pairing | null): void {
    this.pairing?.stop();
    this.pairing = pairing;
    this.announce();
  }

  /** The PIN is saved first, so that a power cut cannot leave a booth that nobody can quit. */
  private join(membership: Membership, pin: string | undefined): void {
    if (this.isHosting()) throw new Refusal('not-now', msg`Switch off "Host other booths" first.`);
    if (pin && !this.hasPin) {
      this.sendToOwnFair('set-staff-pin', { role: 'organiser', pin }, systemAt());
    }
    if (this.app.fair.record.state === 'open') {
      this.sendToOwnFair('pause-fair', {}, systemAt());
    }
    saveMembership(this.app.folder, membership);
    this.sendToOwnFair('lock', {});
    this.showOwnFair();
    this.trouble = null;
    this.connect(membership);
    this.setPairing(null);
  }

  private async leave(): Promise<void> {
    const link = this.joinedLink();
    saveMembership(this.app.folder, null);
    await link.leave();
    this.app.joinedHost = this.link = null;
    this.sendToOwnFair('lock', {});
    this.showOwnFair();
  }

  private connect(membership: Membership): void {
    this.app.joinedHost = this.link = new HostLink(membership, {
      folder: this.app.folder,
      onPush: (push) => this.app.push(push),
      onChange: this.announce,
      logError: (error) => this.app.shell.logError(error),
    });
  }

  private joinedLink(): HostLink {
    if (!this.link) throw new Refusal('not-now', msg`This computer has not joined a fair.`);
    return this.link;
  }

  private showOwnFair(): void {
    this.app.fair.refreshScreens();
  }

  private sendToOwnFair<Type extends CommandType>(
    type: Type,
    input: InputOf<Type>,
    caller = KIOSK,
  ): void {
    const reply = this.app.fair.handle(caller, newRequest(type, input));
    if (!reply.ok) throw refusalFrom(reply);
    this.announce();
  }
}
