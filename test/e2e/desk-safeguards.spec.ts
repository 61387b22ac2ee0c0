import { choose, turnTo } from '../support/desk';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';

const UNLOCK = ['unlock', { role: 'organiser', pin: ORGANISER_PIN }];

test('the desk asks before a change that would surprise, and says why a button is grey @slow', async ({
  kiosk,
}) => {
  const { page } = await kiosk.launch();
  await kiosk.openFair({ settings: { lengthMinutes: 45 } });
  await kiosk.arrange(UNLOCK, ['issue-tickets', { holders: 'nobody', spares: 2 }]);
  const settings = async () => (await kiosk.view()).fair.settings;

  await kiosk.tap('Quit');
  await expect(page.getByRole('dialog', { name: 'Quit while the fair is on?' })).toBeVisible();
  await kiosk.capture('desk-quit');
  await kiosk.tap('Cancel');

  await turnTo(kiosk, 'Settings');
  await choose(kiosk, 'Countdown', 'Off');
  await kiosk.tapGreyed(kiosk.button('No end'));
  await expect(page.getByText('Switch the countdown on first.')).toBeVisible();
  await choose(kiosk, 'Countdown', 'On');
  await expect(kiosk.button('45 min')).toBeVisible();

  await choose(kiosk, 'Starting money', 'More');
  await expect(page.getByRole('dialog')).toContainText('will show the wrong amount');
  expect((await settings()).startingCents).toBe(5000);
  await kiosk.tap('Change it');
  await expect.poll(async () => (await settings()).startingCents).toBe(5500);
});

test('finalising mentions a tie, and a ceremony that is closed early shows no winner @slow', async ({
  kiosk,
}) => {
  const { page } = await kiosk.launch();
  await kiosk.openFair({ players: ['Ada', 'Ben', 'Cyrus'] });
  await kiosk.arrange(UNLOCK, ['close-fair']);
  await turnTo(kiosk, 'Results');
  await kiosk.tap('Finalise');
  await expect(page.getByRole('dialog')).toContainText('3 players are tied');
  await kiosk.capture('desk-finalise-tie');
  await kiosk.tap('Make them final', 'Settle the tie', 'Draw lots', 'Reveal the winners');
  await kiosk.tap('Reveal second prize', 'Close');
  await expect(kiosk.button('Carry on revealing')).toBeVisible();
  await expect(page.locator('#screen')).not.toContainText(/Ada|Ben|Cyrus/);
  await kiosk.capture('desk-ceremony-interrupted');
  await kiosk.tap('Carry on revealing', 'Reveal first prize', 'Finish');
  await expect(page.getByRole('group', { name: 'Standings' })).toContainText('Cyrus');
});

test("the standings narrow to a class, and no room's board is offered without one @slow", async ({
  kiosk,
}) => {
  const { page } = await kiosk.launch();
  await kiosk.openFair({ players: ['Ada', 'Ben'] });
  await kiosk.arrange(UNLOCK, ['set-class', { playerId: 5, className: '7B' }]);
  await expect(page.getByRole('heading', { name: 'The fair is open' })).toBeVisible();
  await expect(page.getByText("Room's board")).toBeHidden();
  await turnTo(kiosk, 'Results');
  await kiosk.tap(/classes/i, '7B');
  await expect(page.getByRole('group', { name: 'Standings' }).getByRole('row')).toHaveText([
    /Rank/,
    /Ben/,
  ]);
  await kiosk.capture('desk-results-class');
});
