import { cli } from './command-line';
import { expect, ORGANISER_PIN } from './kiosk';

/** Launches into dealer mode, with the players signed up and, if there is a mode, seated. */
export async function startDealing(
  kiosk,
  { mode, game = 'blackjack', players = [], settings = {} },
) {
  await kiosk.launch();
  // A fair's first player gets account 4.
  const ids = players.map((_, index) => 4 + index);
  await kiosk.arrange(
    ['set-up', { name: 'Chance Fair', pin: ORGANISER_PIN, open: false }],
    ['change-settings', { changes: { fast: true, ...settings } }],
    ['open-fair'],
    ['unlock', { role: 'dealer', pin: ORGANISER_PIN }],
    ...players.map((name) => ['add-player', { name }]),
    ...(mode ? [['run-table', { mode, game }]] : []),
    ...(mode ? ids.map((playerId, seat) => ['seat-player', { playerId, seat }]) : []),
  );
  return ids;
}

export async function expectBalances(kiosk, ...plates) {
  for (const [index, plate] of plates.entries()) {
    await expect(kiosk.seat(index + 1).locator('.plate-words')).toHaveText(plate);
  }
}

export async function cutPowerAndUnlock(kiosk) {
  await kiosk.kill();
  await kiosk.launch();
  await expect(kiosk.page.getByText('The round is saved')).toBeVisible();
  await kiosk.capture('dealer-locked');
  await kiosk.tap('Unlock');
  await kiosk.typePin(ORGANISER_PIN);
}

export function expectSoundBooks(kiosk) {
  expect(cli(['verify', '--data', kiosk.data]).stdout).toContain('The books balance.');
}
