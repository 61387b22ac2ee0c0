import { expect, ORGANISER_PIN, PLAYER_PIN, test } from '../support/kiosk';
import { expectBets, fingersAt, pointAtPlace, tapAtPlace } from '../support/places';
import { spotsOnScreen } from '../support/roulette';

const NAMES = [
  'Ada',
  'Maximilian von Hohenzollern Grant',
  'Maximilian von Hohenzollern Green',
  'Александра',
  '李明',
  'José Núñez',
  'Priya',
];
const SEATS = [1, 2, 3, 4, 5, 6, 7];
const DOLLARS = [1, 5, 10, 25, 1, 5, 10];
const UNLOCK = ['unlock', { role: 'organiser', pin: ORGANISER_PIN }];

const bySeat = (value) => Object.fromEntries(SEATS.map((seat, at) => [seat, value(at)]));
const chipNames = DOLLARS.map((dollars) => `$${dollars} chip`);

/** Where each place has a button: one name for all, or one each. */
function pointsOf(kiosk, names) {
  const nameAt = (at) => (Array.isArray(names) ? names[at] : names);
  return Promise.all(SEATS.map((seat, at) => pointAtPlace(kiosk, seat, nameAt(at))));
}

async function allTap(kiosk, names) {
  await fingersAt(kiosk, 'touchStart', await pointsOf(kiosk, names));
  await kiosk.touch('touchEnd');
}

/** Every button of every place, in stage units. */
function targets(kiosk) {
  return kiosk.page.locator('.place button').evaluateAll((buttons) => {
    const unit = document.getElementById('screen').getBoundingClientRect().width / 1920;
    return buttons.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return [x, y, width, height].map((length) => Math.round(length / unit));
    });
  });
}

test('seven fingers bet at once, in both games, each with their own money @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await kiosk.openFair({ players: NAMES, settings: { rouletteInsideMaxCents: 2500 } });
  const before = await targets(kiosk);
  expect(before).toHaveLength(7 * 10);
  expect(Math.min(...before.flatMap((box) => box.slice(2)))).toBeGreaterThanOrEqual(64);

  await test.step('names that differ only at the end can be told apart', async () => {
    for (const [seat, end] of [
      [2, 'Grant'],
      [3, 'Green'],
    ]) {
      const plate = await kiosk.seat(seat).locator('.plate').boundingBox();
      const word = await kiosk.seat(seat).getByText(end, { exact: true }).boundingBox();
      expect(word.x + word.width).toBeLessThan(plate.x + plate.width);
    }
  });

  await allTap(kiosk, chipNames);
  await expectBets(
    kiosk,
    bySeat((at) => ({ circle: DOLLARS[at] * 100 })),
  );
  await allTap(kiosk, '$1 chip');
  await expect(kiosk.seat(4).getByRole('alert')).toContainText('The most you can bet is $25.');
  await expect(kiosk.page.getByRole('alert')).toHaveCount(1);
  await kiosk.capture('seven-betting');
  await allTap(kiosk, ['Undo', 'Undo', 'Undo', 'Ready', 'Undo', 'Undo', 'Undo']);
  await expectBets(
    kiosk,
    bySeat((at) => ({ circle: DOLLARS[at] * 100 })),
  );
  await expect(kiosk.page.getByRole('timer').filter({ hasText: 'Dealing in' })).toBeVisible();
  await kiosk.capture('seven-one-ready');

  await kiosk.stackCards('Ts Th Td Tc Ks Kh Kd As 9s 9h 9d 9c 8s 8h 8d Kc');
  const others = (await pointsOf(kiosk, /^(Ready|Not yet)$/)).toSpliced(3, 1);
  await fingersAt(kiosk, 'touchStart', others);
  await kiosk.touch('touchEnd');
  await expect(kiosk.seat(1)).toContainText('Your turn');
  await kiosk.capture('seven-playing');
  await kiosk.arrange(...SEATS.map((seat) => ['act', { seat: seat - 1, action: 'decline' }]));
  for (const [at, seat] of SEATS.entries())
    await expect(kiosk.seat(seat).locator('.plate-balance')).toHaveText(`$${50 - DOLLARS[at]}`);
  expect(await targets(kiosk)).toEqual(before);
  await allTap(kiosk, 'Repeat');
  await expectBets(
    kiosk,
    bySeat((at) => ({ circle: DOLLARS[at] * 100 })),
  );
  await allTap(kiosk, 'Clear');
  await expectBets(kiosk, {});

  await kiosk.arrange(['choose-game', { game: 'roulette' }]);
  const at = await spotsOnScreen(kiosk);
  await test.step('a touch on the layout could be anyone, so it places nothing', async () => {
    await tapAtPlace(kiosk, 4, '$5 chip');
    await kiosk.tapAt(at['17']);
    await expect(kiosk.page.getByText('Whose chip? Drag one here')).toBeVisible();
    await expectBets(kiosk, {});
    await expect(kiosk.button('$1 chip', kiosk.seat(5))).toHaveAttribute('aria-pressed', 'true');
  });

  // Their paths cross, and two end on the same number.
  const spots = ['00', '17', '17', 'red', '35-36', 'dozen3', '25-26-28-29'];
  await fingersAt(kiosk, 'touchStart', await pointsOf(kiosk, chipNames));
  await fingersAt(
    kiosk,
    'touchMove',
    spots.map((spot) => at[spot]),
  );
  await expect(kiosk.page.locator('.carried-words')).toHaveCount(7);
  await kiosk.touch('touchEnd');
  await expectBets(
    kiosk,
    bySeat((seat) => ({ [spots[seat]]: DOLLARS[seat] * 100 })),
  );
  await kiosk.capture('seven-roulette');
  await kiosk.stackPocket('17');
  await allTap(kiosk, 'Ready');
  await expect(kiosk.seat(2)).toContainText('Win +$175');
  await expect(kiosk.seat(3)).toContainText('Win +$350');
  await expect(kiosk.seat(4)).toContainText('Александра $0');
  await kiosk.capture('seven-roulette-result');

  await test.step('whoever went broke is told at their place, and can practise', async () => {
    await expect(kiosk.seat(4).getByRole('status')).toHaveText('Your Chance Money has run out.');
    await tapAtPlace(kiosk, 4, 'Practise');
    await expect(kiosk.seat(4)).toContainText('Practice $50');
  });

  await test.step('the keyboard carries a chip from its place', async () => {
    const chip = kiosk.button('$5 chip', kiosk.seat(6));
    await chip.press('Enter');
    await expect(kiosk.page.getByRole('application')).toBeFocused();
    for (const key of ['ArrowRight', 'Enter', 'Escape']) await kiosk.page.keyboard.press(key);
    await expectBets(kiosk, { 6: { '17-20': 500 } });
    await expect(chip).toBeFocused();
  });

  await test.step('a chip in the air goes with its owner, not to the next in the seat', async () => {
    await kiosk.touch('touchStart', await pointAtPlace(kiosk, 1, '$5 chip'));
    await kiosk.touch('touchMove', at['23']);
    await expect(kiosk.page.locator('.carried-words')).toContainText('Ada Number 23');
    await kiosk.capture('carrying');
    const leave = { ...(await pointAtPlace(kiosk, 1, 'Leave')), id: 1 };
    await kiosk.touch('touchStart', { ...at['23'], id: 0 }, leave);
    await kiosk.touch('touchEnd', leave);
    await expect(kiosk.seat(1)).toBeHidden();
    await kiosk.request('practise', { seat: 0 });
    await kiosk.touch('touchEnd');
    await tapAtPlace(kiosk, 6, 'Clear');
    await expect(kiosk.seat(1)).toContainText('Practice');
    await expectBets(kiosk, {});
  });
});

test('the controls never pass to another player by themselves', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ben'] });
  const benId = (await kiosk.view()).table.seats[0].playerId;
  await kiosk.arrange(
    ['leave', { seat: 0 }],
    UNLOCK,
    ['issue-tickets', { holders: benId, spares: 0 }],
    ['lock'],
    ['sign-up', { name: 'Ada', pin: '1234', seat: 3 }],
  );
  const [{ code }] = await kiosk.query('SELECT code FROM tickets');
  await kiosk.tap('$5 chip');
  await kiosk.capture('lone-betting');
  const chip = await kiosk.middleOf(kiosk.button('$10 chip'));

  await test.step('not after a scan', async () => {
    await kiosk.scan(code);
    await expect(kiosk.seat(3)).toContainText('Ben $50 Tap your name to bet');
    await kiosk.tapAt(chip);
    await expectBets(kiosk, { 4: { circle: 1500 } });
    await kiosk.capture('newcomer');
  });

  await test.step('nor after Ready', async () => {
    await kiosk.tap('Ready');
    await expect(kiosk.button('Not yet')).toBeVisible();
    await kiosk.tapAt(chip);
    await expectBets(kiosk, { 4: { circle: 2500 } });
  });

  await test.step('the newcomer opens the places, and a name offers History', async () => {
    await kiosk.tap('Ben');
    await tapAtPlace(kiosk, 3, '$1 chip', 'Ben');
    await expectBets(kiosk, { 3: { circle: 100 }, 4: { circle: 2500 } });
    await expect(kiosk.button('History', kiosk.seat(3))).toBeVisible();
    await kiosk.capture('account-tools');
    await tapAtPlace(kiosk, 3, 'Back');
  });

  await test.step('nor after a Leave', async () => {
    const bens = await pointAtPlace(kiosk, 3, '$1 chip');
    const adas = await pointAtPlace(kiosk, 4, 'Undo');
    await tapAtPlace(kiosk, 3, 'Leave');
    await expect(kiosk.seat(3)).toBeHidden();
    await kiosk.tapAt(bens);
    await kiosk.tapAt(adas);
    await expectBets(kiosk, { 4: { circle: 1500 } });
  });
});

test('a place shows its lock and its rounds left, and the header shows who is next @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  const settings = { maxSeats: 3, roundsPerSitting: 2, idleSeconds: 3, stillHereSeconds: 600 };
  await kiosk.openFair({ players: ['Ada', 'Ben', 'Cy'], settings });
  for (const seat of [1, 2, 3])
    await expect(kiosk.button('Not you?', kiosk.seat(seat))).toBeVisible();
  await expect(kiosk.button('$5 chip')).toHaveCount(0);
  await expect(kiosk.button('Table full')).toBeVisible();
  await kiosk.arrange(
    UNLOCK,
    ['change-settings', { changes: { idleSeconds: 600 } }],
    ['lock'],
    ...NAMES.slice(1, 3).map((name) => ['wait-for-seat', { by: 'sign-up', name, pin: PLAYER_PIN }]),
  );
  await expect(kiosk.button('Next:')).toContainText(/Maximilian.* (Grant|G\.) 1 more waiting/);

  await tapAtPlace(kiosk, 1, 'Sign in again');
  await kiosk.typePin(PLAYER_PIN);
  await tapAtPlace(kiosk, 1, '$5 chip');
  await expectBets(kiosk, { 1: { circle: 500 } });
  await tapAtPlace(kiosk, 3, 'Not you?');
  await expect(kiosk.seat(3)).toBeHidden();
  await expect(kiosk.button('Next:')).toContainText('Your seat is ready');
  await expect(kiosk.seat(1)).toContainText('2 rounds left');
  await kiosk.capture('locked-and-waiting');

  await tapAtPlace(kiosk, 2, 'Not you?');
  await expect(kiosk.seat(1)).not.toContainText('rounds left');
});

test('a real spin that lands on 00 is drawn on its own wheel after a change to one zero @dealer @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada', 'Ben'], game: 'roulette' });
  await kiosk.arrange(
    UNLOCK,
    ['run-table', { game: 'roulette', mode: 'wheel' }],
    ['add-chip', { seat: 0, spot: '00', cents: 100 }],
    ['start-round'],
    ['change-settings', { changes: { roulette: { wheel: 'single-zero' } } }],
    ['lock'],
    ['unlock', { role: 'dealer', pin: ORGANISER_PIN }],
  );
  await kiosk.tap('00 green', 'Confirm');
  await expect(kiosk.seat(1)).toContainText('Ada $85');
  await expect(kiosk.page.getByRole('status', { name: 'Winning number' })).toHaveText('00 green');
  await kiosk.capture('wheel-changed');

  await test.step("each player's chip in hand is their own, and Unseat passes it to nobody", async () => {
    const at = await spotsOnScreen(kiosk);
    await kiosk.tap('Ada', '$5 chip', 'Ben');
    await kiosk.tapAt(at['0']);
    await expectBets(kiosk, { 2: { 0: 100 } });
    await kiosk.tap('Unseat');
    await expect(kiosk.seat(2)).toBeHidden();
    await kiosk.tapAt(at['17']);
    await expect(kiosk.page.getByText('Whose chip? Tap a name first.')).toBeVisible();
    await expectBets(kiosk, {});
  });
});
