import { accessibilityFaults } from '../support/accessibility';
import { expectSoundBooks, startDealing } from '../support/dealer-kiosk';
import { expect, test } from '../support/kiosk';

const SPARE = 'ABCD2345EFGH';

test('the cashier sells and takes back chips, and serves a stall @dealer', async ({ kiosk }) => {
  await startDealing(kiosk, { players: ['Ada'] });
  await kiosk.app.evaluate(
    (_, [data, code]) => {
      const { readFileSync } = process.getBuiltinModule('node:fs');
      const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
      const { file } = JSON.parse(readFileSync(`${data}/current.json`, 'utf8'));
      const database = new DatabaseSync(`${data}/fairs/${file}`);
      database.prepare('INSERT INTO tickets (code) VALUES (?)').run(code);
      database.close();
    },
    [kiosk.data, SPARE],
  );
  const region = (name) => kiosk.page.getByRole('region', { name, exact: true });
  const digit = (key) => kiosk.button(key, kiosk.page.getByRole('group', { name: 'Number pad' }));

  await kiosk.tap('Cashier', 'Find a player', 'Ada', digit('2'), digit('0'));
  const confirm = await kiosk.middleOf(kiosk.button('Confirm'));
  await kiosk.tapAt(confirm);
  await kiosk.tapAt(confirm);
  await expect(region('Chips still out')).toContainText('Ada $20');
  await expect(region('Player')).toContainText('Ada bought $20 of chips, and now has $30.');

  await kiosk.scan(SPARE);
  await expect(kiosk.page.getByRole('dialog')).toContainText('A spare ticket');
  await kiosk.type('bo');
  await kiosk.tap('Sign up as new', 'Yes, sign up', 'Stall payments', 'Choose the stall');
  await kiosk.type('dice');
  await kiosk.tap('Use this name', 'Yes, a new stall', digit('2'), 'Decimal point', digit('5'));
  await expect(region('Amount to move')).toContainText('Bo will have $47.50.');
  await kiosk.capture('cashier-stall');
  await kiosk.tap('Confirm');
  await expect(region("Stalls' takings")).toContainText('Dice +$2.50');
  await kiosk.tap('Find a player', /^Bo /, 'Stall pays player', 'Choose the stall', 'Dice');
  await kiosk.tap(digit('6'), 'Confirm');
  await expect(region("Stalls' takings")).toContainText('Dice −$3.50');

  await kiosk.tap(kiosk.button('Ada', region('Chips still out')), digit('3'), digit('5'));
  await expect(region('Amount to move')).toContainText('$15 more than they had out');
  await kiosk.capture('cashier');
  await kiosk.tap('Confirm');
  await expect(region('Player')).toContainText('now has $65');
  await expect(region('Chips still out')).toContainText('Nobody has chips');
  await kiosk.scan(SPARE);
  await expect(region('Player')).toContainText('Bo $53.50');
  expectSoundBooks(kiosk);
});

test('a dispute is replayed, corrected and voided @dealer @slow', async ({ kiosk }) => {
  const [ada] = await startDealing(kiosk, { mode: 'screen', players: ['Ada', 'Ben'] });
  await kiosk.stackCards('8s Ts 6c 8d 7d Th 3c Tc 9d 9h');
  await kiosk.arrange(
    ...[0, 1].map((seat) => ['add-chip', { seat, cents: 1000 }]),
    ['start-round'],
    ...['split', 'double', 'stand'].map((action) => ['act', { seat: 0, action }]),
    ['act', { seat: 1, action: 'stand' }],
    ...Array(7).fill(['buy-chips', { playerId: ada, cents: 1100 }]),
  );
  const dialog = kiosk.page.getByRole('dialog', { name: 'Ada', exact: true });
  const rows = dialog.getByRole('row');

  await kiosk.tap('Disputes', 'Ada');
  await expect(dialog).toContainText('$3 Rank 2 of 2 · 1 round');
  await kiosk.tap('Older');
  await expect(rows.nth(1)).toContainText(/Blackjack, round 1.*\$50\+\$30\$80/);
  await kiosk.tap('Show round 1');
  await expect(dialog.getByRole('img')).toHaveCount(4);
  await kiosk.capture('replay-end');
  expect(await accessibilityFaults(kiosk.page)).toEqual([]);
  await kiosk.tap('Start', 'Next', 'Next');
  await expect(dialog.getByRole('status')).toHaveText('Ben gets the 10 of spades.');
  await expect(dialog.getByRole('img')).toHaveCount(2);

  await kiosk.tap('Correct result');
  await kiosk.page.keyboard.type('40');
  await kiosk.capture('correct-amount');
  await kiosk.tap('Next', 'Wrong bet taken', /^Correct$/);
  await expect(dialog).toContainText('Round 1: +$40');
  await expect(dialog).toContainText('$13 Rank');

  await kiosk.tap('Void round', 'Misdeal', /^Void$/);
  await expect(kiosk.page.getByText('That takes $40 from Ada, who has $13.')).toBeVisible();
  await kiosk.capture('overdraw');
  await kiosk.tap('Take what is there');
  await expect(dialog).toContainText('Round 1: void');
  await expect(kiosk.button('Void round')).toBeHidden();
  await kiosk.capture('replay-void');

  await kiosk.tap('All entries', 'Newest', 'Adjust balance', '5', 'Next');
  await kiosk.type('ok');
  await kiosk.tap(/^Adjust$/);
  await expect(rows.nth(1)).toContainText(/Balance adjusted Ok · by the dealer\$0\+\$5\$5/);
  await expect(rows.nth(2)).toContainText('$27 could not be taken');
  await kiosk.capture('history-staff');
  await kiosk.tap('Close');
  await expect(kiosk.seat(2)).toContainText('Ben $50');
  expectSoundBooks(kiosk);
});

test('a seated player sees their own history, and cannot correct it @dealer @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada'] });
  await kiosk.stackCards('Ts 9h Kd 9c');
  await kiosk.tap('$5 chip', 'Ready', 'Stand', 'History');
  await expect(kiosk.page.getByRole('dialog')).toContainText('$55 Rank 1 of 1');
  await kiosk.capture('history-own');
  await kiosk.tap('Show round 1');
  await expect(kiosk.page.getByRole('dialog')).toContainText('20 · Win +$5');
  await expect(kiosk.button(/^(Void|Correct|Adjust)/)).toHaveCount(0);
  await kiosk.tap('Good or lucky?');
  await expect(kiosk.button('All entries')).toBeHidden();
  await kiosk.capture('history-luck');
});
