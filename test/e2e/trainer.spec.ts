import { expect, test } from '../support/kiosk';

test('practice teaches counting: the count, a play that leaves the chart, and a quiz', async ({
  kiosk,
}) => {
  const { page } = await kiosk.launch();
  await kiosk.openFair({ settings: { blackjack: { decks: 1 } } });
  await kiosk.arrange(['practise', { seat: 3 }]);
  await kiosk.tap('Learn to count', 'Shuffle and start');
  await expect(kiosk.button('Count 0')).toBeVisible();
  await kiosk.stackCards('2s 3s 4s 5s 4h 5h');
  await kiosk.tap('$1 chip', 'Ready', 'Stand');
  await expect(kiosk.button('Count +6')).toBeVisible();
  await kiosk.stackCards('9s Th 7d 9d');
  await kiosk.tap('$1 chip', 'Ready');
  await expect(page.getByText("Stand beats the chart's Hit")).toBeVisible();
  await kiosk.capture('trainer-departure');
  await kiosk.tap('Count +5', 'Quiz me', 'What is the count?', 'More');
  await kiosk.capture('trainer-quiz');
  await kiosk.tap('Check');
  await expect(page.getByText('Not quite. The running count is +5.')).toBeVisible();
});
