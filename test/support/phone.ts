import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { languageAmong } from '../../main/contract/locale';
import { accessibilityFaults } from './accessibility';
import { keepPicture } from './keeping';
import { expect, ORGANISER_PIN, PLAYER_PIN, test as base } from './kiosk';
import { TouchScreen } from './touch-screen';

/** Unlike localhost, it is not a secure context, and so lacks what a real phone's page lacks. */
export const HOST_NAME = 'fair.test';
export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
export const LARGE_PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
export const CHROMEBOOK = { viewport: { width: 1366, height: 657 }, isMobile: false };

export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A command that only the organiser may send. Gives its result. */
export async function asOrganiser(kiosk, type, input = {}) {
  await kiosk.request('unlock', { role: 'organiser', pin: ORGANISER_PIN });
  const reply = await kiosk.request(type, input);
  if (!reply.ok) throw new Error(`${type} was refused: ${reply.message}`);
  await kiosk.request('lock');
  return reply.result;
}

export const WITH_PHONES = ['--windowed', '--phones'];

/** Call before the launch. `inFront` starts a proxy, and gives its port. */
export async function keepPhonesOnLoopback(kiosk, { hostName = HOST_NAME, inFront } = {}) {
  const phonePort = await freePort();
  const publicUrl = `http://${hostName}:${(await inFront?.(phonePort)) ?? phonePort}`;
  const network = { listen: '127.0.0.1', phonePort, publicUrl, discovery: false };
  writeFileSync(path.join(kiosk.data, 'network.json'), JSON.stringify(network));
}

/** Opens a fair that serves phones on loopback, and gives the link in its QR code. */
export async function openFairForPhones(kiosk, { hostName, inFront, launch, ...fair } = {}) {
  await keepPhonesOnLoopback(kiosk, { hostName, inFront });
  await kiosk.launch({ args: WITH_PHONES, size: [1024, 768], ...launch });
  await kiosk.openFair(fair);
  await expect.poll(async () => (await kiosk.request('join-link')).result).toBeTruthy();
  return (await kiosk.request('join-link')).result.link;
}

/** Stacks the shoe of the one phone that has a table. */
export async function stackForPhone(kiosk, cards) {
  const [{ id }] = await kiosk.query(`SELECT booth_id AS id FROM tables WHERE booth_id <> 'home'`);
  await kiosk.stackCards(cards, id);
}

export function launchChromium() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) =>
    path.join(folder, 'chromium'),
  );
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find((file) => existsSync(file)),
    args: [
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND`,
      ...['--disable-gpu', '--disable-quic', '--disable-background-networking'],
      // Left on, WebGL would be done in software, which no phone does and which starves the tests.
      '--disable-3d-apis',
    ],
  });
}

/** One tab of a real Chromium, played by touch in the same way as the kiosk. */
export class Phone extends TouchScreen {
  /** Each file that crossed the network, with its bytes on the wire. */
  fetched = [];
  /** The ids of the requests that are on their way. */
  unanswered = new Set();

  static async open(context, link) {
    const phone = new Phone();
    const page = (phone.page = await context.newPage());
    page.on('pageerror', (error) => phone.pageErrors.push(error.stack));
    page.on('console', (line) => {
      if (/Content.Security.Policy/i.test(line.text())) phone.pageErrors.push(line.text());
    });
    phone.cdp = await context.newCDPSession(page);
    const urls = new Map();
    phone.cdp.on('Network.requestWillBeSent', ({ requestId, request }) =>
      urls.set(requestId, request.url),
    );
    phone.cdp.on('Network.loadingFinished', ({ requestId, encodedDataLength: bytes }) => {
      if (bytes > 0) phone.fetched.push({ url: urls.get(requestId), bytes });
    });
    phone.followRequests();
    await phone.cdp.send('Network.enable');
    await page.goto(link);
    return phone;
  }

  /** Socket.IO begins a request with 42 and its id, and the reply with 43 and the same id. */
  followRequests() {
    const onFrame = ({ response }) => {
      const [, kind, id] = /^(42|43)(\d+)/.exec(response.payloadData) ?? [];
      if (kind === '42') this.unanswered.add(id);
      else this.unanswered.delete(id);
    };
    this.cdp.on('Network.webSocketFrameSent', onFrame);
    this.cdp.on('Network.webSocketFrameReceived', onFrame);
    for (const event of ['Network.webSocketCreated', 'Network.webSocketClosed'])
      this.cdp.on(event, () => this.unanswered.clear());
  }

  /** A person sees a tap's answer before the next tap. With the link cut, they soon stop waiting. */
  async boxToTap(target) {
    const giveUpAt = Date.now() + 5000;
    while (this.unanswered.size > 0 && Date.now() < giveUpAt) await delay(10);
    this.unanswered.clear();
    return super.boxToTap(target);
  }

  get fetchedBytes() {
    return this.fetched.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  get bar() {
    return this.page.getByRole('banner');
  }

  get cards() {
    return this.page.getByRole('group', { name: this.words('Your cards') });
  }

  sheet(name) {
    return this.page.getByRole('dialog', { name });
  }

  async answer(label, text, action) {
    await this.page.getByRole('textbox', { name: this.words(label) }).fill(text);
    if (action) await this.tap(action);
  }

  async signUp(name) {
    await this.tap("I'm new");
    await this.answer('Your name', name, 'Next');
    await this.typeNewPin(PLAYER_PIN);
  }

  /** The help that opens by itself at a first visit to a game. */
  async skipHelp() {
    const [blackjack, roulette] = ['How to play blackjack', 'How to play roulette'].map((title) =>
      this.sheet(this.words(title)),
    );
    await this.tap(this.button('Close', blackjack.or(roulette)));
  }

  /** The layout takes the touch, and not the keyboard's button that marks the place. */
  async touchSpot(name) {
    await this.tapAt(await this.middleOf(this.page.getByRole('button', { name, exact: true })));
  }

  /** Runs axe, and keeps a picture if SCREENS names a folder. */
  async capture(name) {
    if (process.env.SCREEN_LANGUAGE) return this.captureIn(process.env.SCREEN_LANGUAGE, name);
    await keepPicture(this.page, `phone-${name}`, 500);
    expect.soft(await accessibilityFaults(this.page), `axe on ${name}`).toEqual([]);
  }

  /** As if its owner had changed the phone's language. */
  async setLanguages(languages) {
    await this.page.evaluate((value) => {
      Object.defineProperty(navigator, 'languages', { value, configurable: true });
      dispatchEvent(new Event('languagechange'));
    }, languages);
    const ours = new RegExp(`^${languages[0].slice(0, 2)}`);
    await expect(this.page.locator('html')).toHaveAttribute('lang', ours);
  }

  /** On the smallest phone, unless this is something wider than a phone. */
  async captureIn(language, name) {
    const size = this.page.viewportSize();
    const own = await this.page.evaluate(() => [...navigator.languages]);
    if (size.width < 500) await this.page.setViewportSize(SMALL_PHONE.viewport);
    await this.setLanguages([language]);
    await keepPicture(this.page, `phone-${name}`, 500);
    await this.expectNothingClipped(`phone-${name}`);
    await this.setLanguages(own);
    await this.page.setViewportSize(size);
  }

  /** The same as `capture`, but only when pictures are being kept, since axe is slow. */
  async captureIfKept(name) {
    if (process.env.SCREENS) await this.capture(name);
  }
}

/** `openPhone(link, device)` is a new browser, or with another phone as `device`, a second tab of that. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  openPhone: async ({}, use) => {
    const starting = launchChromium();
    const phones = [];
    await use(async (link, device = SMALL_PHONE, beforeLoad) => {
      const context =
        device.page?.context() ??
        (await (
          await starting
        ).newContext({ hasTouch: true, isMobile: true, reducedMotion: 'reduce', ...device }));
      if (beforeLoad) await context.addInitScript(beforeLoad);
      phones.push(await Phone.open(context, link));
      if (device.locale) phones.at(-1).speak(languageAmong([device.locale]) ?? 'en');
      return phones.at(-1);
    });
    await (await starting).close();
    expect(phones.flatMap((phone) => phone.pageErrors)).toEqual([]);
  },
});

export { expect };
