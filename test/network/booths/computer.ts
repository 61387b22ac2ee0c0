import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import { route } from '../../../main/app/router';
import { KIOSK } from '../../../main/fair/caller';
import { openNetwork } from '../../../main/network/network';
import { ORGANISER_PIN, PLAYER_PIN, TestFair } from '../../support/test-fair';
import { Cable, keepToLoopback } from './loopback';

export const BOOTH_PIN = '135790';

export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });

export async function cableTo(address) {
  const cable = await Cable.to(address);
  onTestFinished(() => cable.close());
  return cable;
}

/** A whole computer but for its window: this stands where the screen would. */
export class Computer {
  pushes = [];
  view = null;

  constructor(fair) {
    this.fair = fair;
    this.plugIn();
    onTestFinished(() => expect(fair.faults).toEqual([]));
  }

  static async on(fair) {
    const address = await keepToLoopback(fair.folder.path);
    return Object.assign(new Computer(fair), { address });
  }

  /** One that never had first start. */
  static fresh() {
    return Computer.on(new TestFair());
  }

  /** Open and hosting, with its desk unlocked. */
  static async host(settings = {}) {
    const host = await Computer.on(TestFair.open(settings));
    await host.unlock();
    await host.do('host-booths', { on: true });
    return host;
  }

  plugIn() {
    openNetwork(this.fair.app);
    this.fair.app.watch(KIOSK, (push) => {
      this.pushes.push(push);
      if (push.topic === 'update') this.view = push.update.view;
    });
  }

  restart() {
    this.fair.restart();
    this.view = null;
    this.plugIn();
  }

  async try(type, input = {}) {
    const revision = this.view?.table.revision;
    const reply = await route(this.fair.app, KIOSK, { id: randomUUID(), type, input, revision });
    if (reply.ok && reply.update) this.view = reply.update.view;
    return reply;
  }

  async do(type, input = {}) {
    const reply = await this.try(type, input);
    if (!reply.ok) throw new Error(`${type} was refused: ${reply.message}`);
    return reply.result;
  }

  unlock(role = 'organiser') {
    return this.do('unlock', { role, pin: ORGANISER_PIN });
  }

  saved(file) {
    return JSON.parse(readFileSync(this.fair.folder.at(file), 'utf8'));
  }

  get boothId() {
    return this.saved('joined.json').boothId;
  }

  /** Waits for that state of the link, and gives the whole of it. */
  linkIs(state) {
    return until(async () => {
      const { joined } = await this.do('link');
      expect(joined?.state).toBe(state);
      return joined;
    });
  }

  pairingIs(step) {
    return until(async () => {
      const { pairing } = await this.do('link');
      expect(pairing?.step).toBe(step);
      return pairing;
    });
  }

  /** Asks to join, and gives the code on this screen. */
  async apply(address, station = 'table') {
    await this.do('join-fair', { address, station, pin: BOOTH_PIN });
    return (await this.pairingIs('comparing')).code;
  }

  applicants(count = 1) {
    return until(async () => {
      const { applicants } = await this.do('booths');
      expect(applicants).toHaveLength(count);
      return applicants;
    });
  }

  /** On a host: pairs a computer as people would, and gives it. */
  async addBooth({ station = 'table', address = this.address, booth } = {}) {
    booth ??= await Computer.fresh();
    const code = await booth.apply(address, station);
    const [applicant] = await this.applicants();
    expect(applicant.code).toBe(code);
    await booth.do('confirm-code');
    await this.do('answer-booth', { id: applicant.id, approve: true });
    await booth.linkIs('connected');
    return booth;
  }

  /** On a host: waits until its only booth is listed so. */
  listsBooth(fields) {
    return until(async () => expect((await this.do('booths')).booths).toMatchObject([fields]));
  }

  /** On a booth: Ada sits at seat 0 and is dealt the cards, for $5. */
  async dealAda(host, cards) {
    await this.do('sign-up', { name: 'Ada', pin: PLAYER_PIN, seat: 0 });
    host.fair.stackCards(cards, this.boothId);
    await this.do('add-chip', { seat: 0, cents: 500 });
    await this.do('ready', { seat: 0 });
  }

  /** Moves this computer's clock on, as the kiosk does. */
  pass(seconds) {
    for (let second = 0; second < seconds; second++) {
      this.fair.nowMs += 1000;
      this.fair.app.tick();
    }
  }
}
