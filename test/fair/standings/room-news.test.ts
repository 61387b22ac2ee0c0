import { beforeEach, expect, test } from 'vitest';
import { TestFair } from '../../support/test-fair';

let fair, ada, ben;

beforeEach(() => {
  fair = TestFair.open({ lengthMinutes: 10, freezeMinutes: 9, idleSeconds: 600 });
  [ada, ben] = [fair.signUp('Ada', 0), fair.signUp('Ben', 1)];
  fair.do('choose-game', { game: 'roulette' });
});

const record = () => fair.do('leaderboard', { count: 8, forRoom: true }).biggestWin;
const ranks = () => fair.do('seat-ranks').map(({ own, ahead }) => [own.rank, ahead?.name]);

/** Ada backs 17 and Ben backs black, and 17 comes up. */
function spin(adasCents) {
  fair.do('add-chip', { seat: 0, spot: '17', cents: adasCents });
  fair.do('add-chip', { seat: 1, spot: 'black', cents: 500 });
  fair.stackPocket('17');
  for (const seat of [0, 1]) fair.do('ready', { seat });
}

test('neither the biggest win nor a rank gives a spin away, and a smaller win takes no record', () => {
  spin(200);
  fair.pass(2);
  expect(record()).toBeUndefined();
  expect(ranks().map(([rank]) => rank)).toEqual([1, 1]);
  fair.pass(10);
  expect(record()).toMatchObject({ playerId: ada, name: 'Ada', cents: 7000 });
  expect(ranks()).toEqual([
    [1, undefined],
    [2, 'Ada'],
  ]);
  spin(100);
  expect(record().cents).toBe(7000);
  fair.pass(10);
  expect(record().cents).toBe(7000);
});

test('the record passes on when its holder is excluded, and goes when its round is voided', () => {
  spin(200);
  fair.pass(10);
  expect(record().playerId).toBe(ada);
  fair.asOrganiser('exclude-player', { playerId: ada, excluded: true });
  expect(record()).toMatchObject({ playerId: ben, cents: 500 });
  fair.asOrganiser('void-round', { roundId: 1, reason: 'Cocked ball' });
  expect(record()).toBeUndefined();
});

test('a frozen board tells no record, and ranks stay as they were', () => {
  fair.pass(65);
  fair.asOrganiser('mind-board');
  spin(200);
  fair.pass(10);
  expect(record()).toBeUndefined();
  expect(fair.do('seat-ranks')).toMatchObject(Array(2).fill({ frozen: true, own: { rank: 1 } }));
});

test('a natural that is paid while its round goes on takes the record once the round is over', () => {
  fair.do('choose-game', { game: 'blackjack' });
  fair.stackCards('As Td 7c Ks 6d Th');
  fair.bet({ 0: 2000, 1: 100 });
  fair.pass(10);
  expect(fair.balances()[0]).toBe(8000);
  expect(record()).toBeUndefined();
  fair.act('stand');
  fair.pass(10);
  expect(record()).toMatchObject({ playerId: ada, cents: 3000 });
});
