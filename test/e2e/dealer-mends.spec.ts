import { accessibilityFaults } from '../support/accessibility';
import { expectBalances, expectSoundBooks, startDealing } from '../support/dealer-kiosk';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';

const SEVEN = ['Ada', 'Ben', 'Cy', 'Dee', 'Eve', 'Flo', 'Gustavo Fernández-Grant'];

test('a wrong number, mark and card are mended by saying what happened @dealer', async ({
  kiosk,
}) => {
  await startDealing(kiosk, { mode: 'wheel', game: 'roulette', players: SEVEN });
  const group = (name) => kiosk.page.getByRole('group', { name, exact: true });
  const payouts = kiosk.page.getByRole('list', { name: 'Payouts' }).getByRole('listitem');
  const closeHistory = async (words) => {
    await expect(kiosk.page.getByRole('list', { name: 'Corrections' })).toContainText(words);
    await kiosk.capture('replay-changed');
    await kiosk.tap('Close');
  };
  await kiosk.arrange(
    ['add-chip', { seat: 0, spot: '17', cents: 500 }],
    ['add-chip', { seat: 1, spot: 'red', cents: 500 }],
    ['start-round'],
  );
  await kiosk.tap('14 red', 'Confirm', 'History', 'Show round 1', 'Change the number', '17 black');
  await expect(payouts).toHaveText(['Ada +$175 was −$5', 'Ben −$5 was +$5']);
  await kiosk.capture('change-number');
  expect(await accessibilityFaults(kiosk.page)).toEqual([]);
  await kiosk.tap('Change a bet');
  await kiosk.capture('change-bet');
  await kiosk.tap(kiosk.button('$5 on', group('Bets of Ben')));
  await kiosk.capture('change-bet-amount');
  await kiosk.tap(/Tap to move the chips/);
  const picker = kiosk.page.getByRole('dialog', { name: 'Where did the chips lie?' });
  await kiosk.tap(kiosk.button('2 black', picker));
  await kiosk.capture('change-bet-spot');
  await kiosk.tap(kiosk.button(/^black/i, picker), 'Use this bet');
  await expect(payouts.nth(1)).toHaveText('Ben +$5 no change');
  await kiosk.tap('Undo');
  await expect(payouts.nth(1)).toHaveText('Ben −$5 was +$5');
  await kiosk.tap('Confirm', 'Wrong number tapped', /^Change$/);
  await closeHistory('Changed from 14 to 17 by the dealer');
  await expectBalances(kiosk, 'Ada $225', 'Ben $45');
  await expect(kiosk.page.locator('.recent .pocket')).toHaveText(['17']);
  await kiosk.capture('felt-changed');

  await kiosk.arrange(
    ['run-table', { mode: 'quick', game: 'blackjack' }],
    ...SEVEN.map((_, seat) => ['add-chip', { seat, cents: 500 }]),
    ['start-round'],
    ['mark-dealer', { result: 'blackjack' }],
    ['settle-round'],
  );
  const mark = (name, words) => kiosk.button(words, group(`Result for ${name}`));
  await kiosk.tap('History', 'Show round 2', 'Change the marks', 'Dealer bust');
  await kiosk.tap(mark('Ada', 'Double'), mark('Cy', 'Split'), mark('Ben', 'Lose'));
  await expect(payouts.nth(1)).toHaveText('Ben −$5 no change');
  await kiosk.capture('change-marks');
  await kiosk.tap('Confirm', 'Wrong result tapped', /^Change$/);
  await closeHistory('Changed by the dealer');
  await expectBalances(kiosk, 'Ada $235', 'Ben $40', 'Cy $60', 'Dee $55');

  await kiosk.arrange(
    ['run-table', { mode: 'guided', game: 'blackjack' }],
    ['add-chip', { seat: 0, cents: 500 }],
    ['start-round'],
    ...[...'T74'].map((rank) => ['enter-card', { rank }]),
    ['act', { seat: 0, action: 'hit' }],
    ...[...'KT'].map((rank) => ['enter-card', { rank }]),
    ['settle-round'],
  );
  const really = (words) => kiosk.button(words, group('What it really was'));
  await kiosk.tap('History', 'Show round 3', 'Change the cards');
  await kiosk.tap(kiosk.button('K', group('Cards and calls of Ada')));
  await kiosk.capture('change-cards');
  await kiosk.tap(really('5'));
  await expect(payouts).toHaveText(['Ada ? was −$5']);
  await kiosk.tap(really('Stand'), 'Confirm', 'Wrong card tapped', /^Change$/);
  await expect(kiosk.page.getByRole('dialog')).toContainText('19 · Win +$5');
  await closeHistory('Wrong card tapped');
  await expectBalances(kiosk, 'Ada $240');
  expectSoundBooks(kiosk);
});

test("a cashier's slips are caught or mended, and nothing carries over @dealer @slow", async ({
  kiosk,
}) => {
  const [ada, ben] = await startDealing(kiosk, { players: ['Ada', 'Ben'] });
  await kiosk.arrange(
    ['buy-chips', { playerId: ben, cents: 2000 }],
    ['pay-stall', { playerId: ben, cents: 100, stall: 'Dice' }],
    ['buy-chips', { playerId: ada, cents: 5000 }],
  );
  const region = (name) => kiosk.page.getByRole('region', { name, exact: true });
  const dialog = (name) => kiosk.page.getByRole('dialog', { name });
  const digit = (key, within = kiosk.page) =>
    kiosk.button(key, within.getByRole('group', { name: 'Number pad' }));
  const chipsOut = region('Chips still out');

  await kiosk.tap('Cashier');
  await kiosk.tapGreyed(kiosk.button('Confirm'));
  const notice = await kiosk.page.locator('.notice').boundingBox();
  const heading = await kiosk.page.getByRole('heading', { name: '3. How much' }).boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual(heading.y);
  await kiosk.capture('cashier-notice');

  const entry = kiosk.page.getByRole('row', { name: 'Ada bought $50' });
  await kiosk.tap('Reverse or change', kiosk.button('Mend', entry));
  await kiosk.tap(digit('5', dialog('right amount')));
  await kiosk.capture('cashier-mend');
  await kiosk.tap('Change the amount', 'Wrong amount typed', /^Change$/);
  await expect(entry).toContainText('It was changed to $5 later.');
  await kiosk.capture('cashier-entries');
  await kiosk.tap('Close');
  await expect(chipsOut).toContainText('Ada $5');

  await kiosk.tap(kiosk.button('Ada', chipsOut), digit('5'), digit('0'), 'Confirm');
  await expect(dialog('Really pay $50?')).toContainText('Ada has only $5 of chips out.');
  await kiosk.tap('Cancel', 'Player pays stall', 'Choose the stall');
  await kiosk.page.keyboard.insertText('Dcie');
  await kiosk.tap('Use this name');
  await kiosk.capture('stall-question');
  await kiosk.tap(kiosk.button('Dice', dialog('Open a new stall')), 'Find a player');
  await kiosk.page.keyboard.insertText('Bne');
  await kiosk.tap('Sign up as new', kiosk.button('Ben', dialog('a new player?')));
  await expect(region('Player')).toContainText('Ben $29');
  await expect(kiosk.button('Confirm')).toContainText('Buy chips: $0');
  await kiosk.tap('Stall pays player');
  await expect(kiosk.button('Choose the stall')).toBeVisible();

  await kiosk.tap('Cash in', digit('8'), 'That is all they have');
  await expect(region('Amount to move')).toContainText('The other $12 of chips is closed as lost.');
  await kiosk.capture('cashier-all');
  await kiosk.tap('Confirm');
  await expect(region('Player')).toContainText('Ben cashed in $8, has no chips left, and has $37.');
  await expect(region('Amount to move')).toContainText('Find the player first.');
  await expect(chipsOut).not.toContainText('Ben');
  await kiosk.capture('cashier-receipt');
  expectSoundBooks(kiosk);
});

test("the dealer's controls stay with the player chosen, and nobody stays seated @dealer @slow", async ({
  kiosk,
}) => {
  await startDealing(kiosk, { mode: 'screen', players: ['Ada', 'Ben'] });
  const playerId = 6;
  await kiosk.arrange(
    ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
    ['add-player', { name: 'Cy' }],
    ['issue-tickets', { holders: playerId }],
    ['unlock', { role: 'dealer', pin: ORGANISER_PIN }],
  );
  const [{ code }] = await kiosk.query('SELECT code FROM tickets WHERE player_id = ?', playerId);
  await kiosk.scan(code);
  await expect(kiosk.page.getByText('Cy is seated. Chips go to Ada')).toBeVisible();
  await kiosk.tap('$5 chip');
  await expect(kiosk.button('Bet $5', kiosk.seat(1))).toBeVisible();
  await kiosk.tap('Unseat');
  await expect(kiosk.page.getByText('Tap a name to take their bet.')).toBeVisible();
  await expect(kiosk.button('$5 chip')).toBeHidden();

  await kiosk.tap(kiosk.button('Ben'), 'History', 'Set PIN');
  await kiosk.capture('give-pin');
  await kiosk.typeNewPin('4321');
  await expect(kiosk.button('Set PIN')).toBeHidden();
  await kiosk.arrange(
    ['run-table', { mode: 'self', game: 'blackjack' }],
    ['sign-in', { playerId: 5, pin: '4321' }],
  );
  await kiosk.tap('Finish dealing');
  await expect(kiosk.button('Touch to play')).toBeVisible();
});
