import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { App } from '../../main/app/app';
import { route } from '../../main/app/router';
import { WHEELS } from '../../main/contract/games/roulette';
import { verifyFair } from '../../main/fair/audit/verify';
import { KIOSK, systemAt } from '../../main/fair/caller';
import { seededRandom } from '../../main/games/random';
import { Jobs } from '../../main/jobs/jobs';
import { DataFolder } from '../../main/storage/data-folder';
import { drawsFor } from './stacked-shoe';

export const ORGANISER_PIN = '246810';
export const PLAYER_PIN = '1234';

export function temporaryFolder() {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'chance-fair-test-'));
  // Windows lets go of a file a moment after the process or thread that had it open has ended.
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** The kiosk, or a booth with a table of its own. */
export const callerAt = (id) =>
  id === 'home' ? KIOSK : { sessionId: id, tableId: id, kind: 'booth' };

/** A real app on a real file, with a clock and randomness that the test controls. */
export class TestFair {
  folder = new DataFolder(temporaryFolder());
  nowMs = 0;
  /** Used up before the seeded numbers. */
  draws = [];
  /** Everything sent to any screen. */
  messages = [];
  faults = [];
  requestCount = 0;
  app;

  constructor(seed = 1) {
    this.seeded = seededRandom(seed);
    this.start();
    onTestFinished(() => this.stop());
  }

  /** Set up and open, with the desk locked. */
  static open(settings = {}, seed = 1) {
    const fair = new TestFair(seed);
    fair.do('set-up', { name: 'Test Fair', pin: ORGANISER_PIN, open: true });
    fair.asOrganiser('change-settings', { changes: settings });
    return fair;
  }

  start() {
    this.app = new App({
      folder: this.folder,
      jobs: new Jobs(path.resolve('dist/main/worker.js')),
      shell: {
        quit: () => this.messages.push('quit'),
        printPdf: () => Promise.reject(new Error('PDFs need a window: test them in a journey.')),
        logError: (error) => this.faults.push(error),
      },
      clock: { steadyMs: () => this.nowMs, wallMs: () => 1_800_000_000_000 + this.nowMs },
      random: (bound) => this.draws.shift() ?? this.seeded(bound),
    });
    this.app.watch(KIOSK, (push) => this.messages.push(push));
  }

  stop() {
    this.app?.close();
    this.app = undefined;
  }

  restart() {
    this.stop();
    this.start();
  }

  get store() {
    return this.app.fair.store;
  }

  view(boothId = 'home') {
    return this.app.fair.view(callerAt(boothId));
  }

  get table() {
    return this.view().table;
  }

  request(type, input = {}, boothId = 'home') {
    return {
      id: `r${++this.requestCount}`,
      type,
      input,
      revision: this.view(boothId).table.revision,
    };
  }

  send(request, caller = KIOSK) {
    const reply = this.app.fair.handle(caller, request);
    this.messages.push(reply);
    return reply;
  }

  /** Gives the reply, which may be a refusal. */
  try(type, input = {}, boothId = 'home') {
    return this.send(this.request(type, input, boothId), callerAt(boothId));
  }

  /** Gives the result, and fails the test on a refusal. */
  do(type, input = {}, boothId = 'home') {
    return resultOf(type, this.try(type, input, boothId));
  }

  asOrganiser(type, input = {}) {
    return resultOf(type, this.send(this.request(type, input), systemAt()));
  }

  /** For commands that the app serves. Gives the reply. */
  serve(type, input = {}, caller = KIOSK) {
    return route(this.app, caller, this.request(type, input, caller.tableId));
  }

  unlock(role, boothId = 'home') {
    this.do('unlock', { role, pin: ORGANISER_PIN }, boothId);
  }

  /** Gives the player's id. */
  signUp(name, seat, boothId = 'home') {
    const result = this.do('sign-up', { name, pin: PLAYER_PIN, seat }, boothId);
    return this.view(boothId).table.seats[result.seat].playerId;
  }

  stackCards(cards, boothId = 'home') {
    const row = this.store.get('SELECT state FROM tables WHERE booth_id = ?', boothId);
    const { decks } = this.view(boothId).table.rules.blackjack;
    this.draws = drawsFor(row && JSON.parse(row.state).shoe, decks, cards);
  }

  stackPocket(pocket) {
    this.draws = [WHEELS[this.table.rules.roulette.wheel].indexOf(pocket)];
  }

  /** Bets and confirms for each seat, given as `{ seat: cents }`. */
  bet(centsBySeat, spot) {
    const seats = Object.keys(centsBySeat).map(Number);
    for (const seat of seats) this.do('add-chip', { seat, cents: centsBySeat[seat], spot });
    for (const seat of seats) this.do('ready', { seat });
  }

  act(...actions) {
    for (const action of actions) this.do('act', { seat: this.table.blackjack.turn.seat, action });
  }

  balances() {
    return this.table.seats.filter(Boolean).map((seat) => seat.balanceCents);
  }

  pass(seconds) {
    for (let quarter = 0; quarter < seconds * 4; quarter++) {
      this.nowMs += 250;
      this.app.fair.tick();
    }
  }

  /** Everything stored, to show that something changed nothing. */
  dump() {
    const tables = this.store.all("SELECT name FROM sqlite_schema WHERE type = 'table'");
    return JSON.stringify(tables.map(({ name }) => this.store.all(`SELECT * FROM ${name}`)));
  }

  problems() {
    return verifyFair(this.store).problems;
  }
}

function resultOf(type, reply) {
  if (!reply.ok) throw new Error(`${type} was refused: ${reply.message}`);
  return reply.result;
}
