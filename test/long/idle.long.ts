import { expect, test } from '../support/kiosk';
import { loudnessOf } from '../support/kiosk-process';

/** Several times the 30 s after which howler would suspend its audio. */
const IDLE_MS = 150_000;

test('sound still flows after a long idle', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada'] });
  await kiosk.tap('$1 chip');
  await kiosk.page.waitForTimeout(IDLE_MS);
  expect(await kiosk.page.evaluate(() => window.Howler.ctx.state)).toBe('running');
  await expect.poll(await loudnessOf(kiosk, () => kiosk.tap('$5 chip'))).toBeGreaterThan(0.02);
});
