// A charity night with two volunteers' devices, real cards and a projector, run clumsily.
import { accessibilityFaults } from '../support/accessibility';
import { expectSoundBooks } from '../support/dealer-kiosk';
import { choose, homeFor, saveIn, turnTo } from '../support/desk';
import { keepFile, keepPicture } from '../support/keeping';
import { ORGANISER_PIN } from '../support/kiosk';
import { monitorsFor } from '../support/monitors';
import { textOfPdf } from '../support/pdf';
import { expect, keepPhonesOnLoopback, test } from '../support/phone';
import { putPicturesIn } from '../support/pictures';

const CAUSE =
  'In aid of a new inshore lifeboat, and of the volunteers who will take it out in all weathers';
const LONG_NAME = 'Bartholomew Featherstonehaugh-Cholmondel';
const TABLET = { viewport: { width: 1024, height: 768 } };

test('a charity night on two devices and a projector', async ({ kiosk, openPhone }) => {
  const { documents, env } = homeFor(kiosk);
  putPicturesIn(documents);
  await keepPhonesOnLoopback(kiosk);
  const monitors = await monitorsFor(kiosk);
  const desk = async (type, input) => (await kiosk.request(type, input)).result;
  const still = (page, name) => keepPicture(page, `night-${name}`);
  try {
    await kiosk.launch({ args: ['--phones'], env: { ...env, ...monitors.env }, motion: true });
    const changes = { currency: 'points', giftCurrency: 'GBP', cause: CAUSE, deskLockMinutes: 60 };
    const rafflePrizes = [
      'A weekend for two by the sea, with tea',
      'Hamper',
      'Wine',
      '',
      '',
      '',
      '',
    ];
    await kiosk.arrange(
      [
        'set-up',
        { name: 'The Lifeboat Casino Night', pin: ORGANISER_PIN, open: false, kind: 'charity' },
      ],
      ['change-settings', { changes: { ...changes, rafflePrizes } }],
    );
    await turnTo(kiosk, 'Charity');
    await kiosk.tap('Add a logo', 'lifeboat.svg', 'Add a sponsor', 'bakery.svg');
    await kiosk.tap('Add a sponsor', 'garage.png', 'Add a sponsor', 'bakery.svg');
    await expect(kiosk.page.getByRole('alert')).toContainText('bakery is already');
    await kiosk.tap('Add a top-up', '2', 'Decimal point', '5', 'Next', '2', '0', '0');
    await still(kiosk.page, 'package');
    await kiosk.tap('Save');
    await expect(kiosk.button('£2.50')).toBeVisible();
    await choose(kiosk, 'Top-ups in the ranking', 'Left out');
    await still(kiosk.page, 'desk');
    await desk('open-fair');
    const opened = kiosk.app.waitForEvent('window');
    await monitors.plugIn();
    const board = await opened;

    const pair = async (name, screen?) => {
      const { link } = await desk('invite-device', { name, capCents: 2_000_000 });
      const device = await openPhone(link, screen);
      device.page.setDefaultTimeout(30_000);
      await expect(device.bar).toContainText(name);
      return device;
    };
    const [door, table] = [await pair('Door'), await pair('Table', TABLET)];
    const receipt = (device) => device.page.getByRole('main').getByRole('status');
    const find = async (device, name, isNew = false) => {
      await device.tap('Find a player');
      await device.answer('A few letters', name, isNew ? 'New player' : new RegExp(`^${name}`));
      if (isNew) await device.tap('Yes, sign up');
    };
    await door.tap('Cashier');
    await find(door, 'Ada', true);
    await door.tap('£10');
    await door.capture('night-top-up');
    // Two fingers land on both ways to pay, and make one top-up.
    const [cash, card] = [door.button('Paid in cash'), door.button('Paid by card')];
    const points = [await door.middleOf(cash), await door.middleOf(card)];
    await door.touch('touchStart', ...points.map((point, id) => ({ ...point, id })));
    await door.touch('touchEnd');
    door.surfaceTappedAt = Date.now();
    await expect(receipt(door)).toContainText('Ada gave £10');
    await find(door, LONG_NAME, true);
    await door.tap('£20', 'Paid by card');
    await expect(receipt(door)).toContainText('gave £20');
    await door.capture('night-taken');
    await door.tap(/^Bartholomew/);
    await door.capture('night-undo');
    await door.tap('Undo');
    await expect(receipt(door)).toContainText('Undone');

    await table.tap('Games', 'Real cards, quick', 'Seat a player');
    await table.answer('A few letters', 'Ad', 'Ada');
    await table.tap(table.button(/^100\b.* chip/), 'Lock bets');
    // She goes to the door with a bet on the table.
    await find(door, 'Ada');
    await door.tap('£5', 'Paid in cash');
    await table.tap('Win');
    await table.capture('night-table');
    await table.tap('Confirm');
    await expect(table.page.getByRole('main')).toContainText('2,600');
    await table.tap('Cashier');
    await find(table, 'Cy', true);
    await table.tap('£2.50');
    await table.capture('night-tablet');
    await table.tap('Paid in cash');
    await find(table, 'Cy');
    await table.tap('Buy chips', '5', '0', '0', 'Confirm');

    await expect(board.locator('.cause')).toContainText('£17.50 raised');
    await expect(board.getByRole('img', { name: 'bakery' })).toBeVisible();
    await expect(board.getByRole('listitem').first()).toContainText(/Ada.*1,100/);
    await still(board, 'board');
    await kiosk.tap('Lock');
    await still(kiosk.page, 'attract');
    await kiosk.unlock('dealer');
    await kiosk.tap('Guide');
    await still(kiosk.page, 'guide');
    await kiosk.tap('Close', 'Cashier', 'See or undo top-ups');
    await still(kiosk.page, 'top-ups');
    await kiosk.tap('Close', 'Lock');
    await kiosk.unlock();

    // The fair closes while a top-up is half made.
    await find(door, 'Ada');
    await door.tap('£20');
    await kiosk.tap('Close the fair', 'Close it');
    await expect(cash).toBeHidden();
    await door.capture('night-closed');
    await table.tap(/^Cy 500/, 'Confirm');
    await kiosk.tap('Give the prizes', 'Finalise');
    await still(kiosk.page, 'finalise');
    await kiosk.tap('Make them final', 'Draw the raffle');
    const ticket = board.locator('.raffle-ticket');
    await expect(ticket).toContainText('51 tickets');
    await still(board, 'raffle-ready');
    await kiosk.queueDraws([27]);
    await kiosk.tap('Draw a ticket');
    await expect(ticket).toContainText('Drawing');
    await still(board, 'raffle-turning');
    await expect(board.locator('.raffle-ticket.won')).toContainText('Bartholomew');
    await still(board, 'raffle-won');
    expect(await accessibilityFaults(board)).toEqual([]);
    await kiosk.tap('Close');
    await expect(ticket).toBeHidden();
    await still(kiosk.page, 'results');

    await turnTo(kiosk, 'Charity');
    await kiosk.tap("Treasurer's sheet");
    const sheet = await saveIn(kiosk, 'Documents', 'treasurer.pdf');
    expect(textOfPdf(sheet, '-layout')).toMatch(/Door +2 +£15 +£0 +£15\s+Table +1 +£2\.50/);
    keepFile(sheet);
    for (const [type, input] of [['save-rules'], ['export', { format: 'pdf' }]]) {
      const file = (await desk(type, input)).path;
      expect(textOfPdf(file)).toMatch(/inshore lifeboat[^]*THANKS/);
      keepFile(file);
    }
    await desk('reopen-results');
    keepFile((await desk('save-tickets', { holders: 'roster', spares: 2 })).path);
    expectSoundBooks(kiosk);
  } finally {
    await kiosk.kill();
    monitors.stop();
  }
});
