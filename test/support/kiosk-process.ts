import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from './kiosk';

export function logOf({ data }) {
  const file = path.join(data, 'logs', 'kiosk.log');
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

/** Ada has staked $5 and holds 5 and 4 against a 9. */
export async function dealAda(kiosk) {
  await kiosk.openFair({ players: ['Ada'] });
  await kiosk.stackCards('5s 9h 4d Jh 2c 3c 2d');
  await kiosk.tap('$5 chip', 'Ready');
  await expect(kiosk.button('Hit')).toBeEnabled();
}

/** Asks through main, since Playwright gives up on a page whose process has died. */
export function inWindow(kiosk, script) {
  return kiosk.app.evaluate(({ BrowserWindow }, script) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const silence = new Promise((done) => setTimeout(done, 1000, null));
    return Promise.race([webContents.executeJavaScript(script).catch(() => null), silence]);
  }, script);
}

export async function expectAdasHand(kiosk) {
  const hand = `document.querySelector('[aria-label="5 of spades, 4 of diamonds"]') !== null`;
  await expect.poll(() => inWindow(kiosk, hand), { intervals: [100] }).toBe(true);
}

export function processesOf(kiosk) {
  return kiosk.app.evaluate(({ app }) => app.getAppMetrics());
}

export async function kill(kiosk, type) {
  const victim = (await processesOf(kiosk)).find((process) => process.type === type);
  process.kill(victim.pid, 'SIGKILL');
}

/** Does `act`, and gives the way to read the loudest sample sent to the speakers since. */
export async function loudnessOf(kiosk, act) {
  await kiosk.page.evaluate(() => {
    const analyser = new AnalyserNode(window.Howler.ctx, { fftSize: 32768 });
    const samples = new Float32Array(analyser.fftSize);
    window.Howler.masterGain.connect(analyser);
    window.loudest = 0;
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      window.loudest = samples.reduce((most, next) => Math.max(most, next), window.loudest);
    }, 50);
  });
  await act();
  return () => kiosk.page.evaluate(() => window.loudest);
}
