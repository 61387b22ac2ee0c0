import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { _electron, expect, test as base } from '@playwright/test';
import { WHEELS } from '../../main/contract/games/roulette';
import { accessibilityFaults } from './accessibility';
import { keepPicture } from './keeping';
import { drawsFor } from './stacked-shoe';
import { TouchScreen } from './touch-screen';

export const ORGANISER_PIN = '246810';
export const PLAYER_PIN = '1234';
const SCREEN_SIZES = '1024x768,1366x768,1920x1080,3840x2160';

/** Runs in the page. Null unless there is one match, and it is enabled, in reach and still. */
async function boxIfReady([element, another]) {
  if (!element || another) return null;
  const before = JSON.stringify(element.getBoundingClientRect());
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const box = element.getBoundingClientRect();
  const { x, y, width, height } = box;
  const isReady =
    JSON.stringify(box) === before &&
    !element.closest(':disabled, [aria-disabled="true"]') &&
    element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return isReady ? { x, y, width, height } : null;
}

/** The real app in a real window, played by touch. */
export class Kiosk extends TouchScreen {
  data = mkdtempSync(path.join(os.tmpdir(), 'chance-fair-journey-'));
  size = [1366, 768];

  /** Journeys run with reduced motion, which keeps the order of events but not their length. */
  async launch({
    size = this.size,
    motion = false,
    args = ['--windowed'],
    executablePath,
    env,
  } = {}) {
    this.app = await _electron.launch({
      executablePath: executablePath ?? process.env.CHANCE_FAIR_ELECTRON,
      args: [
        ...(executablePath ? [] : [path.resolve('.')]),
        ...['--data', this.data, ...args],
        ...(motion ? [] : ['--force-prefers-reduced-motion']),
      ],
      env: { ...process.env, ...env },
    });
    this.process = this.app.process();
    await this.attach(await this.app.firstWindow());
    await this.page.emulateMedia({ reducedMotion: motion ? 'no-preference' : 'reduce' });
    if (args.includes('--windowed')) await this.resize(...size);
    return this;
  }

  async attach(page) {
    this.page = page;
    page.on('pageerror', (error) => this.pageErrors.push(error.stack));
    this.cdp = await page.context().newCDPSession(page);
    await page.locator('main').first().waitFor({ state: 'attached' });
  }

  async resize(width, height) {
    this.size = [width, height];
    const window = await this.app.browserWindow(this.page);
    await window.evaluate((window, size) => window.setContentSize(...size), this.size);
    await this.page.waitForFunction(([w, h]) => innerWidth === w && innerHeight === h, this.size);
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Pulls the plug. */
  async kill() {
    if (!this.process || this.process.exitCode !== null || this.process.signalCode) return;
    const exited = once(this.process, 'exit');
    // Playwright gives the app a process group of its own, so its children go with it.
    process.kill(process.platform === 'win32' ? this.process.pid : -this.process.pid, 'SIGKILL');
    await exited;
  }

  async dispose() {
    await this.kill();
    await rm(this.data, { recursive: true, force: true, maxRetries: 10 });
  }

  /** Taps are most of a journey's cost, so a control that is already there takes one call, not three. */
  async boxToTap(target) {
    return (await target.evaluateAll(boxIfReady).catch(() => null)) ?? super.boxToTap(target);
  }

  /** As a USB scanner does: the whole code at once, however busy the machine is, then Enter. */
  scan(code) {
    const timestamp = Date.now() / 1000;
    return Promise.all(
      [...code, 'Enter'].map((key) =>
        this.cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key, timestamp }),
      ),
    );
  }

  /** From stage units to the window's pixels. */
  async onScreen({ x, y }) {
    const box = await this.page.locator('#screen').boundingBox();
    return { x: box.x + (x * box.width) / 1920, y: box.y + (y * box.height) / 1080 };
  }

  /** On our own keyboard, which chooses the capitals. */
  async type(text) {
    const keyboard = this.page.getByRole('group', { name: this.words('Keyboard') });
    for (const letter of text) {
      const name = letter === ' ' ? 'Space' : new RegExp(`^[${letter}]$`, 'i');
      await this.tap(this.button(name, keyboard));
    }
  }

  async unlock(role = 'organiser', pin = ORGANISER_PIN) {
    await this.tap('Staff', role === 'dealer' ? 'Dealer mode' : "Organiser's desk");
    await this.typePin(pin);
    await expect(this.page.getByRole('dialog', { name: this.words('Staff only') })).toBeHidden();
  }

  /** From the "Take a seat" dialog. */
  async signUp(name, pin = PLAYER_PIN) {
    await this.tap("I'm new");
    await this.type(name);
    await this.tap('Next');
    await this.typeNewPin(pin);
  }

  /** Seats count from 1 here, as on the screen. */
  seat(number) {
    return this.page.getByRole('group', {
      name: this.words('Seat {number}', { number }),
      exact: true,
    });
  }

  cardsAt(number) {
    return this.page.getByRole('group', { name: this.words('Cards at seat {number}', { number }) });
  }

  /** Sends a command as the screen would, and gives the reply. */
  request(type, input = {}) {
    return this.page.evaluate(
      async ([type, input]) => {
        const send = (request) => window.fair.send({ id: crypto.randomUUID(), ...request });
        const { update } = await send({ type: 'view', input: {} });
        return send({ type, input, revision: update?.view.table.revision });
      },
      [type, input],
    );
  }

  /** Gets to a starting point quickly, by `[type, input]` commands, then shows it. */
  async arrange(...commands) {
    const results = [];
    for (const [type, input] of commands) {
      const reply = await this.request(type, input);
      if (!reply.ok) throw new Error(`${type} was refused: ${reply.message}`);
      results.push(reply.result);
    }
    await this.page.reload();
    await this.page.locator('main').first().waitFor({ state: 'attached' });
    return results;
  }

  /** An open fair with the players seated from seat 1, and clocks too slow to catch a test out. */
  async openFair({ players = [], settings = {}, game = 'blackjack' } = {}) {
    const patient = {
      turnSeconds: 600,
      turnWarnSeconds: 590,
      idleSeconds: 600,
      blackjackBetSeconds: 600,
      rouletteBetSeconds: 600,
    };
    if (settings.language) this.speak(settings.language);
    await this.arrange(
      ['set-up', { name: 'Chance Fair', pin: ORGANISER_PIN, open: false }],
      ['change-settings', { changes: { ...patient, fast: true, ...settings } }],
      ['open-fair'],
      ['lock'],
      ['choose-game', { game }],
      ...players.map((name, seat) => ['sign-up', { name, pin: PLAYER_PIN, seat }]),
    );
  }

  async view() {
    return (await this.request('view')).update.view;
  }

  /** The app has no switch for this: the debugger queues numbers ahead of the system's. */
  queueDraws(draws) {
    return this.app.evaluate((_, draws) => {
      const crypto = process.getBuiltinModule('node:crypto');
      const real = (globalThis.realRandomInt ??= crypto.randomInt);
      crypto.randomInt = (...args) => draws.shift() ?? real(...args);
      process.getBuiltinModule('node:module').syncBuiltinESMExports();
    }, draws);
  }

  /** Rows of the current fair's file. */
  query(sql, ...values) {
    return this.app.evaluate(
      (_, [data, sql, values]) => {
        const { readFileSync } = process.getBuiltinModule('node:fs');
        const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
        const { file } = JSON.parse(readFileSync(`${data}/current.json`, 'utf8'));
        const database = new DatabaseSync(`${data}/fairs/${file}`, { readOnly: true });
        const rows = database.prepare(sql).all(...values);
        database.close();
        return rows.map((row) => ({ ...row }));
      },
      [this.data, sql, values],
    );
  }

  async stackCards(cards, boothId = 'home') {
    const [row] = await this.query('SELECT state FROM tables WHERE booth_id = ?', boothId);
    const { decks } = (await this.view()).table.rules.blackjack;
    await this.queueDraws(drawsFor(row && JSON.parse(row.state).shoe, decks, cards));
  }

  async stackPocket(pocket) {
    const { wheel } = (await this.view()).table.rules.roulette;
    await this.queueDraws([WHEELS[wheel].indexOf(pocket)]);
  }

  /** Shows the screen as it is in another language, or as main has it, without changing the fair. */
  async showIn(language?) {
    const window = await this.app.browserWindow(this.page);
    // A real update may come between, and put the fair's language back.
    await expect(async () => {
      const view = await this.view();
      const { settings } = view.fair;
      settings.language = language ?? settings.language;
      // First start goes by the computer's language.
      await this.page.evaluate(
        (value) => Object.defineProperty(navigator, 'languages', { value, configurable: true }),
        [settings.language],
      );
      const push = { topic: 'update', update: { events: [], view } };
      await window.evaluate(({ webContents }, push) => webContents.send('push', push), push);
      if (!language) return;
      const lang = new RegExp(`^${language}`);
      await expect(this.page.locator('html')).toHaveAttribute('lang', lang, { timeout: 5000 });
    }).toPass({ timeout: 30_000 });
  }

  /**
   * If SCREENS names a folder, saves a picture there at each size, and runs axe.
   * With SCREEN_LANGUAGE the pictures are in that language, and no text may be clipped.
   */
  async capture(name) {
    if (!process.env.SCREENS) return;
    const size = this.size;
    const language = process.env.SCREEN_LANGUAGE;
    // A fair that has stopped has no view.
    const switches = language && (await this.request('view')).update;
    for (const wanted of (process.env.SCREEN_SIZES ?? SCREEN_SIZES).split(',')) {
      await this.resize(...wanted.split('x').map(Number));
      if (switches) await this.showIn(language);
      await keepPicture(this.page, `${name}-${wanted}`, 400);
      if (language) await this.expectNothingClipped(name);
    }
    if (switches) await this.showIn();
    await this.resize(...size);
    if (!language) expect.soft(await accessibilityFaults(this.page), `axe on ${name}`).toEqual([]);
  }
}

/** Gives each test a kiosk that is not yet launched, and fails it on any error in the page. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  kiosk: async ({}, use) => {
    const kiosk = new Kiosk();
    await use(kiosk);
    await kiosk.dispose();
    expect(kiosk.pageErrors).toEqual([]);
  },
});

export { expect };
