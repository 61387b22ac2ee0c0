// What a round at the room's table costs, as the room grows. ROOM_SIZES=5,10 makes a quick trial.
import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE_SEAT as seat } from '../../main/contract/phones';
import { seededRandom } from '../../main/games/random';
import { Phone } from '../network/phones/phone';
import { expect, PLAYER_PIN, test } from '../support/kiosk';
import { asOrganiser } from '../support/phone';
import { keepToLoopback, SETTINGS, times, withHost } from './phone-hosts';
import { frameRate, FULL_HD, median, report } from './window-probes';

const SIZES = (process.env.ROOM_SIZES ?? '30,300,1000').split(',').map(Number);
const [SMALL, MIDDLE] = SIZES;
const ROUNDS = Number(process.env.ROOM_ROUNDS ?? 3);
const BET_SECONDS = 8;
const CHIPS = 3;
const nowMs = () => performance.timeOrigin + performance.now();

/** Lays chips through the betting, and hits below 15. */
class Player extends Phone {
  bytes = 0;
  messages = 0;
  results = 0;
  /** The taps that it is making. */
  playing = Promise.resolve();

  constructor(link, number) {
    super(link);
    this.number = number;
    this.random = seededRandom(number + 1);
  }

  async listen() {
    expect(await this.connect()).toBeNull();
    this.socket.io.engine.on('data', (data) => {
      this.bytes += data.length;
      this.messages++;
    });
    this.socket.on('push', (push) => this.hear(push));
    return this;
  }

  async join() {
    await this.listen();
    await this.do('phone-join', { by: 'sign-up', name: `Player ${this.number}`, pin: PLAYER_PIN });
    await this.do('join-room');
    // Betting that is already open may close before its chips are down.
    this.step = this.view.room.progress.step;
    return this;
  }

  hear(push) {
    this.pushes.length = 0;
    const { phase, step } = push.update.view.room?.progress ?? {};
    if (push.update.events.some(({ type }) => type === 'round-end')) {
      this.result = { push, atMs: nowMs() };
      this.results++;
    }
    if (this.step === undefined || step === this.step) return;
    this.step = step;
    if (phase === 'betting') this.playing = this.lay();
    if (phase === 'choosing') this.playing = this.choose();
  }

  async leave() {
    this.step = undefined;
    await this.playing;
    this.close();
  }

  async lay() {
    for (let chip = 0; chip < CHIPS; chip++) {
      await sleep(this.random((BET_SECONDS * 600) / CHIPS));
      const spot = this.view.table.game === 'roulette' ? String(this.random(37)) : 'circle';
      await this.do('add-chip', { seat, cents: 100, spot });
    }
  }

  async choose() {
    const { turn, seats } = this.view.table.blackjack ?? {};
    if (!turn) return;
    await sleep(this.random(2000));
    const play = seats[0].hands[turn.hand].total.points < 15 ? 'hit' : 'stand';
    const isInsurance = turn.choices.some(({ action }) => action === 'decline');
    await this.do('act', { seat, action: isInsurance ? 'decline' : play });
  }
}

async function untilAllHave(players, results) {
  while (players.some((player) => player.results < results)) await sleep(50);
}

const lastResultMs = (players) => Math.max(...players.map(({ result }) => result.atMs));
const total = (players, what) => players.reduce((sum, player) => sum + player[what], 0);

/** A hand has a random number of steps, so its costs are also given for each message to a phone. */
async function measure(game, count) {
  return withHost(`${game}-${count}`, async (host, link) => {
    await host.do('plug-in-projector');
    await host.do('change-settings', { changes: { fast: true } });
    await host.do('room-set', { game, betSeconds: BET_SECONDS, chooseSeconds: 60 });
    const players = await times(count, (number) => new Player(link, number).join());
    const rounds = [];
    // The first warms the host up.
    for (let round = 0; round <= ROUNDS; round++) {
      const before = await host.do('usage');
      for (const player of players) player.bytes = player.messages = 0;
      await host.do('room-start');
      await untilAllHave(players, round + 1);
      await host.do('room-next');
      const after = await host.do('usage');
      rounds.push({
        cpuMs: after.cpuMs - before.cpuMs,
        bytes: total(players, 'bytes') + after.projectedBytes - before.projectedBytes,
        messages: total(players, 'messages') / count,
        revealMs: lastResultMs(players) - after.toldAtMs,
      });
    }
    for (const player of players) player.close();
    const middle = (figure) => median(rounds.slice(1).map(figure));
    const [cpuMs, bytes] = ['cpuMs', 'bytes'].map((what) => middle((each) => each[what] / count));
    console.log(
      `A ${game} round for ${count}: ${cpuMs.toFixed(2)} ms of the host's work and ${(bytes / 1000).toFixed(1)} kB for each player`,
    );
    return {
      work: middle(({ cpuMs, messages }) => cpuMs / count / messages),
      bytes: middle(({ bytes, messages }) => bytes / count / messages),
      revealMs: middle(({ revealMs }) => revealMs),
      push: players[0].result.push,
    };
  });
}

/** The same message to each phone, from a host that does nothing else. */
function bareRevealMs(count, push) {
  return withHost(`bare-${count}`, async (host, link) => {
    const players = await times(count, (number) => new Player(link, number).listen());
    const took = [];
    for (let round = 0; round <= ROUNDS; round++) {
      await host.do('tell-each', push);
      await untilAllHave(players, round + 1);
      took.push(lastResultMs(players) - (await host.do('usage')).toldAtMs);
    }
    for (const player of players) player.close();
    return median(took.slice(1));
  });
}

for (const game of ['roulette', 'blackjack']) {
  test(`the work, bytes and reveal of a ${game} round, from ${SMALL} players up`, async () => {
    test.setTimeout(20 * 60_000);
    let first;
    for (const count of SIZES) {
      const costs = await measure(game, count);
      const floorMs = await bareRevealMs(count, costs.push);
      report(`From the reveal to the last of ${count} phones`, costs.revealMs, floorMs, 'ms');
      if (count === MIDDLE)
        expect.soft(costs.revealMs).toBeLessThanOrEqual(Math.max(3 * floorMs, 250));
      first ??= costs;
      if (costs === first) continue;
      // Were a cost to grow with the square, these would be as large as the ratio of the sizes.
      const against = `for each message at ${count} players, against ${SMALL}`;
      expect.soft(report(`Work ${against}`, costs.work, first.work, 'ms')).toBeLessThan(1.5);
      expect.soft(report(`Bytes ${against}`, costs.bytes, first.bytes, 'B')).toBeLessThan(1.2);
    }
  });

  test(`the big screen's frames through ${game} for ${MIDDLE}`, async ({ kiosk }) => {
    test.setTimeout(10 * 60_000);
    await keepToLoopback(kiosk.data);
    await kiosk.launch({ size: FULL_HD, motion: true, args: ['--windowed', '--phones'] });
    await kiosk.openFair({ settings: { ...SETTINGS, fast: false } });
    await asOrganiser(kiosk, 'room-set', { game, loops: true, betSeconds: BET_SECONDS });
    const { link } = (await kiosk.request('join-link')).result;
    const players = [await new Player(link, 0).join()];
    await asOrganiser(kiosk, 'room-start');
    const ms = ROUNDS * 12_000;
    await untilAllHave(players, 1);
    const alone = await frameRate(kiosk.page, ms);
    players.push(...(await times(MIDDLE - 1, (number) => new Player(link, number + 1).join())));
    await untilAllHave(players, 1);
    const crowded = await frameRate(kiosk.page, ms);
    await Promise.all(players.map((player) => player.leave()));
    const what = `The big screen's frames through ${game} for ${MIDDLE}, against one player`;
    expect(report(what, crowded, alone, 'a second')).toBeGreaterThanOrEqual(0.95);
  });
}
