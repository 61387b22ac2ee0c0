// The phones that are connected now. Who each one is, the fair decides afresh for every request.
import { createHash } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import type { Socket } from 'socket.io';
import { z } from 'zod';
import type { App } from '../../app/app';
import { route } from '../../app/router';
import { LANGUAGES } from '../../contract/locale';
import type { Language } from '../../contract/locale';
import { PHONE_SECRET } from '../../contract/phones';
import type { PhoneRejection, SessionEnd, ToPhone, ToPhoneHost } from '../../contract/phones';
import { Refusal } from '../../contract/refusal';
import { refused } from '../../contract/requests';
import type { Reply, Request } from '../../contract/requests';
import type { Update } from '../../contract/view';
import type { Browser } from '../../fair/caller';
import { Allowances } from '../allowance';
import type { Choices } from './choices';
import { replyIn, translatedFor } from './translating';

export type PhoneSocket = Socket<ToPhoneHost, ToPhone>;

export const MOST_PHONES = 2000;
const MOST_TABS = 4;
/** Several times what one thumb can tap. */
const REQUEST_RATE = { burst: 30, perSecond: 10 };
/** Each of these keeps a thread busy. */
const STORY_RATE = { burst: 5, perSecond: 0.2 };
/** A phone that asks but never reads would otherwise fill the host's memory. */
const MOST_UNSENT = 200;

const authSchema = z.object({
  browser: z.string().regex(PHONE_SECRET),
  token: z.string().regex(PHONE_SECRET),
  key: z.string().max(100).optional(),
  language: z.enum(LANGUAGES).optional().catch(undefined),
});

/** The secrets are random and long, so a fast hash is enough. */
const hashOf = (secret: string): string =>
  createHash('sha256').update(secret).digest('hex').slice(0, 32);

interface Phone {
  browser: Browser;
  sessionId: string;
  key: string | undefined;
  tabs: Set<PhoneSocket>;
  isVisitor: boolean;
  unwatch(): void;
}

export class PhoneSessions {
  /** By the hash of the token, oldest first. */
  private readonly phones = new Map<string, Phone>();
  private readonly requests = new Allowances(REQUEST_RATE);
  private readonly stories = new Allowances(STORY_RATE);

  constructor(
    private readonly app: App,
    private readonly choices: () => Choices,
  ) {}

  get count(): number {
    return this.phones.size;
  }

  whyNot(auth: unknown): PhoneRejection | null {
    const { data } = authSchema.safeParse(auth);
    if (!data) return { reason: 'invalid' };
    const browser = this.browserOf(data);
    if (!this.requests.take(browser.tokenHash)) return { reason: 'slow-down' };
    try {
      const { ended, status } = this.app.fair.phoneView(browser);
      if (ended) return { reason: 'ended', why: ended };
      if (this.phones.size < MOST_PHONES || this.phones.has(browser.tokenHash)) return null;
      return status !== 'visitor' && this.dropAVisitor() ? null : { reason: 'full' };
    } catch (error) {
      this.app.shell.logError(error);
      return { reason: 'slow-down' };
    }
  }

  begin(socket: PhoneSocket): void {
    try {
      const phone = this.phoneFor(authSchema.parse(socket.handshake.auth));
      phone.browser.addressHash = hashOf(socket.handshake.address);
      const [oldest] = phone.tabs.add(socket);
      if (phone.tabs.size > MOST_TABS) oldest?.disconnect(true);
      socket.on('disconnect', () => this.closeTab(phone, socket));
      socket.on('request', (request, answer: unknown) => {
        if (typeof answer !== 'function') return;
        void this.serve(phone, socket, request, (reply) =>
          (answer as (reply: Reply) => void)(replyIn(this.languageOf(phone), reply)),
        );
      });
      this.show(phone);
    } catch (error) {
      this.app.shell.logError(error);
      socket.conn.close(true);
    }
  }

  /** Call it when the key or the need for approval has changed. */
  followChoices(): void {
    for (const phone of this.phones.values()) {
      const hadKey = phone.browser.hasKey;
      Object.assign(phone.browser, this.rightsOf(phone.key));
      if (phone.isVisitor && hadKey !== phone.browser.hasKey) this.show(phone);
    }
  }

  private rightsOf(typedKey: string | undefined): Pick<Browser, 'hasKey' | 'needsApproval'> {
    const { key, approval } = this.choices();
    return { hasKey: typedKey?.trim().toUpperCase() === key, needsApproval: approval };
  }

  private browserOf({ browser, token, key, language }: z.output<typeof authSchema>): Browser {
    return { tokenHash: hashOf(token), idHash: hashOf(browser), language, ...this.rightsOf(key) };
  }

  private languageOf({ browser }: Phone): Language {
    return browser.language ?? this.app.fair.record.settings.language;
  }

  private phoneFor(auth: z.output<typeof authSchema>): Phone {
    const browser = this.browserOf(auth);
    const known = this.phones.get(browser.tokenHash);
    if (known) {
      if (browser.hasKey) [known.key, known.browser.hasKey] = [auth.key, true];
      known.browser.language = browser.language;
      return known;
    }
    const caller = this.app.fair.phoneCaller(browser);
    const phone: Phone = {
      browser,
      sessionId: caller.sessionId,
      key: auth.key,
      tabs: new Set(),
      isVisitor: true,
      unwatch: this.app.watch(caller, (push) => {
        // Every other topic is news of the host's own computer.
        if (push.topic === 'update') this.tell(phone, push.update);
      }),
    };
    this.phones.set(browser.tokenHash, phone);
    return phone;
  }

  private async serve(
    phone: Phone,
    socket: PhoneSocket,
    request: unknown,
    answer: (reply: Reply) => void,
  ): Promise<void> {
    const { tokenHash } = phone.browser;
    const isStory = (request as Partial<Request> | null)?.type === 'luck-story';
    if (isBackedUp(socket)) return void socket.conn.close(true);
    if (!this.requests.take(tokenHash) || (isStory && !this.stories.take(tokenHash)))
      return answer(refused(new Refusal('slow-down', msg`Too much at once. Wait a moment.`)));
    try {
      const reply = await route(this.app, this.app.fair.phoneCaller(phone.browser), request);
      answer(reply);
      if (reply.ok && reply.update) this.tell(phone, reply.update, socket);
      // A request that outlived its connection has begun a session that nobody would end.
      if (!this.phones.has(tokenHash)) this.app.fair.endSession(phone.sessionId);
    } catch (error) {
      this.app.shell.logError(error);
      socket.conn.close(true);
    }
  }

  private show(phone: Phone): void {
    const { fair } = this.app;
    this.tell(phone, { events: [], view: fair.view(fair.phoneCaller(phone.browser)) });
  }

  private tell(phone: Phone, update: Update, except?: PhoneSocket): void {
    const { ended, status } = update.view.phone ?? {};
    // Only another fair makes a visitor of someone who had joined.
    if (ended || (status === 'visitor' && !phone.isVisitor))
      return this.dismiss(phone, ended ?? 'new-fair');
    phone.isVisitor = status === 'visitor';
    for (const tab of phone.tabs) {
      if (tab === except) continue;
      tab.emit('push', { topic: 'update', update: translatedFor(this.languageOf(phone), update) });
    }
  }

  private dismiss(phone: Phone, why: SessionEnd): void {
    for (const tab of [...phone.tabs]) {
      tab.emit('ended', why);
      tab.disconnect(true);
    }
  }

  private closeTab(phone: Phone, socket: PhoneSocket): void {
    if (!phone.tabs.delete(socket) || phone.tabs.size > 0) return;
    this.phones.delete(phone.browser.tokenHash);
    phone.unwatch();
  }

  /** Onlookers must not keep a player from their hand. */
  private dropAVisitor(): boolean {
    const visitor = [...this.phones.values()].find(({ isVisitor }) => isVisitor);
    for (const tab of [...(visitor?.tabs ?? [])]) tab.conn.close(true);
    return visitor !== undefined;
  }
}

/** Engine.IO queues what it cannot yet send, and its types do not say so. */
function isBackedUp({ conn }: PhoneSocket): boolean {
  return (conn as unknown as { writeBuffer: unknown[] }).writeBuffer.length > MOST_UNSENT;
}
