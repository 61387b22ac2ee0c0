import { randomUUID, X509Certificate } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { showTimeMs } from '../../main/contract/timing';
import { seededRandom } from '../../main/games/random';
import { HostLink } from '../../main/network/booths/booth/host-link';
import { newIdentity } from '../../main/network/booths/host/identity';
import { Registry } from '../../main/network/booths/host/registry';
import { fingerprintOf } from '../../main/network/booths/pairing-code';
import { buildHeadless, Headless } from '../network/booths/headless';
import { keepToLoopback } from '../network/booths/loopback';
import { cli } from '../support/command-line';

const BOOTHS = 50;
const SEATS = [0, 1, 2, 3, 4, 5, 6];
/** One booth sends about one command a second, so its p99 needs minutes. */
const MEASURE_MS = Number(process.env.BOOTHS_SECONDS ?? 160) * 1000;
const WARM_UP_MS = 20_000;
const TOUCH_EVERY_MS = 2000;

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Seven people at one screen, on the real link. */
class Booth {
  replyMs = [];
  touchedMs = 0;

  constructor(number, membership, folder) {
    this.number = number;
    this.random = seededRandom(number + 1);
    const logError = console.error;
    this.link = new HostLink(membership, { folder, logError, onPush() {}, onChange() {} });
  }

  pause(leastMs, mostMs) {
    return sleep(leastMs + this.random(mostMs - leastMs));
  }

  async send(type, input = {}) {
    const sentMs = performance.now();
    if (sentMs - this.touchedMs > TOUCH_EVERY_MS) {
      this.touchedMs = sentMs;
      void this.link.send({ id: randomUUID(), type: 'touch', input: {} });
    }
    const revision = this.table?.revision;
    const reply = await this.link.send({ id: randomUUID(), type, input, revision });
    this.replyMs.push(performance.now() - sentMs);
    if (!reply.ok) throw new Error(`${type} was refused: ${reply.message}`);
    this.table = reply.update.view.table;
    await sleep(showTimeMs(reply.update.events, false));
  }

  async sitDown() {
    await expect.poll(() => this.link.view.state).toBe('connected');
    await this.send('view');
    for (const seat of SEATS) {
      await this.send('sign-up', { name: `Player ${this.number}-${seat}`, pin: '1234', seat });
    }
  }

  async bet(seat, spot) {
    await this.pause(1000, 5000);
    for (let chips = 1 + this.random(3); chips > 0; chips--) {
      await this.send('add-chip', { seat, cents: 100, spot });
      await this.pause(400, 1200);
    }
    await this.send('ready', { seat });
  }

  /**
   * Blackjack, with every third round at roulette, so that all booths have the same mix.
   * It ends only in a refusal, as when the link is closed.
   */
  async play() {
    await this.pause(0, WARM_UP_MS);
    for (let round = this.number; ; round++) {
      const game = round % 3 === 2 ? 'roulette' : 'blackjack';
      if (game !== this.table.game) await this.send('choose-game', { game });
      await Promise.all(
        SEATS.map((seat) => this.bet(seat, game === 'roulette' ? 'red' : 'circle')),
      );
      for (let turn = this.table.blackjack?.turn; turn; turn = this.table.blackjack.turn) {
        await this.pause(1000, 3500);
        const { hands } = this.table.blackjack.seats.find(({ seat }) => seat === turn.seat);
        const play = hands[turn.hand].total.points < 15 ? 'hit' : 'stand';
        const isInsurance = turn.choices.some(({ action }) => action === 'decline');
        await this.send('act', { seat: turn.seat, action: isInsurance ? 'decline' : play });
      }
    }
  }
}

/** Gives the time of every reply, with a host in its own process and on its own real file. */
async function runFair(script, boothCount, measureMs) {
  const data = test.info().outputPath(randomUUID());
  mkdirSync(data, { recursive: true });
  const folder = { at: (file) => path.join(data, file) };
  const address = await keepToLoopback(data);
  const registry = new Registry(folder);
  const identity = await newIdentity();
  registry.save({ isOn: true, identity });
  const fingerprint = fingerprintOf(new X509Certificate(identity.cert).raw);
  const grants = Array.from({ length: boothCount }, () =>
    registry.add({ computer: 'bench', station: 'table' }),
  );

  const host = new Headless(script, data);
  // A booth notes its host in its folder, which must not be the host's own.
  const elsewhere = test.info().outputPath(randomUUID());
  mkdirSync(elsewhere);
  const boothsFolder = { at: (file) => path.join(elsewhere, file) };
  const booths = grants.map(
    (grant, number) => new Booth(number, { ...grant, address, fingerprint }, boothsFolder),
  );
  try {
    await host.do('set-up', { name: 'Bench', pin: '246810', open: false });
    await host.do('change-settings', { changes: { startingCents: 100_000, idleSeconds: 600 } });
    await host.do('open-fair');
    for (const booth of booths) await booth.sitDown();
    const measuring = async () => {
      await sleep(WARM_UP_MS);
      for (const booth of booths) booth.replyMs = [];
      await sleep(measureMs);
      return booths.flatMap((booth) => booth.replyMs);
    };
    return await Promise.race([measuring(), ...booths.map((booth) => booth.play())]);
  } finally {
    for (const booth of booths) booth.link.close();
    await host.stop();
    expect.soft(cli(['verify', '--data', data]).status).toBe(0);
  }
}

function describe(label, times) {
  const [median, p99] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(2));
  console.log(`${label}: ${times.length} replies, median ${median} ms, p99 ${p99} ms`);
}

test('fifty booths with 350 players, beside a single booth', async () => {
  const script = await buildHeadless(test.info().outputPath('host'));
  // The single booth runs before and after, so that a drift in the machine favours neither.
  const before = await runFair(script, 1, MEASURE_MS / 2);
  const crowd = await runFair(script, BOOTHS, MEASURE_MS / 4);
  const single = [...before, ...(await runFair(script, 1, MEASURE_MS / 2))];
  describe('1 booth', single);
  describe(`${BOOTHS} booths`, crowd);
  const ratio = quantile(crowd, 0.99) / quantile(single, 0.99);
  console.log(`p99 with ${BOOTHS} booths: ${ratio.toFixed(2)} times that of a single booth`);
  expect(ratio).toBeLessThan(3);
});
