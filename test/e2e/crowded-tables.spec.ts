import { anchorOf } from '../../renderer/games/roulette/layout-geometry';
import { expect, PLAYER_PIN, test } from '../support/kiosk';

const NAMES = [
  'Ada',
  'Wolfgang Maximilian von Hohenzollern III',
  '李明',
  'Александра',
  'محمد الفارسي',
  'José Núñez',
  'Priya',
];
const EVERY_SEAT = [0, 1, 2, 3, 4, 5, 6];

const allBet = (cents) => [
  ...EVERY_SEAT.map((seat) => ['add-chip', { seat, cents: cents[seat % cents.length] }]),
  ...EVERY_SEAT.map((seat) => ['ready', { seat }]),
];

/** Pairs of labels, plates or different seats' cards that cover each other or leave the stage. */
function collisions(page) {
  return page.evaluate(() => {
    const stage = document.getElementById('screen').getBoundingClientRect();
    const parts = [
      ...document.querySelectorAll('.tag, .plate, .leave, .tray, .cards, .control-bar > *'),
    ].map((element) => ({
      name: element.ariaLabel ?? element.textContent,
      box: element.getBoundingClientRect(),
      owner: element.closest('[role=group]'),
      isCards: element.matches('.cards'),
      isPlace: element.matches('.place *'),
    }));
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isMeant = (a, b) =>
      a.owner === b.owner && (a.isCards || b.isCards || (a.isPlace && b.isPlace));
    return parts.flatMap((a, index) => [
      ...(a.box.left < stage.left || a.box.right > stage.right || a.box.bottom > stage.bottom
        ? [`${a.name} is clipped`]
        : []),
      ...parts
        .slice(index + 1)
        .filter((b) => overlap(a.box, b.box) && !isMeant(a, b))
        .map((b) => `${a.name} covers ${b.name}`),
    ]);
  });
}

/** Hands that reach above the lower edge of the legends, an arc about a point above the table. */
function handsOnLegends(page) {
  return page.evaluate(() => {
    const stage = document.getElementById('screen').getBoundingClientRect();
    const unit = stage.width / 1920;
    const parts = document.querySelectorAll('[aria-label^="Cards at seat"] > *');
    return [...parts].flatMap((part) => {
      const { left, right, top } = part.getBoundingClientRect();
      const middle = stage.left + stage.width / 2;
      const across = Math.max(0, left - middle, middle - right) / unit;
      const fromPivot = Math.hypot(across, (top - stage.top) / unit + 1100);
      return across < 520 && fromPivot < 1561 ? [part.ariaLabel ?? part.textContent] : [];
    });
  });
}

test('seven seats with four hands each stay apart @slow', async ({ kiosk }) => {
  await kiosk.launch({ size: [1024, 768] });
  await kiosk.openFair({
    players: NAMES,
    settings: { blackjack: { maxSplitHands: 4 }, startingCents: 20_000 },
  });
  const pairs = ['8', '7', '9', '6', '3', '2', '4'];
  const draws = (rank) => `${rank}d ${rank}c Ks 5h Qd Ah Jc`;
  const deal = `${pairs.map((rank) => `${rank}s`).join(' ')} Ac ${pairs.map((rank) => `${rank}h`).join(' ')} 6s`;
  await kiosk.stackCards(`${deal} ${pairs.map(draws).join(' ')}`);
  await kiosk.arrange(
    ...allBet([2500, 1300, 700]),
    ...EVERY_SEAT.map((seat) => ['act', { seat, action: 'insure' }]),
  );
  const actions = ['split', 'split', 'split', 'stand', 'hit', 'stand', 'stand', 'stand'];
  for (let turn = (await kiosk.view()).table.blackjack.turn, step = 0; turn; step++) {
    const { update } = await kiosk.request('act', { seat: turn.seat, action: actions[step] });
    if (update.view.table.blackjack.turn?.seat !== turn.seat) step = -1;
    else if (step === 4 && update.view.table.blackjack.turn.hand === 2) step++;
    turn = update.view.table.blackjack.turn;
  }
  await kiosk.arrange();
  await expect(kiosk.page.locator('.split-tag')).toHaveCount(28);
  await kiosk.capture('four-hands-each');
  expect(await handsOnLegends(kiosk.page)).toEqual([]);
  expect(await collisions(kiosk.page)).toEqual([]);
});

test('a ten-card hand fits between its neighbours @slow', async ({ kiosk }) => {
  await kiosk.launch({ size: [1024, 768] });
  await kiosk.openFair({ players: NAMES });
  await kiosk.stackCards(
    'Ks As 2s Ad 9h Qd 8c 6c Qh Kd 2h Jc 9s 5d 3d 2c 2d Ah 2c Ac 3s Ad As 2h Kc Td 4s 6c',
  );
  const act = (seat, ...actions) => actions.map((action) => ['act', { seat, action }]);
  await kiosk.arrange(
    ...allBet([2500, 1000, 1700]),
    ...act(0, 'stand'),
    ...act(2, ...Array(8).fill('hit'), 'stand'),
    ...act(4, 'stand'),
    ...act(5, 'hit'),
  );
  await kiosk.capture('long-hand');
  await kiosk.tap('Double');
  await expect(kiosk.cardsAt(7)).toContainText('21 · Win +$50');
  await kiosk.capture('long-hand-results');
  expect((await kiosk.view()).table.blackjack.seats[2].hands[0].cards).toHaveLength(10);
  expect(await handsOnLegends(kiosk.page)).toEqual([]);
  expect(await collisions(kiosk.page)).toEqual([]);
});

test('seven players crowd the roulette layout @slow', async ({ kiosk }) => {
  await kiosk.launch({ size: [1024, 768] });
  await kiosk.openFair({ players: NAMES, game: 'roulette' });
  const { result: spots } = await kiosk.request('spots');
  const chips = (seat) => [
    '17',
    'red',
    ...[1, 2, 3, 4, 5, 6].map((step) => spots[(seat * 53 + step * 24) % spots.length].id),
    ['dozen1', '0', 'column2'][seat % 3],
  ];
  await kiosk.arrange(
    ...EVERY_SEAT.flatMap((seat) =>
      chips(seat).map((spot, index) => [
        'add-chip',
        { seat, spot, cents: 100 + (index % 2) * 100 },
      ]),
    ),
  );
  await expect(kiosk.seat(7)).toContainText('Bet $13');
  await kiosk.capture('roulette-crowded');
  expect(await collisions(kiosk.page)).toEqual([]);
  await kiosk.touch(
    'touchStart',
    await kiosk.onScreen(anchorOf(spots.find(({ id }) => id === '25-26-27-28-29-30'))),
  );
  await expect(kiosk.page.locator('.covered')).toHaveCount(6);
  await kiosk.capture('roulette-aiming');
});

test('a leaderboard of 300 shows its top, and says how many more there are @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await kiosk.openFair();
  await kiosk.page.evaluate(
    async ([names, pin]) => {
      const send = (type, input, revision) =>
        window.fair.send({ id: crypto.randomUUID(), type, input, revision });
      for (let number = 0; number < 300; number++) {
        const { update } = await send('sign-up', {
          name: names[number] ?? `Player ${number}`,
          pin,
          seat: 0,
        });
        await send('leave', { seat: 0 }, update.view.table.revision);
      }
    },
    [NAMES, PLAYER_PIN],
  );
  await expect(kiosk.page.getByText('and 292 more')).toBeVisible();
  await kiosk.capture('attract-300');
});

test('five friends in mid-round, as the README shows them @slow', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair();
  const friends = { 1: 'Priya', 2: 'José', 3: 'Ada', 4: 'Maeve', 5: 'Kenji' };
  const bets = { 1: 1000, 2: 1100, 3: 2500, 4: 600, 5: 2000 };
  await kiosk.stackCards('As 8h 6s Qc Ah 6d Kh 8c 5h Jd 7c Ts Ks 3d 9c');
  await kiosk.arrange(
    ...Object.entries(friends).map(([seat, name]) => [
      'sign-up',
      { name, pin: PLAYER_PIN, seat: Number(seat) },
    ]),
    ...Object.entries(bets).map(([seat, cents]) => ['add-chip', { seat: Number(seat), cents }]),
    ...Object.keys(bets).map((seat) => ['ready', { seat: Number(seat) }]),
    ...['split', 'stand', 'double'].map((action) => ['act', { seat: 2, action }]),
  );
  await expect(kiosk.seat(4)).toContainText('Ada $25 Your turn');
  await expect(kiosk.cardsAt(6)).toContainText('soft 18');
  await kiosk.capture('blackjack');
  expect(await handsOnLegends(kiosk.page)).toEqual([]);
  expect(await collisions(kiosk.page)).toEqual([]);
});
