import { setImmediate as turn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { route } from '../../../main/app/router';
import { PHONE_SEAT } from '../../../main/contract/phones';
import { seededRandom } from '../../../main/games/random';
import { Outbox } from '../../../main/network/booths/booth/outbox';
import { callerOf } from '../../../main/network/booths/host/sessions';
import { PLAYER_PIN, TestFair } from '../../support/test-fair';

const ROUNDS_A_BOOTH = 20;
const MOST_STEPS = 200_000;
const STARTING_CENTS = 100_000;

/** Worse than TCP ever is: it loses, repeats, delays and reorders, and the host restarts. */
class BadNetwork {
  step = 0;
  inTransit = [];
  booths = [];
  counts = { dropped: 0, repeated: 0, delayed: 0, cuts: 0, restarts: 0 };

  constructor(fair, seed) {
    this.fair = fair;
    this.random = seededRandom(seed);
  }

  later(steps, deliver) {
    this.inTransit.push({ due: this.step + steps, deliver });
  }

  carry(booth, message, deliver) {
    const copy = JSON.stringify(message);
    const send = (steps) => this.later(steps, () => deliver(JSON.parse(copy)));
    const fate = this.random(100);
    if (fate < 8) {
      this.counts.dropped++;
      // As the heartbeat would, sooner or later.
      return this.later(1 + this.random(10), () => this.cut(booth));
    }
    const isDelayed = fate < 20;
    if (isDelayed) this.counts.delayed++;
    send(1 + this.random(isDelayed ? 40 : 2));
    if (fate < 80) return;
    this.counts.repeated++;
    send(1 + this.random(200));
  }

  connect(booth) {
    booth.isUp = true;
    booth.outbox.open((request, onReply) =>
      this.carry(booth, request, async (arrived) =>
        this.carry(booth, await route(this.fair.app, this.callerOf(booth), arrived), onReply),
      ),
    );
  }

  cut(booth) {
    if (!booth.isUp) return;
    this.counts.cuts++;
    booth.isUp = false;
    booth.outbox.cut();
    this.later(1 + this.random(15), () => this.connect(booth));
  }

  callerOf(booth) {
    return booth.browser ? this.fair.app.fair.phoneCaller(booth.browser) : callerOf(booth);
  }

  addPhone(id) {
    const browser = { tokenHash: id, idHash: id, hasKey: true, needsApproval: false };
    return this.addBooth(id, { browser, seat: PHONE_SEAT });
  }

  addBooth(boothId, more = {}) {
    const booth = { boothId, station: 'table', seat: 0, outbox: new Outbox(), sent: 0, ...more };
    this.booths.push(booth);
    this.connect(booth);
    return booth;
  }

  async advance() {
    this.step++;
    if (this.random(400) === 0) {
      this.counts.restarts++;
      this.fair.restart();
      for (const booth of this.booths) this.cut(booth);
    }
    const due = this.inTransit.filter(({ due }) => due <= this.step);
    this.inTransit = this.inTransit.filter(({ due }) => due > this.step);
    for (const { deliver } of due) await deliver();
    await turn();
  }
}

/** One player, who keeps their own books from what the screen told them. */
async function play(network, booth, game) {
  const { seat } = booth;
  let table;
  const send = async (type, input = {}) => {
    while (!booth.isUp) await new Promise((done) => network.later(1, done));
    const request = { id: `${++booth.sent}`, type, input, revision: table?.revision };
    const reply = await booth.outbox.send(request);
    expect(reply, type).toMatchObject({ ok: true });
    table = reply.update.view.table;
  };
  const newcomer = { name: `Player at ${booth.boothId}`, pin: PLAYER_PIN };
  if (booth.browser) await send('phone-join', { by: 'sign-up', ...newcomer });
  else await send('sign-up', { ...newcomer, seat });
  await send('choose-game', { game });
  let cents = STARTING_CENTS;
  for (let round = 0; round < ROUNDS_A_BOOTH; round++) {
    const chips = 1 + network.random(4);
    const spot = game === 'roulette' ? 'red' : 'circle';
    for (let chip = 0; chip < chips; chip++) await send('add-chip', { seat, cents: 100, spot });
    await send('ready', { seat });
    for (let turn = table.blackjack?.turn; turn; turn = table.blackjack.turn) {
      const { cards, total } = table.blackjack.seats[0].hands[0];
      const isInsurance = turn.choices.some(({ action }) => action === 'decline');
      const action = isInsurance ? 'decline' : total.points < 15 ? 'hit' : 'stand';
      await send('act', { seat, action });
      const drawn = table.blackjack.seats[0].hands[0].cards.length - cards.length;
      expect(drawn).toBe(action === 'hit' ? 1 : 0);
    }
    const hand = table.blackjack?.seats[0].hands[0];
    const [bet] = hand ? [{ cents: hand.stakeCents, ...hand.result }] : table.lastSpin.bets;
    expect(bet.cents).toBe(chips * 100);
    cents += bet.netCents;
    expect(table.seats[seat].balanceCents).toBe(cents);
  }
  return cents;
}

it.each([1, 2, 3])('pays booths and phones nothing twice, with seed %i', async (seed) => {
  const fair = TestFair.open({ startingCents: STARTING_CENTS }, seed);
  const network = new BadNetwork(fair, seed);
  const games = Array(3).fill(['blackjack', 'roulette']).flat();
  let isOver = false;
  const playing = Promise.all(
    games.map((game, index) =>
      play(
        network,
        index < 4 ? network.addBooth(`booth-${index}`) : network.addPhone(`phone-${index}`),
        game,
      ),
    ),
  );
  playing.catch(() => undefined).finally(() => (isOver = true));
  // Runs on until the last stray copy has arrived.
  while (!isOver || network.inTransit.length > 0) {
    expect(network.step).toBeLessThan(MOST_STEPS);
    await network.advance();
  }

  const balances = network.booths.map(
    (booth) => fair.app.fair.view(network.callerOf(booth)).table.seats[booth.seat],
  );
  expect(balances.map((seat) => seat.balanceCents)).toEqual(await playing);
  expect(fair.store.value('SELECT count(*) FROM rounds')).toBe(games.length * ROUNDS_A_BOOTH);
  expect(fair.store.value('SELECT sum(balance_cents) FROM accounts')).toBe(0);
  expect([...fair.problems(), ...fair.faults]).toEqual([]);
  for (const [fault, count] of Object.entries(network.counts)) {
    expect(count, fault).toBeGreaterThan(0);
  }
});
