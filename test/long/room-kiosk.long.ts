import { choose, turnTo } from '../support/desk';
import { expect, test } from '../support/kiosk';
import { asOrganiser } from '../support/phone';
import { tapAtPlace } from '../support/places';
import { drawsFor } from '../support/stacked-shoe';

const stage = (kiosk) => kiosk.page.getByRole('main', { name: "The room's table" });
const SLOWLY = { timeout: 30_000 };

test(
  'a lone kiosk is the big screen, and its seats choose at once',
  { tag: '@room' },
  async ({ kiosk }) => {
    await kiosk.launch();
    const { blackjack } = (await kiosk.view()).fair.settings;
    await kiosk.openFair({
      players: ['Ada', 'Bo', 'Cy'],
      settings: { blackjack: { ...blackjack, surrender: 'late' } },
    });
    await asOrganiser(kiosk, 'room-set', { betSeconds: 180, chooseSeconds: 180, holds: true });
    await asOrganiser(kiosk, 'room-start');
    await kiosk.arrange();
    await kiosk.capture('room-header');
    await kiosk.tap('Join in');
    for (const seat of [1, 2]) await tapAtPlace(kiosk, seat, '$5 chip');
    await kiosk.capture('room-places-betting');
    await kiosk.queueDraws(drawsFor(null, 8, '8s Tc 8d 7h Ts Td'));
    await asOrganiser(kiosk, 'room-next');
    await tapAtPlace(kiosk, 2, 'Surrender');
    await expect(kiosk.seat(2)).toContainText('Waiting for the others.');
    await kiosk.capture('room-places-choosing');
    await tapAtPlace(kiosk, 1, 'Split');
    await expect(stage(kiosk)).toContainText('50% split');
    await kiosk.capture('room-on-kiosk');

    await kiosk.unlock();
    await turnTo(kiosk, 'Room');
    await expect(kiosk.page.getByText('Held until you go on')).toBeVisible();
    await kiosk.capture('room-desk');
    await kiosk.tap('Show it here, with my controls');
    await kiosk.capture('room-presenting');
    await kiosk.tap('Hold', 'Desk');
    await expect(kiosk.page.getByRole('main', { name: 'Room' })).toBeVisible();
    await kiosk.tap('Lock');
    for (let hand = 0; hand < 2; hand++) {
      await expect(kiosk.button('Stand', kiosk.seat(1))).toBeEnabled(SLOWLY);
      await tapAtPlace(kiosk, 1, 'Stand');
      await expect(stage(kiosk)).toBeVisible();
    }
    await expect(kiosk.seat(1)).toContainText('$60', SLOWLY);
    await expect(kiosk.seat(2)).toContainText('$47.50');
  },
);

test(
  'a dealer spins a real wheel for the room, and mends its number',
  { tag: '@room' },
  async ({ kiosk }) => {
    await kiosk.launch();
    await kiosk.openFair();
    await kiosk.unlock();
    await turnTo(kiosk, 'Room');
    await kiosk.capture('room-closed');
    await kiosk.tap('One spin for all');
    await choose(kiosk, 'A real wheel', 'On');
    await kiosk.request('room-set', { betSeconds: 180 });
    await kiosk.tap('Start a round', 'Lock');
    await expect(stage(kiosk)).toContainText('Place your bets');
    await kiosk.capture('room-way-in');
    await kiosk.tap('Touch to play');
    await kiosk.signUp('Ada');
    await expect(kiosk.page.getByText('No bet yet')).toBeVisible();
    await kiosk.request('add-chip', { seat: 3, cents: 100, spot: '17' });

    await kiosk.unlock('dealer');
    await kiosk.tap('Room', 'No more bets');
    await kiosk.capture('room-dealer');
    await kiosk.tap('Enter the number', /^7\b/);
    await kiosk.capture('room-number');
    await kiosk.tap('Confirm 7');
    await expect(kiosk.page.getByText('Between rounds')).toBeVisible(SLOWLY);
    await kiosk.tap('Change the number', /^17\b/, 'Confirm 17', 'Wrong number tapped', /^Change$/);
    await expect(kiosk.page.getByRole('dialog')).toBeHidden();
    await kiosk.tap('Lock');
    await expect(kiosk.seat(4)).toContainText('$85');
    await kiosk.capture('room-seat-waiting');
    await kiosk.tap("Leave the room's table");
    await expect(kiosk.button('Ready')).toBeVisible();
  },
);
