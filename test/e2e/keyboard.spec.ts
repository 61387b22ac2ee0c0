import { expect, ORGANISER_PIN, PLAYER_PIN, test } from '../support/kiosk';

/** Tabs to the control and presses it, as someone with no touch and no mouse would. */
async function tabTo(kiosk, target, key = 'Enter') {
  const control = typeof target === 'string' ? kiosk.button(target) : target;
  await expect(control).toBeEnabled();
  for (
    let tabs = 0;
    !(await control.evaluate((element) => element === document.activeElement));
    tabs++
  ) {
    expect(tabs, `tabs without reaching ${target}`).toBeLessThan(70);
    await kiosk.page.keyboard.press('Tab');
  }
  await kiosk.page.keyboard.press(key);
}

test('both games can be played by keyboard alone, with results announced @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  const { keyboard } = kiosk.page;
  const spoken = kiosk.page.getByRole('log');
  for (const prompt of ['Six digits or more.', 'Type the same PIN again.']) {
    await expect(kiosk.page.getByText(prompt)).toBeVisible();
    await keyboard.type(ORGANISER_PIN);
    await keyboard.press('Enter');
  }
  await tabTo(kiosk, 'Open the fair');
  await tabTo(kiosk, 'Touch to play');
  await tabTo(kiosk, "I'm new");
  await expect(kiosk.page.getByRole('textbox')).toBeFocused();
  await keyboard.type('Zoë');
  await keyboard.press('Enter');
  for (const prompt of ['Four digits', 'Type the same PIN again.']) {
    await expect(kiosk.page.getByText(prompt)).toBeVisible();
    await keyboard.type(PLAYER_PIN);
  }
  await tabTo(kiosk, 'Blackjack');

  await kiosk.stackCards('Ts 7c 4d Th 6s');
  await tabTo(kiosk, '$5 chip', 'Space');
  await tabTo(kiosk, 'Ready');
  await expect(spoken).toHaveText(
    'Dealer has 7 of clubs: 7. Zoë has 10 of spades, 4 of diamonds: 14. Your turn.',
  );
  await tabTo(kiosk, 'Hit');
  await expect(spoken).toContainText('6 of spades: 20.');
  await tabTo(kiosk, 'Stand');
  await expect(spoken).toContainText('Win +$5.');

  await tabTo(kiosk, 'Change game');
  await tabTo(kiosk, 'Roulette');
  await tabTo(kiosk, kiosk.page.getByRole('application'), 'ArrowRight');
  await expect(spoken).toContainText('Number 17.');
  await keyboard.press('ArrowRight');
  await expect(spoken).toContainText('Split 17, 20. Pays 17 to 1');
  await keyboard.press('Enter');
  await kiosk.stackPocket('20');
  await tabTo(kiosk, 'Ready');
  await expect(spoken).toHaveText('20 black. Zoë: Win +$17.');
  await expect(kiosk.seat(4)).toContainText('Zoë $72');
});
