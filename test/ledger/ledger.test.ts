import { expect, test } from 'vitest';
import { HOUSE, post, POTS } from '../../main/ledger/ledger';
import { TestFair } from '../support/test-fair';

function fairWithRound() {
  const fair = TestFair.open();
  const ada = fair.signUp('Ada', 0);
  fair.stackCards('7h 5c 4d Ts 9s Kd');
  fair.bet({ 0: 1000 });
  fair.act('double');
  return { fair, ada };
}

test("stakes pass through the round's own account, which ends at zero", () => {
  const { fair, ada } = fairWithRound();
  const entries = fair.store
    .all('SELECT kind, from_account, to_account, cents FROM transfers')
    .map(Object.values);
  expect(entries).toEqual([
    ['grant', 1, ada, 5000],
    ['stake', ada, POTS, 1000],
    ['stake', ada, POTS, 1000],
    ['return', POTS, ada, 2000],
    ['win', HOUSE, ada, 2000],
  ]);
  expect(fair.store.value('SELECT pot_cents FROM rounds')).toBe(0);
});

test("the file refuses to pay one round out of another's stakes", () => {
  const { fair, ada } = fairWithRound();
  fair.stackCards('7h 5c 4d Ts');
  fair.bet({ 0: 1000 });
  const giveBack = (roundId) => () =>
    fair.store.transaction(() =>
      post(
        fair.store,
        { role: 'dealer', at: 0 },
        { kind: 'return', from: POTS, to: ada, cents: 1000, playerId: ada, roundId },
      ),
    );
  expect(giveBack(1)).toThrow('CHECK constraint');
  expect(giveBack(2)).not.toThrow();
});

test('the file itself refuses an edit, a deletion, an overdraft and a part of a cent', () => {
  const { fair, ada } = fairWithRound();
  const before = fair.dump();
  const take = (cents) => () =>
    fair.store.transaction(() =>
      post(
        fair.store,
        { role: 'dealer', at: 0 },
        { kind: 'adjustment', from: ada, to: HOUSE, cents, playerId: ada },
      ),
    );
  expect(() => fair.store.run('UPDATE transfers SET cents = 1')).toThrow('append-only');
  expect(() => fair.store.run('DELETE FROM transfers')).toThrow('append-only');
  expect(take(7001)).toThrow('CHECK constraint');
  expect(take(-1)).toThrow('CHECK constraint');
  expect(take(0.5)).toThrow('INTEGER');
  expect(fair.dump()).toBe(before);
});

test('a command is durable before it is answered', () => {
  const { store } = fairWithRound().fair;
  expect([store.value('PRAGMA journal_mode'), store.value('PRAGMA synchronous')]).toEqual([
    'wal',
    2,
  ]);
});

test('a command that fails at its last write leaves no part of itself', () => {
  const { fair } = fairWithRound();
  fair.do('add-chip', { seat: 0, cents: 500 });
  fair.store.run(
    "CREATE TEMP TRIGGER sabotage BEFORE UPDATE ON tables BEGIN SELECT RAISE(ABORT, 'no'); END",
  );
  const before = [fair.dump(), fair.table];
  expect(() => fair.try('ready', { seat: 0 })).toThrow('no');
  expect([fair.dump(), fair.table]).toEqual(before);
});

test.each([
  [
    'a balance',
    "UPDATE accounts SET balance_cents = balance_cents + 1 WHERE kind = 'player'",
    'its entries add up to $70',
  ],
  ['a card', "UPDATE rounds SET record = replace(record, 'Kd', '6d')", 'was due −$20 but got +$20'],
  [
    'a choice',
    "UPDATE rounds SET record = replace(record, 'double', 'split')",
    'its record is impossible',
  ],
  [
    'a lost entry',
    'DROP TRIGGER transfers_are_never_deleted; DELETE FROM transfers WHERE seq = 2',
    'Ledger entry 2 is missing',
  ],
  ['a pot', 'UPDATE rounds SET pot_cents = 500', "Round 1's pot holds $5, but its entries"],
  [
    "a player's trail",
    'DROP TRIGGER transfers_are_never_edited; UPDATE transfers SET previous_seq = 1 WHERE seq = 3',
    'Ledger entry 3 does not lead back',
  ],
  [
    'the start of a trail',
    "UPDATE accounts SET last_seq = 4 WHERE kind = 'player'",
    'does not lead to its newest entry',
  ],
  ['a status', "UPDATE rounds SET status = 'open'", 'open, but on no table'],
])('verify finds tampering with %s', (_, sql, words) => {
  const { fair } = fairWithRound();
  expect(fair.problems()).toEqual([]);
  fair.store.database.exec(sql);
  expect(fair.problems().join('\n')).toContain(words);
});
