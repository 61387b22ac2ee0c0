import { cli } from '../support/command-line';
import { keepPicture } from '../support/keeping';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { monitorsFor } from '../support/monitors';

const CHARTS = ['Does the house always win?', 'Is any number lucky?'];
const WHOLE_TURN = { timeout: 90_000 };

async function watch(page, name) {
  for (const [index, title] of CHARTS.entries()) {
    const chart = page.getByRole('region', { name: title });
    await expect(chart).toBeVisible(WHOLE_TURN);
    await keepPicture(page, `${name}-chart-${index}`);
    await expect(chart).toBeHidden(WHOLE_TURN);
    await expect(page.getByRole('listitem').first()).toContainText('Bot');
  }
}

test('the live charts take turns with the attract loop, and with the leaderboard', async ({
  kiosk,
}) => {
  cli([
    'demo',
    '--data',
    kiosk.data,
    ...'--players 30 --rounds 400 --seed 1 --no-stalls'.split(' '),
  ]);
  const monitors = await monitorsFor(kiosk);
  try {
    await kiosk.launch({ args: [], env: monitors.env, motion: true });
    await kiosk.arrange(
      ['set-up', { name: 'Chance Fair', pin: ORGANISER_PIN, open: false }],
      ['lock'],
    );
    const opened = kiosk.app.waitForEvent('window');
    await monitors.plugIn();
    await Promise.all([watch(kiosk.page, 'attract'), watch(await opened, 'board')]);
  } finally {
    await kiosk.kill();
    monitors.stop();
  }
});
