import { expect, test } from 'vitest';
import { callerAt, TestFair } from '../support/test-fair';

function seated() {
  const fair = TestFair.open();
  fair.signUp('Ada', 0);
  return fair;
}

const laidCents = (fair) => fair.table.seats[0].bets[0]?.cents ?? 0;

test('the latest 5,000 requests are known after a restart, and older ones are let go', () => {
  const fair = seated();
  fair.store.database.exec('PRAGMA synchronous = OFF');
  const chips = [];
  for (let count = 0; count < 5300; count++) {
    chips.push(fair.request('add-chip', { seat: 0, cents: 100 }));
    fair.send(chips.at(-1));
    fair.do('clear-bet', { seat: 0 });
  }
  const sendLatest = () => chips.slice(-2500).forEach((chip) => fair.send(chip));
  sendLatest();
  fair.restart();
  sendLatest();
  expect(laidCents(fair)).toBe(0);
  fair.send(chips.at(-2900));
  expect(laidCents(fair)).toBe(100);
});

test('an id is only text, and belongs to its booth', () => {
  const fair = seated();
  const chip = { ...fair.request('add-chip', { seat: 0, cents: 100 }), id: 'a\tb\n"c\ud800' };
  fair.send(chip);
  fair.restart();
  expect(fair.send(chip).ok).toBe(true);
  expect(laidCents(fair)).toBe(100);
  expect(fair.send(chip, callerAt('second')).code).toBe('forbidden');
});

test('a request whose commit failed is done when it is sent again', () => {
  const fair = seated();
  const chip = fair.request('add-chip', { seat: 0, cents: 100 });
  fair.store.run('PRAGMA query_only = ON');
  expect(fair.send(chip).code).toBe('storage');
  expect(laidCents(fair)).toBe(0);
  fair.store.run('PRAGMA query_only = OFF');
  fair.send(chip);
  expect(laidCents(fair)).toBe(100);
});
