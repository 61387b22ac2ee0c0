// What a crowd of phones costs the host. The page's own bytes and frames are measured elsewhere.
import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE_SEAT } from '../../main/contract/phones';
import { seededRandom } from '../../main/games/random';
import { Phone } from '../network/phones/phone';
import { expect, PLAYER_PIN, test } from '../support/kiosk';
import { keepToLoopback, SETTINGS, times, withHost } from './phone-hosts';
import { frameRate, FULL_HD, launchBare, median, quantile, report } from './window-probes';

const FRAME_MS = 1000 / 60;
const MEASURE_MS = Number(process.env.PHONES_SECONDS ?? 30) * 1000;
const WARM_UP_MS = 10_000;
const JOINING_MS = 30_000;
const seat = PHONE_SEAT;

/** One player, who notes when each request went and how long its reply took. */
class Player extends Phone {
  log = [];
  isPlaying = true;

  constructor(link, number) {
    super(link);
    this.number = number;
    this.random = seededRandom(number + 1);
  }

  async send(request) {
    const sentMs = performance.now();
    const reply = await super.send(request);
    this.log.push({ request, sentMs, tookMs: performance.now() - sentMs });
    return reply;
  }

  async join() {
    expect(await this.connect()).toBeNull();
    await this.do('phone-join', { by: 'sign-up', name: `Player ${this.number}`, pin: PLAYER_PIN });
    return this;
  }

  pause(leastMs, mostMs) {
    return sleep(leastMs + this.random(mostMs - leastMs));
  }

  /** Blackjack, with every third round at roulette and a look at the board after every fifth. */
  async play() {
    await this.pause(0, WARM_UP_MS);
    for (let round = this.number; this.isPlaying; round++) {
      const game = round % 3 === 2 ? 'roulette' : 'blackjack';
      if (game !== this.view.table.game) await this.do('choose-game', { game });
      for (let chips = 1 + this.random(3); chips > 0; chips--) {
        await this.pause(400, 1200);
        await this.do('add-chip', { seat, cents: 100, spot: round % 3 === 2 ? 'red' : 'circle' });
      }
      await this.pause(400, 1200);
      await this.do('ready', { seat });
      for (let turn; (turn = this.view.table.blackjack?.turn);) {
        await this.pause(2000, 4500);
        const { total } = this.view.table.blackjack.seats[0].hands[turn.hand];
        const isInsurance = turn.choices.some(({ action }) => action === 'decline');
        const play = total.points < 15 ? 'hit' : 'stand';
        await this.do('act', { seat, action: isInsurance ? 'decline' : play });
      }
      await (game === 'roulette' ? this.pause(7000, 9000) : this.pause(3000, 5000));
      if (round % 5 === 0) await this.do('phone-board', { count: 10 });
    }
  }
}

/** Gives what `during` gives, which is run once all of them are at their usual pace. */
async function whilePlaying(players, during) {
  const playing = Promise.all(players.map((player) => player.play()));
  const result = await Promise.race([playing, sleep(WARM_UP_MS).then(during)]);
  for (const player of players) player.isPlaying = false;
  await playing;
  for (const player of players) player.close();
  return result;
}

for (const count of [300, 1000]) {
  test(`replies to ${count} phones at a human pace`, async () => {
    let startMs;
    const logs = await withHost('fair', async (_, link) => {
      const players = await times(count, (number) => new Player(link, number).join());
      for (const player of players) player.log = [];
      startMs = performance.now();
      await whilePlaying(players, () => sleep(MEASURE_MS));
      return players.map(({ log }) =>
        log.map((each) => ({ ...each, atMs: each.sentMs - startMs })),
      );
    });
    // The floor gets the very same messages, at the same moments.
    const floorLogs = await withHost('bare', async (_, link) => {
      const players = await times(count, (number) => new Player(link, number));
      await Promise.all(players.map((player) => player.connect()));
      startMs = performance.now();
      return times(count, async (number) => {
        const player = players[number];
        for (const { atMs, request } of logs[number]) {
          await sleep(Math.max(0, startMs + atMs - performance.now()));
          await player.send(request);
        }
        player.close();
        return player.log.map((each) => ({ ...each, atMs: each.sentMs - startMs }));
      });
    });
    const [ours, floor] = [logs, floorLogs].map((all) =>
      all
        .flat()
        .filter(({ atMs }) => atMs >= WARM_UP_MS && atMs < WARM_UP_MS + MEASURE_MS)
        .map(({ tookMs }) => tookMs),
    );
    console.log(
      `${count} phones: ${Math.round((ours.length * 1000) / MEASURE_MS)} requests a second`,
    );
    report(`Median reply to ${count} phones`, median(ours), median(floor), 'ms');
    const [p99, floorP99] = [quantile(ours, 0.99), quantile(floor, 0.99)];
    report(`p99 reply to ${count} phones`, p99, floorP99, 'ms');
    if (count === 300) expect(p99).toBeLessThanOrEqual(Math.max(3 * floorP99, FRAME_MS));
  });
}

/** The longest that an app's main thread kept a 1 ms timer waiting during the work. */
async function longestStall(app, work) {
  await app.evaluate(() => {
    const { monitorEventLoopDelay } = process.getBuiltinModule('node:perf_hooks');
    (globalThis.delays = monitorEventLoopDelay({ resolution: 1 })).enable();
  });
  await work();
  return app.evaluate(() => globalThis.delays.disable() && globalThis.delays.max / 1e6);
}

test("300 phones joining within 30 s, and the kiosk's frames as they join and play", async ({
  kiosk,
}) => {
  const bare = await launchBare('empty-pixi.html');
  const floorStallMs = await longestStall(bare.app, () => sleep(JOINING_MS));
  await bare.app.close();

  await keepToLoopback(kiosk.data);
  await kiosk.launch({ size: FULL_HD, motion: true, args: ['--windowed', '--phones'] });
  await kiosk.openFair({ settings: { ...SETTINGS, fast: false } });
  await kiosk.page.getByRole('img', { name: 'QR code to join' }).waitFor();
  const { link } = (await kiosk.request('join-link')).result;
  await frameRate(kiosk.page, WARM_UP_MS);
  const alone = await frameRate(kiosk.page, JOINING_MS);

  let players, joining;
  const stallMs = await longestStall(kiosk.app, async () => {
    const random = seededRandom(1);
    const arrive = (number) =>
      sleep(random(JOINING_MS)).then(() => new Player(link, number).join());
    [players, joining] = await Promise.all([times(300, arrive), frameRate(kiosk.page, JOINING_MS)]);
  });
  const joinMs = players.map(({ log }) => log[0].tookMs);
  console.log(`A sign-up among 300: p99 ${quantile(joinMs, 0.99).toFixed(0)} ms`);
  const playing = await whilePlaying(players, () => frameRate(kiosk.page, JOINING_MS));

  report("Main thread's longest stall as 300 join", stallMs, floorStallMs, 'ms');
  expect.soft(stallMs).toBeLessThan(50);
  for (const [what, rate] of Object.entries({ join: joining, play: playing })) {
    const ratio = report(`Kiosk's frames as 300 ${what}`, rate, alone, 'a second');
    expect.soft(ratio).toBeGreaterThanOrEqual(0.95);
  }
});

test("the host's memory after 3,000 phones have come and gone", async () => {
  const WAVE = 300;
  /** Longer than a table shows a spin, and than an idle sender is remembered. */
  const SETTLE_MS = 15_000;
  const growth = {};
  for (const kind of ['fair', 'bare']) {
    growth[kind] = await withHost(kind, async (host, link) => {
      let come = 0;
      async function memoryAfter(waves) {
        for (let wave = 0; wave < waves; wave++) {
          await times(WAVE, async () => {
            const player = await new Player(link, come++).join();
            await player.bet(100);
            player.close();
          });
        }
        await sleep(SETTLE_MS);
        return host.do('memory');
      }
      // The first to come make the host compile its code and fill its caches.
      const before = await memoryAfter(2);
      const halfway = await memoryAfter(1500 / WAVE);
      const after = await memoryAfter(1500 / WAVE);
      for (const what of ['heapUsed', 'heapTotal', 'rss']) {
        const sizes = [before, halfway, after].map((use) => (use[what] / 2 ** 20).toFixed(1));
        const who = kind === 'bare' ? 'Floor' : 'Host';
        console.log(`${who}, ${what} after 0, 1,500 and 3,000 phones: ${sizes.join(', ')} MB`);
      }
      return after.heapUsed - before.heapUsed;
    });
  }
  // Keeping so much as each phone's table would take more than this.
  expect(growth.fair - Math.max(0, growth.bare)).toBeLessThan(3000 * 500);
});
