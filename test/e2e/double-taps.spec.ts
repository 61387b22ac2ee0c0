import { doubleTapper } from '../support/double-tap';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { expectBets, tapAtPlace } from '../support/places';

test('every kind of button, tapped twice, does one thing', async ({ kiosk }) => {
  const { page } = await kiosk.launch();
  await kiosk.openFair();
  const twice = doubleTapper(kiosk);
  const dialog = (name) => page.getByRole('dialog', { name });
  const at = (seat, name) => kiosk.button(name, kiosk.seat(seat));
  const says = (locator, text) => () => expect(locator).toContainText(text);
  const noDialog = () => expect(page.getByRole('dialog')).toBeHidden();

  await test.step('joining', async () => {
    await twice('Touch to play', dialog('Take a seat'));
    await twice("I'm new", dialog('What shall we call you?'));
    await kiosk.type('ada');
    await twice('Next', dialog('Choose a PIN'));
    await kiosk.typePin('123');
    await twice('4', page.getByText('Type the same PIN again.'));
    await kiosk.typePin('123');
    await twice('4', dialog('Choose a game'));
    await twice('Blackjack', noDialog);
    await twice('How to play', dialog('How to play blackjack'));
    await twice('Close', noDialog);
    await twice('Tap to sit in seat 5', dialog('Take a seat'));
    await kiosk.signUp('Ben');
  });

  await test.step('chips and digits are meant to repeat', async () => {
    await expect(kiosk.seat(5)).toContainText('Ben');
    const chip = await kiosk.aimAt(at(4, '$1 chip'));
    for (let count = 0; count < 3; count++) await kiosk.tapAt(chip);
    await expectBets(kiosk, { 4: { circle: 300 } });
  });

  for (const gapMs of [100, 225, 350]) {
    await test.step(`two friends at blackjack, ${gapMs} ms apart`, async () => {
      // Ada has 12 and draws to 14; Ben has 11. The dealer has 19.
      await kiosk.stackCards('Ts 5s 9h 2d 6d Th 2c');
      for (const seat of [4, 5]) await tapAtPlace(kiosk, seat, '$5 chip');
      await twice(at(4, 'Ready'), at(4, 'Not yet'), gapMs);
      await twice(at(5, 'Ready'), says(kiosk.seat(4), 'Your turn'), gapMs);
      await twice('Hit', says(kiosk.cardsAt(4), '14'), gapMs);
      await twice('Stand', says(kiosk.seat(5), 'Your turn'), gapMs);
      await twice('Stand', () => expect(at(5, '$5 chip')).toBeEnabled(), gapMs);
    });
  }

  await test.step('roulette, and leaving', async () => {
    await twice('Change game', dialog('Choose a game'));
    await twice('Roulette', page.getByRole('main', { name: 'roulette table' }));
    await twice('Leaders', dialog('Leaders'));
    await twice('Close', noDialog);
    await twice(at(5, 'Leave'), kiosk.button('Tap to sit in seat 5'));
    await expect(kiosk.seat(4)).toContainText('Ada');
  });

  await test.step('dealer mode', async () => {
    await twice('Staff', dialog('Staff only'));
    await twice('Dealer mode', page.getByText("Type the dealer's"));
    await kiosk.typePin(ORGANISER_PIN.slice(0, 4));
    await kiosk.typePin(ORGANISER_PIN.slice(4));
    await twice('OK', says(page.getByRole('banner'), 'Dealer mode'));
    await kiosk.arrange(
      ['run-table', { mode: 'quick', game: 'blackjack' }],
      ['seat-player', { playerId: 5, seat: 4 }],
      ['add-chip', { seat: 3, cents: 100 }],
      ['add-chip', { seat: 4, cents: 100 }],
    );
    const mark = (words) =>
      kiosk.button(words, page.getByRole('group', { name: 'Result for Ada' }));
    const isOn = (button) => () => expect(button).toHaveAttribute('aria-pressed', 'true');
    await twice('Lock bets', mark('Double'));
    await twice(mark('Double'), isOn(mark('Double')));
    await twice('Dealer bust', isOn(kiosk.button('Dealer bust')));
    await twice('Confirm', () => expect(kiosk.button('All again')).toBeEnabled());
    await twice('All again', () => expectBets(kiosk, { 4: { circle: 100 }, 5: { circle: 100 } }));
    await kiosk.arrange(['run-table', { mode: 'screen', game: 'blackjack' }]);
    await kiosk.stackCards('Ts 5s 9h 2d 6d Th');
    await twice('Deal', says(kiosk.seat(4), 'Your turn'));
    await twice('Stand', says(kiosk.seat(5), 'Your turn'));
    await twice('Stand', kiosk.button('All again'));
  });

  await test.step('the desk', async () => {
    await kiosk.arrange(['unlock', { role: 'organiser', pin: ORGANISER_PIN }]);
    await twice('Pause', kiosk.button('Resume'));
    await twice('Resume', kiosk.button('Pause'));
    await twice('Add 5 min', () =>
      expect.poll(async () => (await kiosk.view()).fair.settings.lengthMinutes).toBe(125),
    );
    await twice('Close the fair', dialog('Close the fair?'));
    await twice('Close it', kiosk.button('Give the prizes'));
    await twice('Give the prizes', kiosk.button('Finalise'));
    await twice('Finalise', dialog('Make the results final?'));
    await twice('Make them final', kiosk.button('Reopen'));
    await twice('Reveal the winners', kiosk.button('Reveal second prize'));
    await twice('Reveal second prize', kiosk.button('Reveal first prize'));
    await twice('Reveal first prize', kiosk.button('Finish'));
    await twice('Finish', noDialog);
    await twice('Lock', kiosk.button('Staff'));
  });
});

test('with motion on, a double Stand spares the next player, and a second Hit is quick @slow', async ({
  kiosk,
}) => {
  await kiosk.launch({ motion: true });
  await kiosk.openFair({ players: ['Ada', 'Ben'] });
  await kiosk.stackCards('2s 5s 9h 3d 6d Th 2c 4c');
  for (const seat of [1, 2]) await tapAtPlace(kiosk, seat, '$5 chip', 'Ready');
  await kiosk.tap('Hit');
  await expect(kiosk.cardsAt(1)).toContainText('7');
  await kiosk.tap('Hit');
  await expect(kiosk.cardsAt(1)).toContainText('11');
  await doubleTapper(kiosk)('Stand', () => expect(kiosk.seat(2)).toContainText('Your turn'), 350);
});
