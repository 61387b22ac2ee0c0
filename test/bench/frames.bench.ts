import { expect, test } from '../support/kiosk';
import { dragChip, tapAtPlace } from '../support/places';
import { frameRate, FULL_HD, launchBare, median, NAMES, quantile, report } from './window-probes';

const FRAME_MS = 1000 / 60;

async function emptyPixiRate() {
  const { app, page } = await launchBare('empty-pixi.html');
  await page.locator('canvas').waitFor();
  await frameRate(page, 1000);
  const rate = await frameRate(page, 4000);
  await app.close();
  return rate;
}

for (const [game, what, spot, ms] of [
  ['blackjack', 'a seven-seat deal', 'circle', 4200],
  ['roulette', 'a spin', 'red', 7000],
]) {
  test(`frames during ${what}`, async ({ kiosk }) => {
    const floor = await emptyPixiRate();
    await kiosk.launch({ size: FULL_HD, motion: true });
    await kiosk.openFair({ players: NAMES, game, settings: { fast: false } });
    const rates = [];
    for (let round = 0; round < 5; round++) {
      const seats = [...NAMES.keys()];
      await kiosk.arrange(
        ...seats.map((seat) => ['add-chip', { seat, cents: 500, spot }]),
        ...seats.slice(1).map((seat) => ['ready', { seat }]),
      );
      await kiosk.page.waitForTimeout(1000);
      await tapAtPlace(kiosk, 1, 'Ready');
      rates.push(await frameRate(kiosk.page, ms));
      for (let turn; (turn = (await kiosk.view()).table.blackjack?.turn);) {
        const { action } = turn.choices.find(
          ({ action }) => action === 'stand' || action === 'decline',
        );
        await kiosk.request('act', { seat: turn.seat, action });
      }
    }
    expect(
      report(`Frames during ${what}`, median(rates), floor, 'a second'),
    ).toBeGreaterThanOrEqual(0.95);
  });
}

/** Resolves with the time from the next lift of a finger to the end of the first frame drawn after it. */
function armLatencyProbe(page) {
  return page.evaluate(() => {
    const drawing = CanvasRenderingContext2D.prototype;
    const drawImage = drawing.drawImage;
    window.latency = new Promise((resolve) => {
      const onLift = ({ timeStamp }) => {
        drawing.drawImage = function (...args) {
          if (this.canvas.id === 'stage') {
            drawing.drawImage = drawImage;
            // A message posted in a frame is delivered once that frame has been painted.
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - timeStamp);
            port2.postMessage(null);
          }
          return drawImage.apply(this, args);
        };
      };
      addEventListener('pointerup', onLift, { once: true, capture: true });
    });
  });
}

test('from a touch to the first frame that shows its result', async ({ kiosk }) => {
  await kiosk.launch({ size: FULL_HD, motion: true });
  await kiosk.openFair({ players: ['Ada'] });
  const latencies = [];
  for (let round = 0; round < 25; round++) {
    await kiosk.stackCards(
      ['2s 7c 3d Th 4c', '2h 7d 3c Ts 4d', '2d 7h 3s Td 4h', '2c 7s 3h Tc 4s'][round % 4],
    );
    for (const name of ['$1 chip', 'Ready', 'Hit', 'Stand']) {
      const point = await kiosk.middleOf(kiosk.button(name));
      // The stage must be still, so that the next frame can only be this touch's doing.
      await kiosk.page.waitForTimeout(500);
      await armLatencyProbe(kiosk.page);
      await kiosk.tapAt(point);
      latencies.push(await kiosk.page.evaluate(() => window.latency));
    }
  }
  expect(
    report('Touch to frame, p95', quantile(latencies, 0.95), FRAME_MS, 'ms'),
  ).toBeLessThanOrEqual(3);
});

for (const game of ['blackjack', 'roulette']) {
  test(`a still ${game} table draws no frames`, async ({ kiosk }) => {
    await kiosk.launch({ size: FULL_HD, motion: true });
    // A running countdown is something that moves: its digits are redrawn each second.
    await kiosk.openFair({ players: NAMES, game, settings: { lengthMinutes: null } });
    await kiosk.page.evaluate(() => {
      const request = requestAnimationFrame;
      window.framesAsked = 0;
      window.requestAnimationFrame = (step) => request((now) => (window.framesAsked++, step(now)));
    });
    const framesInFiveSeconds = async () => {
      await kiosk.page.waitForTimeout(5000);
      return kiosk.page.evaluate(() => [window.framesAsked, (window.framesAsked = 0)][0]);
    };
    if (game === 'blackjack') await tapAtPlace(kiosk, 1, '$5 chip');
    else await dragChip(kiosk, 1, '$5 chip', await kiosk.onScreen({ x: 1200, y: 380 }));
    const [moving, still] = [await framesInFiveSeconds(), await framesInFiveSeconds()];
    console.log(
      `Frames at a ${game} table: ${moving} for a chip, then ${still} in five still seconds`,
    );
    expect([moving > 0, still]).toEqual([true, 0]);
  });
}
