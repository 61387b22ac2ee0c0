import { expect, test } from 'vitest';
import { expectRefusal } from '../support/dealer-fair';
import { person } from '../support/desk-fair';
import { PLAYER_PIN, TestFair } from '../support/test-fair';

test('the 10,000th player joins, and the next is refused', () => {
  const fair = TestFair.open();
  const people = Array.from({ length: 9999 }, (_, row) => person(`Pupil ${row}`, `S${row}`, row));
  fair.asOrganiser('add-roster', { people });
  fair.signUp('Ada', 0);
  expectRefusal(fair, 'sign-up', { name: 'Ben', pin: PLAYER_PIN }, 'limit', '10,000');
});

test('the millionth round is played to its end, and no bet is taken after it', () => {
  const fair = TestFair.open();
  fair.signUp('Ada', 0);
  fair.store.run("INSERT INTO rule_sets VALUES (1, '{}')");
  fair.store.run("INSERT INTO rounds VALUES (999999, 0, 'home', 'self', 1, '{}', 'void', 0)");
  fair.stackCards('Ts 7c Td Th');
  fair.bet({ 0: 500 });
  fair.act('stand');
  expect(fair.balances()).toEqual([5500]);
  expectRefusal(fair, 'add-chip', { seat: 0, cents: 100 }, 'limit', '1,000,000 rounds');
});
