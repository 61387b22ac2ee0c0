import { test, WINDOW_MANAGER_KEYS } from '../support/desktop';
import { expect } from '../support/kiosk';
import { dealAda } from '../support/kiosk-process';

test.skip(process.platform !== 'linux', 'It uses X.');

test("the kiosk comes back after every pair of Openbox's keys", async ({ kiosk, desktop }) => {
  test.setTimeout(1_800_000);
  await kiosk.launch({ args: [], env: desktop.env });
  await dealAda(kiosk);
  for (const first of WINDOW_MANAGER_KEYS) {
    for (const second of WINDOW_MANAGER_KEYS) await desktop.expectKioskBackAfter(first, second);
  }
  await expect(kiosk.seat(1)).toContainText('Ada $45');
});
