import { PHONE_SEAT } from '../../../main/contract/phones';
import { SECOND_DISPLAY } from '../../../main/fair/caller';
import { drawsFor } from '../../support/stacked-shoe';
import { TestFair } from '../../support/test-fair';

/** A player's phone, less its socket. */
class Player {
  seat = PHONE_SEAT;
  /** Every update that it has been sent. */
  heard = [];

  constructor(fair, name) {
    this.fair = fair;
    this.browser = { tokenHash: name, idHash: name, hasKey: true, needsApproval: false };
    ({ playerId: this.id } = fair.asOrganiser('add-player', { name }));
    fair.asOrganiser('reissue-ticket', { playerId: this.id });
    this.code = fair.asOrganiser('player-card', { playerId: this.id }).ticketCode;
    this.do('phone-join', { by: 'ticket', code: this.code });
    this.watch();
  }

  watch() {
    this.fair.app.watch(this.caller, ({ update }) => this.heard.push(update));
  }

  get caller() {
    return this.fair.app.fair.phoneCaller(this.browser);
  }

  get view() {
    return this.fair.app.fair.view(this.caller);
  }

  get cents() {
    return this.view.phone.balanceCents;
  }

  get choices() {
    return this.view.room.seats[0]?.choices.map(({ action }) => action) ?? [];
  }

  try(type, input = {}) {
    const { revision } = this.view.table;
    const request = { id: `p${++this.fair.requestCount}`, type, input, revision };
    const reply = this.fair.app.fair.handle(this.caller, request);
    if (reply.update) this.heard.push(reply.update);
    return reply;
  }

  do(type, input) {
    const reply = this.try(type, input);
    if (!reply.ok) throw new Error(`${type} was refused: ${reply.message}`);
    return reply.result;
  }

  bet(cents, spot) {
    this.do('add-chip', { seat: this.seat, cents, spot });
  }

  act(action) {
    this.do('act', { seat: this.seat, action });
  }
}

/** An open fair with a projector, and phones that have joined the room's table. */
export class TestRoom {
  projected = [];

  constructor(options, { players = 3, settings = {}, seed = 1 } = {}) {
    this.fair = TestFair.open(settings, seed);
    this.watch();
    this.do('room-set', options);
    this.players = Array.from({ length: players }, (_, at) => this.phone(`Player ${at + 1}`));
    for (const player of this.players) player.do('join-room');
  }

  phone(name) {
    return new Player(this.fair, name);
  }

  watch() {
    this.fair.app.watch(SECOND_DISPLAY, ({ update }) => this.projected.push(update));
  }

  restart() {
    this.fair.restart();
    this.watch();
    for (const player of this.players) player.watch();
  }

  /** As the organiser. */
  do(type, input) {
    return this.fair.asOrganiser(type, input);
  }

  get view() {
    return this.fair.app.fair.view(SECOND_DISPLAY).room;
  }

  get phase() {
    return this.view?.progress.phase;
  }

  get cents() {
    return this.players.map(({ cents }) => cents);
  }

  /** For the room's first hand. */
  stackCards(cards) {
    this.fair.draws = drawsFor(null, this.fair.table.rules.blackjack.decks, cards);
  }

  /** Lets the clock end the present phase. */
  step() {
    const { step } = this.view.progress;
    for (let ticks = 0; this.view?.progress.step === step; ticks++) {
      if (ticks > 1000) throw new Error(`The room is stuck in ${this.phase}.`);
      this.fair.nowMs += 1000;
      this.fair.app.fair.tick();
    }
  }

  until(...phases) {
    while (!phases.includes(this.phase)) this.step();
  }
}
