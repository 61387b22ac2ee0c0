import { choose, turnTo } from '../support/desk';
import { expect, ORGANISER_PIN, PLAYER_PIN, test } from '../support/kiosk';
import { twentyAgainstSeventeen } from '../support/stacked-shoe';

const NAMES = ['Ada', 'Ben', 'Cy', 'Dee', 'Eve', 'Fay', 'Gus'];
const organiser = ['unlock', { role: 'organiser', pin: ORGANISER_PIN }];

test('named prizes, an allowance of rounds, and a look at seven who covered the wheel @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  const { page } = kiosk;

  await test.step('first start, with a change of mind', async () => {
    await kiosk.tap('Charity night');
    await expect(kiosk.button('Open the fair')).toContainText('$1,000 each');
    await kiosk.typeNewPin(ORGANISER_PIN);
    await kiosk.capture('contest-first-start');
    await kiosk.tap('Prepare first');
    await turnTo(kiosk, 'Settings');
    await kiosk.tap('Class fair', 'Change it');
    await expect(page.getByRole('group', { name: 'Starting money' })).toContainText('$50');
    await kiosk.capture('contest-kind');
  });

  await test.step('the next thing to do leads to the prizes', async () => {
    await turnTo(kiosk, 'Fair');
    await expect(kiosk.button('Name the prizes')).toBeVisible();
    await kiosk.capture('contest-steps');
    await kiosk.tap('Name the prizes');
    await choose(kiosk, 'First prize', 'Say what it is');
    await kiosk.type('cake');
    await kiosk.tap('Save');
    await choose(kiosk, 'Prize for the best decisions', 'On');
    await kiosk.capture('contest-settings');
    await kiosk.tap('Switch it off');
    const changes = { rankedRounds: 21, prizeCount: 1, fast: true, decisionsPrizeName: 'A book' };
    await kiosk.arrange(['change-settings', { changes }], ['open-fair'], ['lock']);
    await expect(page.getByRole('definition')).toHaveText(['Cake', 'A book']);
    await kiosk.capture('contest-attract');
  });

  await test.step('Hal plays out his allowance, and goes on in practice', async () => {
    await kiosk.request('sign-up', { name: 'Hal', pin: PLAYER_PIN, seat: 3 });
    for (let hand = 0; hand < 20; hand++) {
      await kiosk.stackCards(twentyAgainstSeventeen(hand));
      await kiosk.request('add-chip', { seat: 3, cents: 100 });
      await kiosk.request('ready', { seat: 3 });
      await kiosk.request('act', { seat: 3, action: 'stand' });
    }
    await kiosk.arrange();
    await expect(kiosk.seat(4)).toContainText('Last ranked round');
    await kiosk.capture('contest-last-round');
    await kiosk.stackCards('As 9c Kd 7h');
    await kiosk.tap('$1 chip', 'Ready');
    await expect(page.getByText('You have played all your ranked rounds, Hal.')).toBeVisible();
    await kiosk.capture('contest-all-played');
    await kiosk.tap('Practise');
    await expect(kiosk.seat(4)).toContainText('Practice $50');
  });

  await test.step('the desk says what it saw, and the organiser decides', async () => {
    await kiosk.stackPocket('17');
    const chips = Array.from({ length: 35 }, (_, index) => [
      'add-chip',
      { seat: Math.floor(index / 5), spot: String(index + 1), cents: 500 },
    ]);
    await kiosk.arrange(
      ['leave', { seat: 3 }],
      ['choose-game', { game: 'roulette' }],
      ...NAMES.map((name, seat) => ['sign-up', { name, pin: PLAYER_PIN, seat }]),
      ...chips,
      ...NAMES.map((_, seat) => ['ready', { seat }]),
      organiser,
      ['close-fair'],
    );
    await kiosk.tap('Give the prizes', 'Finalise');
    const look = page.getByRole('region', { name: 'Worth a look' });
    await expect(look).toContainText('Dee $205');
    await expect(look).toContainText('covered 35 of 38 numbers');
    await kiosk.capture('contest-review');
    await kiosk.tap('Not yet');
    await turnTo(kiosk, 'Players');
    await kiosk.tap('Dee', 'Exclude');
    await expect(page.getByRole('dialog', { name: 'Exclude Dee?' })).toBeVisible();
    await kiosk.tap('Exclude');
    await kiosk.tap('Close');
    await turnTo(kiosk, 'Results');
    await kiosk.tap('Finalise');
    await expect(page.getByText('Nothing stands out about the winners.')).toBeVisible();
    await kiosk.tap('Make them final', 'Reveal the winners', 'Reveal the best decisions');
    const decisions = page.getByRole('region', { name: 'Best decisions' });
    await expect(decisions).toContainText('A book Hal 20 of 20 decisions right');
    await kiosk.tap('Reveal first prize');
    await expect(page.getByRole('region', { name: 'First prize' })).toContainText(/Hal.*Cake/);
    await kiosk.capture('contest-ceremony');
  });
});
