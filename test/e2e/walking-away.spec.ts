import { expect, test } from '../support/kiosk';

test('a player who walks away is warned, stood, paid and signed out, and the attract loop returns', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada'], settings: { turnWarnSeconds: 3, turnSeconds: 8 } });
  await kiosk.stackCards('Ts Ac Td 7h');
  await kiosk.tap('$10 chip', 'Ready');
  await expect(kiosk.seat(1)).toContainText(/Standing in \d/);
  await expect(kiosk.page.getByText('Ada was signed out.')).toBeVisible();
  await expect(kiosk.button('Touch to play')).toBeVisible();
  await expect(kiosk.page.getByRole('list', { name: 'Leaders' })).toContainText(/Ada\s+\$60/);
  await expect(kiosk.page.locator('.show-caption')).toHaveText('Blackjack!');
});

test('a round that starts by the clock asks those left out @slow', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair({
    players: ['Ada', 'Ben'],
    settings: { blackjackBetSeconds: 3, stillHereSeconds: 600 },
  });
  await kiosk.stackCards('Ts 7c Td Th');
  await kiosk.request('add-chip', { seat: 0, cents: 500 });
  await kiosk.request('ready', { seat: 0 });

  await expect(kiosk.seat(2)).toContainText('Still here?');
  await kiosk.capture('still-here');
  await kiosk.tap('Ben');
  await expect(kiosk.seat(2)).not.toContainText('Still here?');
});
