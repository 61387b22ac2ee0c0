import { cli } from '../support/command-line';
import { turnTo } from '../support/desk';
import { keepPicture } from '../support/keeping';
import { PLAYER_PIN } from '../support/kiosk';
import { monitorsFor } from '../support/monitors';
import {
  asOrganiser,
  expect,
  openFairForPhones,
  SMALL_PHONE,
  test as withPhones,
} from '../support/phone';
import { drawsFor } from '../support/stacked-shoe';

const test = withPhones.extend({
  monitors: async ({ kiosk }, use) => {
    const monitors = await monitorsFor(kiosk);
    await use(monitors);
    await kiosk.kill();
    monitors.stop();
  },
});

/** Fullscreen is 4K here, which is slow to draw. */
const SMALL_SCREEN = { width: 1024, height: 576 };

async function plugInProjector(kiosk, monitors) {
  const opened = kiosk.app.waitForEvent('window');
  await monitors.plugIn();
  const projector = await opened;
  await projector.setViewportSize(SMALL_SCREEN);
  return projector;
}

const status = (phone) => phone.page.getByRole('region', { name: 'Controls' });

test(
  'three phones and a kiosk play one hand and one spin, through a power cut',
  { tag: '@room' },
  async ({ kiosk, openPhone, monitors }) => {
    test.slow();
    const launch = { args: ['--phones'], env: monitors.env };
    const link = await openFairForPhones(kiosk, { launch });
    await kiosk.page.setViewportSize(SMALL_SCREEN);
    await kiosk.arrange(['sign-up', { name: 'Dee', pin: PLAYER_PIN, seat: 0 }]);
    await asOrganiser(kiosk, 'issue-tickets', { holders: 'nobody', spares: 3 });
    const codes = await kiosk.query('SELECT code FROM tickets');
    const phones = [];
    for (const [at, name] of ['Ada', 'Bo', 'Cy'].entries()) {
      const device = { ...SMALL_PHONE, deviceScaleFactor: 1 };
      const phone = await openPhone(`${new URL(link).origin}/#t=${codes[at].code}`, device);
      await phone.answer('Your name', name, 'Play');
      await phone.skipHelp();
      phones.push(phone);
    }
    const [ada, bo, cy] = phones;
    let projector = await plugInProjector(kiosk, monitors);
    const heading = () => projector.getByRole('heading', { level: 1 });

    await test.step('the organiser opens the table, and everyone joins and bets', async () => {
      await kiosk.unlock();
      await turnTo(kiosk, 'Room');
      await keepPicture(kiosk.page, 'room-closed', 400);
      await kiosk.tap('One hand for all');
      await kiosk.request('room-set', { betSeconds: 180, chooseSeconds: 180, holds: true });
      await ada.captureIfKept('room-invitation');
      await Promise.all(phones.map((phone) => phone.tap('Join in')));
      await expect(kiosk.page.getByText('3 players have joined')).toBeVisible();
      await ada.captureIfKept('room-waiting');
      await kiosk.tap('Start a round');
      await keepPicture(kiosk.page, 'room-desk', 400);
      await kiosk.tap('Lock', 'Join in', '$5 chip');
      await Promise.all(phones.map((phone) => phone.tap('$10 chip')));
      await expect(status(ada)).toContainText('$10 is in');
      await expect(projector.getByText('$35 bet')).toBeVisible();
      await ada.captureIfKept('room-betting');
      await keepPicture(kiosk.page, 'room-seat-betting', 400);
    });

    await test.step('all get the same cards, and the power goes while they choose', async () => {
      await kiosk.queueDraws(drawsFor(null, 8, '6s 6c 5d Th'));
      await asOrganiser(kiosk, 'room-next');
      await expect(bo.cards).toHaveText('11');
      await ada.tap('Double');
      await expect(status(ada)).toContainText('You chose: Double');
      await ada.captureIfKept('room-chosen');
      await bo.captureIfKept('room-choosing');
      await keepPicture(kiosk.page, 'room-seat-choosing', 400);
      await cy.page.close();

      await kiosk.kill();
      if (monitors.env.DISPLAY) await monitors.unplug();
      await kiosk.launch(launch);
      await kiosk.page.setViewportSize(SMALL_SCREEN);
      projector = await plugInProjector(kiosk, monitors);
      await expect(heading()).toHaveText('Make your choice');
      const [{ state }] = await kiosk.query('SELECT state FROM room');
      await kiosk.queueDraws(drawsFor(JSON.parse(state).kept.blackjack.kit, 8, 'Ts 2d'));
      await bo.tap('Stand');
      await kiosk.tap('Hit');
      await expect.poll(async () => (await kiosk.view()).room.running.counts.answered).toBe(3);
      await asOrganiser(kiosk, 'room-next');
      await expect(heading()).toContainText('33% hit');
      await keepPicture(projector, 'room-tally');
      await asOrganiser(kiosk, 'room-next');
      // 21 beats the dealer's 18, and 11 does not.
      await expect(ada.bar).toContainText('$70');
      await expect(bo.bar).toContainText('$40');
      await expect(kiosk.seat(1)).toContainText('$55');
      await expect(projector.locator('.stage-winners li').first()).toHaveText(/Ada.*\+\$20/);
      await ada.captureIfKept('room-paid');
    });

    await test.step('a last spin closes the fair', async () => {
      await asOrganiser(kiosk, 'room-set', { game: 'roulette', holds: false });
      await asOrganiser(kiosk, 'room-last');
      await expect(status(ada)).toContainText('No bet yet');
      await ada.touchSpot('Number 17');
      await expect(status(ada)).toContainText('$1 is in Last round');
      await ada.captureIfKept('room-layout');
      await kiosk.stackPocket('17');
      await asOrganiser(kiosk, 'room-next');
      await expect(ada.bar).toContainText('$105');
      await keepPicture(ada.page, 'phone-room-landed');
      await expect(status(bo)).toContainText('The fair has closed');
    });

    const balances =
      'SELECT balance_cents AS cents FROM accounts JOIN names ON player_id = id ORDER BY name';
    expect((await kiosk.query(balances)).map(({ cents }) => cents)).toEqual([
      10_500, 4000, 4000, 5500,
    ]);
    expect(cli(['verify', '--data', kiosk.data]).status).toBe(0);
  },
);
