import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { Desktop } from '../support/desktop';
import { expect, test } from '../support/kiosk';
import { tapAtPlace } from '../support/places';
import {
  bareArguments,
  FULL_HD,
  launchBare,
  median,
  memoryMb,
  NAMES,
  report,
} from './window-probes';

/** One launch can differ from the next by a quarter. */
const LAUNCHES = 15;

/** By the page's own paint timing, read afterwards, so that the debugger does not slow the launch. */
async function timeLaunch(args, env) {
  const startedMs = Date.now();
  const child = spawn(
    process.env.CHANCE_FAIR_ELECTRON,
    ['--no-sandbox', '--remote-debugging-port=0', ...args],
    { detached: true, env: { ...process.env, ...env } },
  );
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  await new Promise((resolve) => setTimeout(resolve, 4000));
  const browser = await chromium.connectOverCDP(/ws:\/\/\S+/.exec(log)[0]);
  const [page] = browser.contexts()[0].pages();
  await expect(page.getByRole('button', { name: 'Touch to play' })).toBeEnabled();
  // Neither page paints any content before its button.
  const [touchableMs, feltMs] = await page.evaluate(
    (startedMs) =>
      ['first-contentful-paint', 'felt drawn'].map(
        (name) =>
          performance.timeOrigin + performance.getEntriesByName(name)[0]?.startTime - startedMs,
      ),
    startedMs,
  );
  process.kill(-child.pid, 'SIGKILL');
  await once(child, 'exit');
  return { touchableMs, feltMs };
}

test('from launch to a touchable screen', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair();
  await kiosk.kill();
  // The kiosk fills its display, so that must be the size of the bare window.
  const desktop = process.platform === 'linux' ? await Desktop.start(FULL_HD.join('x')) : null;
  const [ours, bare] = [[], []];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    bare.push(await timeLaunch(bareArguments('bare.html'), desktop?.env));
    ours.push(await timeLaunch([path.resolve('.'), '--data', kiosk.data], desktop?.env));
  }
  desktop?.stop();
  const medianOf = (launches, moment) => median(launches.map((launch) => launch[moment]));
  const floorMs = medianOf(bare, 'touchableMs');
  report('Launch to the felt behind it', medianOf(ours, 'feltMs'), floorMs, 'ms');
  expect(report('Launch', medianOf(ours, 'touchableMs'), floorMs, 'ms')).toBeLessThanOrEqual(2);
});

/** Presses the page's own buttons, with its clocks sped up so that thousands of rounds take minutes. */
function playRounds(page, rounds) {
  return page.evaluate(async (rounds) => {
    if (!window.realTimeout) {
      const now = performance.now.bind(performance);
      window.realTimeout = setTimeout.bind(window);
      performance.now = () => now() * 200;
      // The guard against second taps reads this.
      Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
      window.setTimeout = (step, ms = 0) => window.realTimeout(step, ms / 200);
    }
    const button = (pattern) =>
      [...document.querySelectorAll('button:enabled:not([aria-disabled])')].find((each) =>
        pattern.test(each.ariaLabel ?? each.textContent.trim()),
      );
    let roundStartMs;
    const breathe = () => {
      if (Date.now() - roundStartMs > 20_000) throw new Error(`Stuck: ${document.body.innerText}`);
      return new Promise((resolve) => window.realTimeout(resolve, 3));
    };
    const press = async (pattern) => {
      while (!button(pattern)) await breathe();
      button(pattern).click();
      await breathe();
    };
    for (let round = 0; round < rounds; round++) {
      roundStartMs = Date.now();
      if (round % 50 === 0 || round % 50 === 35) {
        await press(/^Change game/);
        await press(round % 50 === 0 ? /^Blackjack/ : /^Roulette/);
        while (document.querySelector('[role=dialog]')) await breathe();
      }
      await press(/^\$1 chip/);
      const type = (key) => {
        const layout = document.querySelector('[role=application]');
        layout?.dispatchEvent(new KeyboardEvent('keydown', { key }));
        return breathe();
      };
      if (round % 50 >= 35) {
        do await type(['ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown'][round % 4]);
        while (!document.querySelector('.aim-words'));
        await type('Enter');
      }
      await press(/^Ready/);
      while (!button(/^Repeat/) || button(/^Undo/)) {
        button(round % 3 === 0 ? /^(Hit|No insurance)/ : /^(Stand|No insurance)/)?.click();
        await breathe();
      }
    }
  }, rounds);
}

test('memory at a full table', async ({ kiosk }) => {
  const bare = await launchBare('bare.html');
  await bare.page.waitForTimeout(8000);
  const floor = await memoryMb(bare.app);
  await bare.app.close();

  await kiosk.launch({ size: FULL_HD, motion: true });
  await kiosk.openFair({ players: NAMES });
  await kiosk.kill();
  await kiosk.launch({ size: FULL_HD, motion: true });
  for (const seat of NAMES.keys()) await tapAtPlace(kiosk, seat + 1, '$5 chip', 'Ready');
  await kiosk.page.waitForTimeout(8000);
  expect(report('Memory', await memoryMb(kiosk.app), floor, 'MB')).toBeLessThanOrEqual(2);
});

test('memory from round 500 to round 5,000', async ({ kiosk }) => {
  await kiosk.launch({ size: FULL_HD, motion: true });
  await kiosk.openFair({
    players: ['Ada'],
    settings: { startingCents: 10_000_000, lengthMinutes: null },
  });
  const settledMb = async () => {
    await kiosk.page.waitForTimeout(3000);
    await kiosk.cdp.send('HeapProfiler.collectGarbage');
    await kiosk.page.waitForTimeout(2000);
    return memoryMb(kiosk.app);
  };
  await playRounds(kiosk.page, 500);
  const early = await settledMb();
  await playRounds(kiosk.page, 4500);
  const late = await settledMb();
  expect(await kiosk.query('SELECT count(*) AS rounds FROM rounds')).toEqual([{ rounds: 5000 }]);
  expect(report('Memory after 5,000 rounds', late, early, 'MB')).toBeLessThan(1.1);
});
