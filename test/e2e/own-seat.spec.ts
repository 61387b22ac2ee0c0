import { expect, ORGANISER_PIN, PLAYER_PIN, test } from '../support/kiosk';
import { tapAtPlace } from '../support/places';
import { giveTickets } from '../support/scanner';

const dialog = (kiosk, name) => kiosk.page.getByRole('dialog', { name });
const table = async (kiosk) => (await kiosk.view()).table;

/** Behind the screen's back, so the desk is never drawn. */
function asOrganiser(kiosk, type, input) {
  return kiosk.page.evaluate(
    async (requests) => {
      const send = ([type, input]) => window.fair.send({ id: crypto.randomUUID(), type, input });
      const replies = [];
      for (const request of requests) replies.push(await send(request));
      if (!replies[1].ok) throw new Error(replies[1].message);
      return replies[1].result;
    },
    [
      ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
      [type, input],
      ['lock', {}],
    ],
  );
}

async function ticketForDee(kiosk) {
  await asOrganiser(kiosk, 'issue-tickets', { holders: 'nobody', spares: 1 });
  const [{ code }] = await kiosk.query('SELECT code FROM tickets');
  await asOrganiser(kiosk, 'add-player', { name: 'Dee', ticket: code });
  await kiosk.arrange();
  return code;
}

async function changeSettings(kiosk, changes) {
  await asOrganiser(kiosk, 'change-settings', { changes });
  await kiosk.arrange();
}

test('an idle seat locks, opens to its PIN, and can be freed by someone else', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await kiosk.openFair({
    players: ['Ada', 'Ben'],
    settings: { idleSeconds: 3, stillHereSeconds: 600 },
  });
  await expect
    .poll(async () => (await table(kiosk)).seats.filter((seat) => seat?.locked).length)
    .toBe(2);
  await changeSettings(kiosk, { idleSeconds: 600 });
  await kiosk.capture('locked-seats');

  await kiosk.tap('Ada');
  await kiosk.typePin('9999');
  await expect(dialog(kiosk, 'Is that you, Ada?')).toContainText('That PIN is not right');
  await kiosk.capture('unlock');
  await kiosk.typePin(PLAYER_PIN);
  await expect(dialog(kiosk)).toBeHidden();
  await kiosk.tap('Ben', kiosk.button('Not you?', dialog(kiosk)));
  await expect(kiosk.page.getByText('Ben was signed out.')).toBeVisible();
  expect((await table(kiosk)).seats.slice(0, 2)).toMatchObject([{ locked: false }, null]);
});

test('dialogs hold the clocks, and a sign-up outlasts a scan and a round @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada', 'Ben'], settings: { blackjackBetSeconds: 3 } });
  const code = await ticketForDee(kiosk);
  await kiosk.tap('Tap to sit in seat 3', "I'm new");
  await kiosk.type('Cy');
  await kiosk.stackCards('Ts 7c Td Th');
  await kiosk.request('add-chip', { seat: 0, cents: 500 });
  await kiosk.request('ready', { seat: 0 });
  // The clock has 3 s, and this is 4 s of the dialog's 90.
  await expect.poll(async () => (await table(kiosk)).countdowns[0]?.heldMs).toBeLessThan(86_000);

  await kiosk.scan(code);
  await expect(kiosk.page.getByText('Dee is signed in.')).toBeVisible();
  for (const seat of [1, 3]) await kiosk.request('leave', { seat });
  await kiosk.tap('Hint', /chart/i);
  await expect
    .poll(async () => (await table(kiosk)).countdowns)
    .toMatchObject([{ kind: 'turn', heldMs: expect.any(Number) }]);
  await kiosk.tap('Close');
  await kiosk.tap('Stand');
  await expect(kiosk.page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Cy');
  await kiosk.tap('Next');
  await kiosk.typeNewPin(PLAYER_PIN);
  await expect(kiosk.seat(3)).toContainText('Cy');
});

test('a lock that is near shows over a dialog that nobody is touching @slow', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair({ settings: { idleSeconds: 20 } });
  await kiosk.tap('Touch to play');
  await kiosk.signUp('Ada');
  await expect(dialog(kiosk, 'Choose a game')).toBeVisible();
  const warning = kiosk.button("Ada's seat locks in");
  await expect(warning).toBeVisible();
  await kiosk.tap(warning);
  await expect(warning).toBeHidden();
  expect((await table(kiosk)).seats[3]).toMatchObject({ name: 'Ada', locked: false });
});

test('someone whom a dealer signed up is led to their own account, and sets a PIN by ticket @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await kiosk.openFair();
  const code = await ticketForDee(kiosk);
  await kiosk.tap('Touch to play', "I'm new");
  await kiosk.type('Dee');
  await kiosk.tap('Next');
  await expect(kiosk.button('That is me')).toBeVisible();
  await kiosk.capture('name-is-mine');
  await kiosk.tap('That is me', 'Dee');
  await expect(dialog(kiosk, 'Hello, Dee')).toContainText('You have no PIN yet');
  await kiosk.capture('no-pin');
  await kiosk.scan(code);
  await kiosk.tap('Blackjack', 'Set PIN');
  await expect(dialog(kiosk, 'To set a PIN')).toBeVisible();
  await kiosk.capture('set-pin-ticket');
  await kiosk.scan(code);
  await kiosk.typeNewPin(PLAYER_PIN);
  await expect(kiosk.page.getByText('Your PIN is set.')).toBeVisible();
});

test('at a full table a name goes down, another comes off, and the limit on rounds frees a seat @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada'], settings: { maxSeats: 1, roundsPerSitting: 1 } });
  await kiosk.tap('Table full', 'Put my name down');
  await kiosk.signUp('Cy');
  await expect(kiosk.page.getByText('Cy is number 1 on the waiting list.')).toBeVisible();
  await kiosk.arrange([
    'wait-for-seat',
    { by: 'sign-up', name: 'Wilhelmina Featherstonehaugh', pin: PLAYER_PIN },
  ]);
  await kiosk.capture('table-with-waiting-list');

  await kiosk.stackCards('As 9c Kd 7h');
  await kiosk.tap('$10 chip', 'Ready');
  await expect(kiosk.page.getByText('A seat is being kept for Cy')).toBeVisible();
  await kiosk.tap('Touch to play');
  await expect(dialog(kiosk, 'Waiting list')).toBeVisible();
  await kiosk.capture('waiting-list');
  await kiosk.tap(kiosk.button('Take me off').last());
  await kiosk.typePin(PLAYER_PIN);
  await expect(kiosk.page.getByText('Your name is off the waiting list.')).toBeVisible();
  await kiosk.tap('Touch to play', 'Take my seat');
  await kiosk.typePin(PLAYER_PIN);
  await expect(dialog(kiosk, 'Choose a game')).toBeVisible();
  const { seats, waiting } = await table(kiosk);
  expect([seats[3].name, waiting]).toEqual(['Cy', []]);
});

test('a queue scans in without a pause, and a kept seat says whose it is', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair({ settings: { maxSeats: 2, joining: 'tickets' } });
  const codes = ['7YZMQAW2100B', 'YY3456789ZZC', 'QWERTYAZM123'];
  const tickets = [];
  for (const [index, name] of ['Ada', 'Ben', 'Cy'].entries())
    tickets.push([(await asOrganiser(kiosk, 'add-player', { name })).playerId, codes[index]]);
  await giveTickets(kiosk, tickets);
  await expect(kiosk.button('Touch to play')).toBeVisible();
  const names = async () => (await table(kiosk)).seats.flatMap((seat) => seat?.name ?? []).sort();
  await kiosk.scan(codes[0]);
  // The next scan comes while the table is first being drawn.
  await expect.poll(names, { intervals: [10] }).toEqual(['Ada']);
  await kiosk.scan(codes[1]);
  await expect.poll(names).toEqual(['Ada', 'Ben']);
  await kiosk.tap('Blackjack');
  await kiosk.scan(codes[2]);
  await expect(kiosk.button('Next: Cy')).toContainText('Add your name');

  await tapAtPlace(kiosk, 4, 'Leave');
  const kept = kiosk.button('Cy Your seat is ready');
  await expect(kept).toBeVisible();
  await kiosk.capture('kept-seat');
  await kiosk.tap(kept, 'Take my seat', 'Use my ticket');
  await kiosk.type(codes[2]);
  await expect(kiosk.page.getByRole('textbox')).toHaveValue('QWER TYAZ M123');
  await kiosk.page.keyboard.press('Enter');
  await expect.poll(names).toEqual(['Ben', 'Cy']);
});
