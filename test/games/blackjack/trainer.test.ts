import { expect, test } from 'vitest';
import { PLAYER_PIN, TestFair } from '../../support/test-fair';

function practice(settings = {}) {
  const fair = TestFair.open(settings);
  fair.do('practise', { seat: 0 });
  fair.do('train', { on: true });
  return fair;
}

function deal(fair, cards) {
  fair.stackCards(cards);
  fair.bet({ 0: 100 });
}

const departure = async (fair) => (await fair.serve('departure')).result;

test('the count is of the cards seen, and never of the hole card', () => {
  const views = ['Kh', '5h'].map((hole) => {
    const fair = practice();
    deal(fair, `2s 9c 6d ${hole} 3c`);
    const during = fair.table.training;
    fair.act('stand');
    return [during, fair.table.training.count.running];
  });
  expect(views[0][0].count).toEqual({ running: 2, unseenCards: 413, trueCount: 104 / 413 });
  expect(views[0][0]).toEqual(views[1][0]);
  // The dealer stands on 9 and K, and draws the 3 to 9 and 5.
  expect(views.map(([, running]) => running)).toEqual([1, 4]);
});

test('with the low cards gone, 16 stands against a ten, and insurance is worth taking', async () => {
  const fair = practice({ blackjack: { decks: 1 } });
  deal(fair, 'Ts Tc 6d 9h');
  expect(await departure(fair)).toBeNull();
  fair.act('stand');
  for (const cards of ['2s 3s 4s 5s 4h 5h', '2h 3h 4d 5d 4c 5c']) {
    deal(fair, cards);
    fair.act('stand');
  }
  deal(fair, '9s Th 7d 9d');
  expect(await departure(fair)).toMatchObject({ chart: 'hit', best: 'stand' });
  fair.act('stand');
  deal(fair, '8s As 8d 9c');
  // 13 of the 29 unseen cards are tens.
  expect(await departure(fair)).toEqual({
    chart: 'decline',
    best: 'insure',
    gain: expect.closeTo((1.5 * 13) / 29 - 0.5, 9),
  });
});

test('ranked play never has the trainer, nor the shoe that it counted', async () => {
  const fair = practice();
  deal(fair, '2s 9c 6d Kh');
  expect(fair.try('sign-up', { name: 'Ada', pin: PLAYER_PIN }).code).toBe('not-now');
  fair.act('stand');
  fair.signUp('Ada', 1);
  expect(fair.table.training).toBeUndefined();
  expect(fair.try('train', { on: true }).code).toBe('not-now');
  fair.do('leave', { seat: 0 });
  fair.stackCards('5s 9c 6d Kh');
  fair.do('add-chip', { seat: 1, cents: 100 });
  expect(fair.try('ready', { seat: 1 }).update.events).toContainEqual({ type: 'shuffle' });
  expect(await departure(fair)).toBeNull();
});
