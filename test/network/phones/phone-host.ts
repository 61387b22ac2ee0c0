import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, vi } from 'vitest';
import { systemAt } from '../../../main/fair/caller';
import { openNetwork } from '../../../main/network/network';
import { drawsFor } from '../../support/stacked-shoe';
import { PLAYER_PIN, temporaryFolder, TestFair } from '../../support/test-fair';
import { freePort, LOOPBACK } from '../booths/loopback';
import { Phone } from './phone';

export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
export const SCRIPT = 'console.log("the page");'.repeat(50);

/** A folder laid out as the build lays out the page, beside a file that is none of its. */
function pageFolder() {
  const page = path.join(temporaryFolder(), 'phone');
  mkdirSync(path.join(page, 'assets'), { recursive: true });
  writeFileSync(path.join(page, 'index.html'), '<!doctype html><title>Join</title>');
  writeFileSync(path.join(page, 'assets/page-1a2b.js'), SCRIPT);
  writeFileSync(path.join(page, 'assets/page-1a2b.js.gz'), gzipSync(SCRIPT));
  writeFileSync(path.join(page, '.built'), 'private');
  writeFileSync(path.join(page, '../private.txt'), 'private');
  return page;
}

/** A real app that listens for phones on loopback. */
export class PhoneHost {
  printed = [];

  static async off(settings = {}, network = {}) {
    const host = new PhoneHost();
    host.fair = TestFair.open(settings);
    host.port = await freePort();
    host.pageFolder = pageFolder();
    const file = { listen: LOOPBACK, phonePort: host.port, discovery: false, ...network };
    writeFileSync(host.fair.folder.at('network.json'), JSON.stringify(file));
    host.plugIn();
    onTestFinished(() => expect(host.fair.faults).toEqual([]));
    return host;
  }

  static async on(settings, network) {
    const host = await PhoneHost.off(settings, network);
    await host.do('host-phones', { on: true });
    return host;
  }

  plugIn(startsOn) {
    const onLink = (link) => this.printed.push(link);
    openNetwork(this.fair.app, { pageFolder: this.pageFolder, startsOn, onLink });
  }

  async restart(startsOn) {
    this.fair.restart();
    this.plugIn(startsOn);
    await until(async () => expect((await this.do('phones')).link).not.toBeNull());
  }

  get link() {
    return this.printed.at(-1);
  }

  /** As the organiser. */
  try(type, input = {}) {
    return this.fair.serve(type, input, systemAt());
  }

  async do(type, input) {
    const reply = await this.try(type, input);
    if (!reply.ok) throw new Error(`${type} was refused: ${reply.message}`);
    return reply.result;
  }

  /** Not yet connected. */
  phone(auth, options) {
    const phone = new Phone(this.link, auth, options);
    onTestFinished(() => phone.close());
    return phone;
  }

  async visitor(auth) {
    const phone = this.phone(auth);
    expect(await phone.connect()).toBeNull();
    return phone;
  }

  async player(name = 'Ada') {
    const phone = await this.visitor();
    await phone.do('phone-join', { by: 'sign-up', name, pin: PLAYER_PIN });
    return phone;
  }

  async invite(capCents = 10_000) {
    const { link } = await this.do('invite-device', { name: "Sam's tablet", capCents });
    return new URL(link).hash.slice('#d='.length);
  }

  async device(capCents) {
    const phone = await this.visitor({ key: undefined });
    await phone.do('pair-device', { code: await this.invite(capCents) });
    return phone;
  }

  async keeper(stallId) {
    const { link } = await this.do('invite-device', { name: 'Hoopla', capCents: 10_000, stallId });
    const phone = await this.visitor({ key: undefined });
    await phone.do('pair-device', { code: new URL(link).hash.slice('#d='.length) });
    return phone;
  }

  /** A player whom the desk has added, with their ticket. */
  async ticketHolder(name = 'Bo') {
    const { playerId } = await this.do('add-player', { name });
    await this.do('reissue-ticket', { playerId });
    return { playerId, code: (await this.do('player-card', { playerId })).ticketCode };
  }

  /** For a phone's first hand: $5, and then the cards in dealing order. */
  async deal(phone, cards) {
    this.fair.draws = drawsFor(null, phone.view.table.rules.blackjack.decks, cards);
    await phone.bet(500);
  }

  async balanceOf(playerId) {
    return (await this.do('player-card', { playerId })).balanceCents;
  }
}
