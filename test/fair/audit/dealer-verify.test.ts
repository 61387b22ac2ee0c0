import { expect, test } from 'vitest';
import { dealersFair, lockBets, quickRound, realSpin } from '../../support/dealer-fair';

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

/** Round 1 is a spin changed twice, 2 a quick round and 3 the screen's. Player 6 is removed. */
function fairWithEveryMend() {
  const fair = dealersFair('wheel');
  const playerId = 4;
  const change = (roundId, ...changes) => fair.do('change-round', { roundId, changes, reason });
  realSpin(fair, [500, 500], '17', '14');
  for (const pocket of ['15', '17']) change(1, { type: 'mark-pocket', pocket });
  fair.do('run-table', { mode: 'quick', game: 'blackjack' });
  quickRound(fair, [500], ['win']);
  change(2, { type: 'mark-hand', seat: 0, mark: 'blackjack' });
  fair.do('run-table', { mode: 'screen', game: 'roulette' });
  fair.stackPocket('1');
  lockBets(fair, [100], '17');
  fair.do('buy-chips', { playerId, cents: 5000 });
  fair.do('correct-entry', { seq: fair.do('find-entries')[0].seq, cents: 2000, reason });
  fair.do('close-chips', { playerId, cents: 500 });
  fair.do('reopen-chips', { playerId });
  fair.do('give-sign-in', { playerId, pin: '1234' });
  const newcomer = { playerId: fair.do('add-player', { name: 'Cy' }).playerId };
  fair.do('seat-player', newcomer);
  fair.asOrganiser('remove-player', newcomer);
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

const decision = (kind, change) => `UPDATE journal SET ${change} WHERE kind = '${kind}'`;
const said = (kind, path, value) =>
  decision(kind, `detail = json_set(detail, '$.${path}', ${value})`);
const cashiersCorrection = (change) => `${entry('cash-in', change)} AND note_id NOT NULL`;
const without = (kind) => `DELETE FROM journal WHERE kind = '${kind}'`;

const TAMPERED_MENDS = [
  [`${entry('correction', 'cents = 17500')} AND round_id = 1`, 'move +$180 but moved +$175'],
  [`${entry('correction', 'cents = 300')} AND round_id = 2`, 'move +$2.50 but moved +$3'],
  ["DELETE FROM transfers WHERE kind = 'correction' AND player_id = 5", 'but moved $0'],
  [without('change'), 'Round 1: player 4 was due +$175 but got −$5'],
  [`${without('change')} AND detail LIKE '%"14"%'`, 'is missing'],
  [`${said('change', 'before.pocket', "'16'")} AND round_id = 1`, 'its changes do not join up'],
  [`${said('change', 'before.pocket', "'17'")} AND round_id = 1`, 'was due +$175 but got −$5'],
  [`UPDATE rounds SET record = json_set(record, '$.pocket', '3') WHERE id = 1`, 'last changed to'],
  [
    "UPDATE rounds SET record = replace(record, 'blackjack', 'win') WHERE id = 2",
    'last changed to',
  ],
  [said('change', 'after.seats[0].playerId', 5), 'or had other players'],
  [
    `UPDATE rounds SET record = json_set(record, '$.seats[0].bets[0].cents', 600) WHERE id = 1`,
    'last changed to',
  ],
  [decision('change', 'detail = NULL'), 'does not say what changed'],
  [`${decision('change', 'round_id = 1')} AND round_id = 2`, 'as if it were another game'],
  [decision('change', "role = 'player'"), '(change) was not made by staff'],
  [
    `INSERT INTO journal (kind, role, round_id, detail, at)
     SELECT 'change', 'dealer', id, json_object('before', json(record), 'after', json(record)), 0
     FROM rounds WHERE id = 3`,
    'Round 3: the screen played it',
  ],
  [cashiersCorrection('cents = 3100'), 'should move +$30 but moved +$31'],
  [cashiersCorrection('to_account = 5, player_id = 5'), 'between other accounts'],
  [cashiersCorrection('note_id = NULL'), 'should move +$30 but moved $0'],
  [without('correct-entry'), "(a cashier's correction) matches no decision"],
  [said('correct-entry', 'cents', 0), 'should move +$50 but moved +$30'],
  [said('correct-entry', 'seq', 1), 'corrects no cashier entry of player 4'],
  [decision('correct-entry', 'player_id = 5'), 'corrects no cashier entry of player 5'],
  [
    `${cashiersCorrection('cents = 4000')}; ${said('correct-entry', 'shortCents."4"', 1000)}`,
    'let $10 go, though the player had money left',
  ],
  [said('close-chips', 'cents', 100), "$1 of player 4's chips, where there were $15"],
  [said('close-chips', 'afterSeq', 2), 'follows no entry'],
  [decision('close-chips', 'player_id = 5'), "follows no entry of player 5's chips"],
  [decision('close-chips', "role = 'player'"), '(close-chips) was not made by staff'],
  [without('close-chips'), "$15 of player 4's chips, where there were $0"],
  [without('removal'), "Player 6's removal"],
  [entry('removal', 'cents = 100'), "Player 6's removal"],
  [entry('removal', 'from_account = 4, player_id = 4'), "Player 4's removal"],
  [without('reopen-chips'), 'is missing'],
  [decision('give-sign-in', "role = 'player'"), '(give-sign-in) was not made by staff'],
];

test('verify passes every kind of entry, and catches each one that is tampered with', () => {
  const fair = fairWithEveryEntry();
  expect(fair.store.value('SELECT count(DISTINCT kind) FROM transfers')).toBe(12);
  expectEachCaught(fair, TAMPERINGS);
});

test('so it does for changed rounds, corrected cashier entries and closed chips', () => {
  expectEachCaught(fairWithEveryMend(), TAMPERED_MENDS);
});

function expectEachCaught(fair, tamperings) {
  const { store } = fair;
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
  for (const [sql, problem] of tamperings) {
    store.database.exec(`BEGIN; ${restore} ${sql}; ${REBALANCE}; COMMIT`);
    expect.soft(fair.problems().join('\n'), sql).toContain(problem);
  }
  store.database.exec(`${restore} ${REBALANCE}`);
  expect(fair.problems()).toEqual([]);
}
