import { msg, t } from '@lingui/core/macro';
import type { App } from '../../app/app';
import type { Feature, Services } from '../../app/service';
import type {
  JoinLink,
  phoneHostingCommands,
  PhoneHostingView,
} from '../../contract/commands/phones';
import { DEVICE_FRAGMENT } from '../../contract/phones';
import { must, Refusal } from '../../contract/refusal';
import { networkSettings } from '../network-settings';
import type { NetworkSettings } from '../network-settings';
import { portTrouble } from '../port-trouble';
import { adaptersIn } from './adapters';
import { firstChoices, newKey, readChoices, saveChoices } from './choices';
import type { Choices } from './choices';
import type { PhoneListener } from './listener';
import { siteOf } from './site';
import type { Site } from './site';

const LOOK_ROUND_EVERY_MS = 2000;

export interface PhoneOptions {
  /** The built page. */
  pageFolder: string;
  /** On for this run, whatever was chosen at the desk before. */
  startsOn?: boolean;
  /** Hears the join link when listening begins, and whenever it changes. */
  onLink?(link: string): void;
  onTrouble?(trouble: string): void;
}

function whyNotListening(error: unknown): string {
  const { message = '' } = error as Partial<Error>;
  return portTrouble(error, 'phonePort') ?? t`Phones cannot be hosted: ${message}`;
}

/** The desk's Phones switch. While it is off, nothing listens and the listener is not even loaded. */
export class PhoneHosting implements Feature {
  private choices = firstChoices();
  private isOn = false;
  private open: { listener: PhoneListener; settings: NetworkSettings } | null = null;
  private site: Site | null = null;
  private starting: Promise<void> | null = null;
  private trouble: string | null = null;
  private toldLink: string | null = null;
  private lookedMs: number;
  private isClosed = false;

  readonly services: Services<typeof phoneHostingCommands> = {
    phones: { run: () => this.view() },
    'host-phones': {
      run: async ({ on }) => {
        this.save({ isOn: on });
        this.isOn = on;
        this.trouble = null;
        await this.follow();
      },
    },
    'change-phones': {
      run: ({ renewKey, ...changes }) => {
        if (changes.adapter) this.requireAdapter(changes.adapter);
        this.save({ ...changes, ...(renewKey && { key: newKey() }) });
        this.lookAtAddresses();
        this.open?.listener.sessions.followChoices();
      },
    },
    'invite-device': {
      run: (device) => {
        const origin = this.origin;
        if (!origin) throw new Refusal('not-now', msg`Switch phones on first.`);
        return { link: `${origin}/${DEVICE_FRAGMENT}${this.app.fair.invitation.issue(device)}` };
      },
    },
    'withdraw-invitation': { run: () => this.app.fair.invitation.withdraw() },
    'join-link': { run: () => (this.site?.isOffline ? null : this.joinLink) },
  };

  constructor(
    private readonly app: App,
    private readonly options: PhoneOptions,
  ) {
    this.lookedMs = app.clock.steadyMs();
    app.phoneOrigin = () =>
      this.choices.ticketLinks && !this.site?.isOffline ? this.origin : null;
    try {
      const saved = readChoices(app.folder);
      this.isOn = Boolean(options.startsOn || saved?.isOn);
      // The key must be the same after a restart.
      if (saved) this.choices = saved;
      else if (this.isOn) this.save({});
    } catch (error) {
      this.isOn = false;
      this.trouble = whyNotListening(error);
      app.shell.logError(error);
    }
    if (this.isOn) void this.follow();
  }

  tick(): void {
    const nowMs = this.app.clock.steadyMs();
    if (!this.isOn || nowMs - this.lookedMs < LOOK_ROUND_EVERY_MS) return;
    this.lookedMs = nowMs;
    // After a power cut, the app may be up before its network is.
    void this.follow();
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private get origin(): string | null {
    return this.open && must(this.site, 'site').origin;
  }

  private get joinLink(): JoinLink | null {
    const link = this.origin && `${this.origin}/${this.choices.key}`;
    return link ? { link, typed: link.replace(/^http:\/\//, '') } : null;
  }

  /** A computer that has joined another's fair has none of its own to offer. */
  private get shouldListen(): boolean {
    return this.isOn && !this.isClosed && !this.app.joinedHost;
  }

  private save(changes: Partial<Choices>): void {
    const choices = { ...this.choices, ...changes };
    saveChoices(this.app.folder, choices);
    this.choices = choices;
  }

  private requireAdapter(name: string): void {
    if (!adaptersIn().some((adapter) => adapter.name === name))
      throw new Refusal('not-found', msg`This computer is no longer on that network.`);
  }

  private async follow(): Promise<void> {
    if (this.shouldListen && !this.open)
      await (this.starting ??= this.start().finally(() => (this.starting = null)));
    if (this.shouldListen) this.lookAtAddresses();
    else this.stop();
  }

  private async start(): Promise<void> {
    try {
      const { listen } = await import('./listener');
      const settings = networkSettings(this.app.folder);
      this.site = siteOf(settings, adaptersIn(), this.choices.adapter);
      const listener = await listen({
        app: this.app,
        settings,
        pageFolder: this.options.pageFolder,
        site: () => must(this.site, 'site'),
        choices: () => this.choices,
      });
      this.open = { listener, settings };
      this.trouble = null;
    } catch (error) {
      const trouble = whyNotListening(error);
      if (trouble !== this.trouble) this.options.onTrouble?.(trouble);
      this.trouble = trouble;
    }
  }

  private stop(): void {
    this.open?.listener.close();
    this.open = this.toldLink = null;
    this.app.fair.invitation.withdraw();
  }

  private lookAtAddresses(): void {
    if (!this.open) return;
    this.site = siteOf(this.open.settings, adaptersIn(), this.choices.adapter);
    const { link } = must(this.joinLink, 'join link');
    if (link !== this.toldLink) this.options.onLink?.(link);
    this.toldLink = link;
  }

  private view(): PhoneHostingView {
    const site = this.open && this.site;
    const offline = site?.isOffline
      ? t`This computer is not on a network. Connect it to the Wi-Fi that the phones use.`
      : null;
    return {
      isOn: this.isOn,
      link: null,
      typed: null,
      ...this.joinLink,
      trouble: this.trouble ?? offline,
      adapters: site?.adapters ?? [],
      adapter: site?.adapter?.name ?? null,
      approval: this.choices.approval,
      ticketLinks: this.choices.ticketLinks,
      connectedCount: this.open?.listener.sessions.count ?? 0,
      isReached: this.open?.listener.isReached ?? false,
      invitationMs: this.app.fair.invitation.remainingMs,
    };
  }
}
