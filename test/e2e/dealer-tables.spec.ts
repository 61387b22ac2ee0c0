import { accessibilityFaults } from '../support/accessibility';
import {
  cutPowerAndUnlock,
  expectBalances,
  expectSoundBooks,
  startDealing,
} from '../support/dealer-kiosk';
import { expect, test } from '../support/kiosk';

const SEVEN = ['Ada', 'Ben', 'Cy', 'Dee', 'Eve', 'Flo', 'Gus'];

test('the screen deals and spins for a dealer @dealer @slow', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada'] });
  await kiosk.tap('Leave');
  await kiosk.page.keyboard.press('Escape');
  await kiosk.unlock('dealer');
  await expect(kiosk.page.getByRole('banner')).toContainText('Dealer mode');
  await kiosk.capture('dealer-picker');
  await kiosk.tap('Guide');
  await expect(kiosk.page.getByRole('dialog')).toContainText('after 10 idle minutes');
  await kiosk.capture('dealer-guide');
  await kiosk.tap('Close', 'The screen deals', 'Tap to sit in seat 1');
  await kiosk.type('d');
  await kiosk.capture('dealer-finder');
  await kiosk.tap('Ada');
  await expectBalances(kiosk, 'Ada $50');
  await kiosk.tap('$5 chip', 'Tap to sit in seat 2');
  await kiosk.type('ben');
  await kiosk.tap('Sign up as new', 'Yes, sign up');
  await kiosk.typeNewPin('4321');
  await expectBalances(kiosk, 'Ada $50', 'Ben $50');
  await kiosk.stackCards('5s Ts 9h 6d 7c 9d Kh');
  await kiosk.tap('$10 chip');
  await kiosk.capture('dealer-betting');
  await kiosk.tap('Deal', 'Double');
  await expect(kiosk.seat(2)).toContainText('Your turn');
  await kiosk.tap('Stand');
  await expectBalances(kiosk, 'Ada $60', 'Ben $40');

  await kiosk.tap('Games', 'The screen spins');
  await kiosk.stackPocket('17');
  await kiosk.tap(kiosk.button('Ada'));
  await kiosk.tapAt(await kiosk.onScreen({ x: 1223, y: 382 }));
  await kiosk.tap('Spin');
  await expectBalances(kiosk, 'Ada $95', 'Ben $40');

  await kiosk.tap('Lock');
  await expect(kiosk.page.getByText('This table is locked')).toBeVisible();
  expect((await kiosk.request('repeat-all')).code).toBe('forbidden');
  await kiosk.unlock('dealer');
  await kiosk.tap('Games', 'Finish dealing');
  await expect(kiosk.button('Touch to play')).toBeVisible();
});

test('real cards, quick: seven seats in ten taps @dealer', async ({ kiosk }) => {
  await startDealing(kiosk, { mode: 'quick', players: SEVEN });
  await kiosk.arrange(...SEVEN.map((_, seat) => ['add-chip', { seat, cents: 1000 }]));
  const resultFor = (name) => kiosk.page.getByRole('group', { name: `Result for ${name}` });
  const mark = (name, words) => kiosk.button(words, resultFor(name));
  const hand = (number, words) =>
    kiosk.button(words, resultFor('Ben').getByRole('group', { name: `Hand ${number}` }));

  await kiosk.tap('Lock bets', mark('Ada', 'Double'), mark('Cy', 'Insure'), mark('Dee', 'Lose'));
  await kiosk.tap(
    mark('Eve', 'Blackjack'),
    mark('Ben', 'Split'),
    hand(2, 'Double'),
    hand(1, 'Lose'),
  );
  await expect(kiosk.button('Confirm')).toBeDisabled();
  await kiosk.capture('quick-marking');
  await kiosk.tap('Dealer bust');
  await expect(kiosk.button('Confirm')).toContainText('Pay $70 · take $10');
  await expect(resultFor('Cy')).toContainText('Win +$5');
  await kiosk.capture('quick-preview');
  expect(await accessibilityFaults(kiosk.page)).toEqual([]);
  await kiosk.tap('Confirm');
  await expectBalances(
    kiosk,
    'Ada $70',
    'Ben $60',
    'Cy $55',
    'Dee $40',
    'Eve $65',
    'Flo $60',
    'Gus $60',
  );
  await kiosk.capture('quick-paid');

  await kiosk.page.evaluate(() => {
    window.tapCount = 0;
    addEventListener('pointerdown', () => window.tapCount++, true);
  });
  const results = ['Win', 'Lose', 'Push', 'Blackjack', 'Lose', 'Win', 'Lose'];
  await kiosk.tap(
    'All again',
    'Lock bets',
    ...SEVEN.map((name, seat) => mark(name, results[seat])),
    'Confirm',
  );
  await expectBalances(
    kiosk,
    'Ada $80',
    'Ben $50',
    'Cy $55',
    'Dee $55',
    'Eve $55',
    'Flo $70',
    'Gus $50',
  );
  expect(await kiosk.page.evaluate(() => window.tapCount)).toBe(10);
  expectSoundBooks(kiosk);
});

test('real cards, guided, with an undo, a power cut and a misdeal @dealer', async ({ kiosk }) => {
  await startDealing(kiosk, { mode: 'guided', players: ['Ada', 'Ben'] });
  const follow = async (...steps) => {
    for (const [prompt, button] of steps) {
      await expect(kiosk.page.getByRole('status', { name: 'Next' })).toContainText(prompt);
      await kiosk.tap(button);
    }
  };
  await kiosk.tap('$5 chip', kiosk.button('Ben'), '$10 chip', 'Lock bets');
  await follow(
    ['Card for Ada', '9'],
    ['Card for Ben', '3'],
    ['Your own card', 'Undo'],
    ['Card for Ben', '6'],
    ['Your own card', 'K'],
  );
  await kiosk.capture('guided-dealing');
  await follow(['Card for Ada', '9'], ['Card for Ben', '5']);
  await cutPowerAndUnlock(kiosk);
  await follow(['Deal yourself a card face down. Then: Peek at', 'No blackjack']);
  await kiosk.capture('guided-choice');
  await follow(
    ['Ask Ada', 'Stand'],
    ['Ask Ben', 'Double'],
    ['Card for Ben', '10'],
    ['Turn over', '4'],
    ['You have 14: you must draw', '5'],
  );
  await expect(kiosk.button('Confirm')).toContainText('Pay $20 · take $5');
  await expectBalances(kiosk, 'Ada $45', 'Ben $30');
  await kiosk.capture('guided-preview');
  await kiosk.tap('Confirm');
  await expectBalances(kiosk, 'Ada $45', 'Ben $70');

  await kiosk.tap('All again', 'Lock bets');
  await expectBalances(kiosk, 'Ada $40', 'Ben $60');
  await kiosk.tap('Call off', 'Misdeal');
  await kiosk.capture('call-off');
  await kiosk.tap('Return bets');
  await expectBalances(kiosk, 'Ada $45', 'Ben $70');
  expectSoundBooks(kiosk);
});

test('a real wheel @dealer @slow', async ({ kiosk }) => {
  await startDealing(kiosk, { mode: 'wheel', game: 'roulette', players: ['Ada', 'Ben'] });
  await kiosk.arrange(['add-chip', { seat: 1, spot: 'red', cents: 500 }]);
  await kiosk.tap(kiosk.button('Ada'));
  // Replies come in order, so after this one the layout knows its spots.
  await kiosk.view();
  await kiosk.tapAt(await kiosk.onScreen({ x: 1223, y: 382 }));
  await expect(kiosk.seat(1)).toContainText('Bet $1');
  const payouts = kiosk.page.getByRole('list', { name: 'Payouts' }).getByRole('listitem');
  await kiosk.tap('Lock bets');
  await expect(kiosk.button('Confirm')).toBeDisabled();
  await kiosk.capture('wheel-locked');
  await kiosk.tap('18 red');
  await expect(payouts).toHaveText(['Ada −$1', 'Ben +$5']);
  await kiosk.tap('17 black');
  await expect(payouts).toHaveText(['Ada +$35', 'Ben −$5']);
  await kiosk.capture('wheel-preview');
  await kiosk.tap('Confirm');
  await expectBalances(kiosk, 'Ada $85', 'Ben $45');
  await kiosk.capture('wheel-paid');
  await kiosk.tap('History', 'Show round 1');
  await expect(kiosk.page.getByRole('dialog').getByRole('group', { name: 'Ada' })).toContainText(
    '+$35',
  );
  await kiosk.capture('replay-roulette');
});
