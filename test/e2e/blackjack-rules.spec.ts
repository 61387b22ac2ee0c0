import { BLACKJACK_PRESETS } from '../../main/contract/games/blackjack';
import { expect, test } from '../support/kiosk';

async function dealAlone(kiosk, settings, cards) {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada'], settings });
  await kiosk.stackCards(cards);
  await kiosk.tap('$10 chip', 'Ready');
}

test('surrender, with the hint, the chart and exact odds following the rules', async ({
  kiosk,
}) => {
  await dealAlone(
    kiosk,
    { blackjack: BLACKJACK_PRESETS['las-vegas'], coach: 'odds' },
    'Ts Tc 6d 9h',
  );
  await expect(kiosk.button('Hit')).toContainText('avg −$5.35 · bust 61%');
  await expect(kiosk.button('Stand')).toContainText('avg −$5.41');
  await expect(kiosk.button('Surrender')).toContainText('avg −$5');
  await expect(kiosk.button('Split')).toBeDisabled();
  await kiosk.tap('Hint');
  await expect(kiosk.page.locator('.coach')).toContainText(/^Surrender\. \w/);
  await kiosk.capture('hint-and-odds');
  await kiosk.tap('Full chart');
  const lit = kiosk.page.getByRole('row', { name: /^16 / }).getByRole('cell').nth(8);
  await expect(lit).toHaveAttribute('aria-current', 'true');
  await expect(lit).toHaveText('R');
  await kiosk.capture('chart');
  await kiosk.tap('Close', 'How to play');
  await expect(kiosk.page.getByRole('dialog')).toContainText('Get closer to 21 than the dealer');
  await kiosk.capture('first-hand');
  await kiosk.tap('All the rules');
  await expect(kiosk.page.getByRole('dialog')).toContainText('Surrender: give up');
  await expect(kiosk.page.getByRole('dialog')).toContainText('the house gains 0.33%');
  await kiosk.capture('how-to-blackjack');
  await kiosk.tap('Close', 'Surrender');
  await expect(kiosk.cardsAt(1)).toContainText('Gave up −$5');
  await expect(kiosk.seat(1)).toContainText('Ada $45');
});

test('with no hole card, a late dealer blackjack takes only the first bet @slow', async ({
  kiosk,
}) => {
  await dealAlone(
    kiosk,
    { blackjack: BLACKJACK_PRESETS['atlantic-city-no-hole'] },
    '6s Tc 5d 9h Ac',
  );
  await expect(kiosk.button('Double')).toBeEnabled();
  await expect(kiosk.button('Surrender')).toHaveCount(0);
  expect((await kiosk.view()).table.blackjack.dealer).toMatchObject({
    cards: ['Tc'],
    holeIsDown: false,
  });
  await kiosk.capture('no-hole-card');
  await kiosk.tap('Double');
  await expect(kiosk.page.getByRole('group', { name: 'Dealer' })).toContainText('Blackjack');
  await expect(kiosk.cardsAt(1)).toContainText('Lose −$10');
  await expect(kiosk.seat(1)).toContainText('Ada $40');
});

test('face-down cards show only while a finger is on them @slow', async ({ kiosk }) => {
  await dealAlone(kiosk, { blackjack: BLACKJACK_PRESETS.reno }, 'As 7c 7d Th');
  await expect(kiosk.button('Double')).toBeDisabled();
  await expect(kiosk.button('Stand')).toBeEnabled();
  await expect(kiosk.cardsAt(1)).not.toContainText('18');
  const cards = kiosk.button('Hold to look');
  const box = await cards.boundingBox();
  const picture = () =>
    kiosk.page
      .screenshot({ clip: { ...box, height: box.height / 2 } })
      .then((png) => png.toString('base64'));
  const faceDown = await picture();
  await kiosk.capture('face-down');

  await kiosk.touch('touchStart', await kiosk.middleOf(cards));
  await expect(kiosk.cardsAt(1)).toContainText('soft 18');
  await expect.poll(picture).not.toBe(faceDown);
  await kiosk.touch('touchEnd');
  await expect(kiosk.cardsAt(1)).not.toContainText('18');
  await expect.poll(picture).toBe(faceDown);

  await kiosk.tap('Stand');
  await expect(kiosk.cardsAt(1)).toContainText('18 · Win +$10');
});

test('someone broke is offered practice, which judges each choice and leaves the ledger alone @slow', async ({
  kiosk,
}) => {
  await dealAlone(kiosk, { startingCents: 1000 }, 'Ts Tc 7d Th');
  await kiosk.tap('Stand');
  await expect(kiosk.page.getByText('Your Chance Money has run out, Ada.')).toBeVisible();
  await kiosk.capture('broke');
  const ledger = await kiosk.query('SELECT * FROM transfers');

  await kiosk.tap('Practise');
  await expect(kiosk.seat(1)).toContainText('Practice $10');
  await kiosk.stackCards('5s 6c 3d Th 9c 2d 9h');
  await kiosk.tap('$10 chip', 'Ready', 'Hit');
  await expect(kiosk.page.locator('.coach')).toHaveText('Hit was the best play.');
  await expect(kiosk.cardsAt(1)).toContainText('17');
  await kiosk.tap('Hit');
  await expect(kiosk.page.locator('.coach')).toContainText(
    /Hit was a mistake\. Stand was best\. On average, that choice costs \$5\.\d\d/,
  );
  await expect(kiosk.cardsAt(1)).toContainText('19');
  await kiosk.capture('practice');
  await kiosk.tap('Stand');
  await expect(kiosk.seat(1)).toContainText('Practice $20');
  expect(await kiosk.query('SELECT * FROM transfers')).toEqual(ledger);
});
