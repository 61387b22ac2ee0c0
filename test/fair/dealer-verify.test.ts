import { expect, test } from 'vitest';
import { dealersFair, lockBets, quickRound } from '../support/dealer-fair';

const reason = 'A mistake';

/** Ada is account 4, and Ben 5. Round 1 is corrected, 2 voided, 3 cancelled and 4 a real spin. */
function fairWithEveryEntry() {
  const fair = dealersFair('quick');
  const playerId = 4;
  quickRound(fair, [500, 500], ['win', 'lose']);
  fair.do('correct-round', { roundId: 1, playerId, netCents: 750, reason });
  quickRound(fair, [500, 500], ['win', 'lose']);
  fair.do('void-round', { roundId: 2, reason });
  lockBets(fair, [500]);
  fair.do('cancel-round', { reason });
  fair.do('run-table', { mode: 'wheel', game: 'roulette' });
  lockBets(fair, [500], 'red');
  fair.do('mark-pocket', { pocket: '1' });
  fair.do('settle-round');
  fair.do('adjust-balance', { playerId, cents: -300, reason });
  for (const type of ['buy-chips', 'cash-in']) fair.do(type, { playerId, cents: 100 });
  for (const type of ['pay-stall', 'charge-stall'])
    fair.do(type, { playerId, cents: 100, stall: 'Dice' });
  return fair;
}

/** A careful forger also makes the balances agree with the changed entries. */
const REBALANCE = `UPDATE accounts SET balance_cents =
  (SELECT coalesce(sum(cents * ((to_account = id) - (from_account = id))), 0) FROM transfers)`;

const entry = (kind, change) => `UPDATE transfers SET ${change} WHERE kind = '${kind}'`;

const TAMPERINGS = [
  [
    entry('correction', 'cents = 300'),
    'the correction for player 4 should move +$2.50 but moved +$3',
  ],
  [entry('void', 'cents = 400'), 'the void for player 5 should move +$5 but moved +$4'],
  [entry('adjustment', 'cents = 100'), 'the adjustment for player 4 should move −$3 but moved −$1'],
  [entry('adjustment', 'note_id = NULL'), '(adjustment) has no reason'],
  [entry('void', "role = 'player'"), '(void) was not made by staff'],
  [entry('win', "role = 'player'"), '(win) was not made by staff'],
  [entry('cash-in', "role = 'clock'"), '(cash-in) was not made by staff'],
  [entry('cash-in', 'to_account = 5'), '(cash-in) moves money between the wrong accounts'],
  [entry('buy-chips', 'to_account = 2'), '(buy-chips) moves money between the wrong accounts'],
  [entry('to-stall', 'to_account = 5'), '(to-stall) moves money between the wrong accounts'],
  [entry('from-stall', 'from_account = 1'), '(from-stall) moves money between the wrong accounts'],
  [entry('grant', 'from_account = 2'), '(grant) moves money between the wrong accounts'],
  [entry('from-stall', 'round_id = 1'), '(from-stall) names a round'],
  [entry('correction', 'round_id = NULL'), '(correction) names no round'],
  [entry('loss', 'player_id = NULL'), '(loss) names no player'],
  [entry('cash-in', "kind = 'gift'"), '(gift) is of no known kind'],
  ["DELETE FROM journal WHERE kind = 'correct'", '(correction) matches no decision'],
  ["DELETE FROM journal WHERE kind = 'adjust'", '(adjustment) matches no decision'],
  ["DELETE FROM journal WHERE kind = 'void'", 'Round 2: it is void, but nobody voided it'],
  [
    "DELETE FROM journal WHERE kind = 'cancel'",
    'Round 3: its record is impossible: it is unfinished',
  ],
  [
    "INSERT INTO journal (kind, role, round_id, at) VALUES ('void', 'dealer', 2, 0)",
    'Round 2: it was changed after it was voided',
  ],
  [
    `${entry('adjustment', 'cents = 100')};
     UPDATE journal SET detail = '{"cents":-300,"shortCents":{"4":200}}' WHERE kind = 'adjust'`,
    'let $2 go, though the player had money left',
  ],
  ["UPDATE rounds SET status = 'settled' WHERE id = 2", 'Round 2: it was voided, but is settled'],
  [
    "UPDATE rounds SET record = replace(record, 'lose', 'push') WHERE id = 1",
    'player 5 was due $0',
  ],
  ["UPDATE rounds SET record = replace(record, 'lose', 'surrender')", 'have no surrender'],
  [`UPDATE rounds SET record = replace(record, '"1"', '"2"') WHERE id = 4`, 'due −$5 but got +$5'],
  ['UPDATE accounts SET rounds = 3 WHERE id = 4', "Player 4's count of rounds is 3, not 2"],
];

test('verify passes every kind of entry, and catches each one that is tampered with', () => {
  const fair = fairWithEveryEntry();
  const { store } = fair;
  expect(store.value('SELECT count(DISTINCT kind) FROM transfers')).toBe(12);
  expect(fair.problems()).toEqual([]);

  const tables = ['transfers', 'journal', 'rounds', 'accounts'];
  store.database.exec('PRAGMA foreign_keys = OFF');
  for (const { name } of store.all("SELECT name FROM sqlite_schema WHERE type = 'trigger'")) {
    store.database.exec(`DROP TRIGGER ${name}`);
  }
  for (const table of tables)
    store.database.exec(`CREATE TEMP TABLE true_${table} AS SELECT * FROM ${table}`);
  const restore = tables
    .map((table) => `DELETE FROM ${table}; INSERT INTO ${table} SELECT * FROM true_${table};`)
    .join('');
  for (const [sql, problem] of TAMPERINGS) {
    store.database.exec(`BEGIN; ${restore} ${sql}; ${REBALANCE}; COMMIT`);
    expect.soft(fair.problems().join('\n'), sql).toContain(problem);
  }
  store.database.exec(`${restore} ${REBALANCE}`);
  expect(fair.problems()).toEqual([]);
});
