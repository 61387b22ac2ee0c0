import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { resultsOf } from '../../../main/fair/standings/standings';
import { resultsCsv } from '../../../main/files/results-text';
import { treasurerFile } from '../../../main/jobs/treasurer-file';
import { PhoneHost } from '../../network/phones/phone-host';
import {
  charityFair,
  finalise,
  LARGE,
  problemsAfter,
  SMALL,
  topUp,
} from '../../support/charity-fair';
import { expectRefusal } from '../../support/dealer-fair';
import { adjust, served } from '../../support/desk-fair';

const reason = 'Wrong player';
const board = (fair) =>
  fair.do('leaderboard', { count: 9 }).standings.map((each) => `${each.name} ${each.balanceCents}`);

test("a top-up is noted with its gift, apart from the house's take, and can be undone once", () => {
  const fair = charityFair({ Ada: 50, Ben: 50 });
  const seq = topUp(fair, 'Ada');
  topUp(fair, 'Ben', LARGE, 'card');
  expect(fair.do('charity-books').takings).toEqual({ count: 2, cashCents: 500, cardCents: 1000 });
  expect(fair.do('dashboard')).toMatchObject({ houseCents: 0, houseApartCents: 0 });
  expect(board(fair)).toEqual(['Ben 11000', 'Ada 7500']);

  fair.do('undo-top-up', { seq, reason });
  expectRefusal(fair, 'undo-top-up', { seq, reason }, 'not-now', 'already undone');
  expectRefusal(fair, 'undo-top-up', { seq: 1, reason }, 'not-found', 'not a top-up');
  expect(fair.do('appeal').raisedCents).toBe(1000);
  const history = (boothId) => fair.do('history', { playerId: fair.ids.Ada }, boothId).entries;
  expect(history().map(({ kind, afterCents }) => [kind, afterCents])).toEqual([
    ['top-up-undone', 5000],
    ['top-up', 7500],
    ['grant', 5000],
  ]);
  fair.unlock('dealer', 'booth-1');
  expect(history('booth-1')[1], 'for the first release').toMatchObject({ kind: 'adjustment' });
  expect(fair.problems()).toEqual([]);
});

test('only what is on offer is taken, from those who may play, until closing', () => {
  const fair = charityFair({ Ada: 50, Ben: 50 });
  const input = { playerId: fair.ids.Ada, ...SMALL, paidBy: 'cash' };
  expectRefusal(fair, 'top-up', { ...input, cents: 6000 }, 'invalid', 'no longer on offer');
  fair.do('exclude-player', { playerId: fair.ids.Ben, excluded: true });
  expectRefusal(fair, 'top-up', { ...input, playerId: fair.ids.Ben }, 'forbidden', 'cannot play');
  fair.do('close-fair');
  expectRefusal(fair, 'top-up', input, 'not-now', 'has closed');
});

test('the ranking can leave out top-ups, with what an undoing could not take back', () => {
  const fair = charityFair({ Ada: 50, Ben: 60 }, { rankTopUps: false });
  const seq = topUp(fair, 'Ada', LARGE);
  expect(board(fair)).toEqual(['Ben 6000', 'Ada 5000']);
  expect(parse(resultsCsv(resultsOf(fair.store)), { columns: true })).toMatchObject([
    { Balance: '60.00', 'Top-ups left out': '0.00' },
    { Balance: '50.00', 'Top-ups left out': (LARGE.cents / 100).toFixed(2) },
  ]);
  adjust(fair, 'Ada', -100);
  expect(board(fair)).toEqual(['Ben 6000', 'Ada -5000']);
  expectRefusal(fair, 'undo-top-up', { seq, reason }, 'would-overdraw', '$50 short');
  fair.do('undo-top-up', { seq, reason, takeWhatIsThere: true });
  expect(board(fair)).toEqual(['Ben 6000', 'Ada -5000']);
  expect(fair.do('find-top-ups').topUps[0].undone).toMatchObject({ reason, shortCents: 5000 });
  fair.do('change-settings', { changes: { rankTopUps: true } });
  expect(board(fair)).toEqual(['Ben 6000', 'Ada 0']);
  expect(fair.problems()).toEqual([]);
});

test('a device takes top-ups within its limit, and undoes only its own fresh ones', async () => {
  const host = await PhoneHost.on();
  await host.do('change-settings', { changes: { topUps: [SMALL] } });
  const { playerId } = await host.do('add-player', { name: 'Ada' });
  const input = { playerId, ...SMALL, paidBy: 'cash' };
  const device = await host.device(2 * SMALL.cents);
  const [kiosks, older] = [await host.do('top-up', input), await device.do('top-up', input)];
  host.fair.nowMs += 6 * 60_000;
  const fresh = await device.do('top-up', input);
  expect((await device.try('top-up', input)).code).toBe('limit');
  const { takings, topUps } = await device.do('find-top-ups');
  expect([takings.cashCents, ...topUps.map(({ mayUndo }) => mayUndo)]).toEqual([1000, true, false]);
  for (const { seq } of [kiosks, older])
    expect((await device.try('undo-top-up', { seq, reason })).code).toBe('forbidden');
  await device.do('undo-top-up', { seq: fresh.seq, reason });
  await device.do('top-up', input);
  expect(host.fair.problems()).toEqual([]);
});

test("the treasurer's sheet and workbook add up, and a name stays text", async () => {
  const fair = charityFair({ '=1+1': 50, 'Ben <b>': 50 }, { cause: 'Boats & <i>' });
  topUp(fair, '=1+1');
  topUp(fair, 'Ben <b>', LARGE, 'card');
  fair.do('undo-top-up', { seq: topUp(fair, '=1+1', LARGE), reason });
  finalise(fair);
  const page = await treasurerFile(fair.store, 'pdf');
  expect(page).toContain('2 top-ups: $5 in cash and $10 by card');
  expect(page).not.toMatch(/Ben <b>|<i>|Not final/);
  const { path } = await served(fair, 'save-treasurer', { format: 'xlsx' });
  const [standing, undone] = await readWorkbook(readFileSync(path));
  expect(standing.data.slice(1).map((row) => row.slice(2))).toEqual([
    ['=1+1', 'Kiosk or booth', 'Cash', 5, 25],
    ['Ben <b>', 'Kiosk or booth', 'Card', 10, 60],
  ]);
  expect(undone.data[1].slice(5)).toEqual([10, 60, reason, 0]);
});

test('verify finds a top-up or an undoing that was tampered with', () => {
  const fair = charityFair({ Ada: 50, Ben: 50 });
  fair.do('undo-top-up', { seq: topUp(fair, 'Ada'), reason });
  for (const [sql, finding] of [
    ['DELETE FROM top_ups', '(top-up) has no gift'],
    ["INSERT INTO top_ups VALUES (1, 500, 'cash')", 'entry 1, which is no top-up'],
    ["UPDATE transfers SET from_account = 2 WHERE kind = 'top-up'", 'the wrong accounts'],
    ["UPDATE transfers SET cents = 1 WHERE kind = 'top-up-undone'", 'should move −$25'],
    ["UPDATE journal SET player_id = 5 WHERE kind = 'undo-top-up'", 'no standing top-up'],
    ["DELETE FROM journal WHERE kind = 'undo-top-up'", 'matches no decision'],
  ])
    expect.soft(problemsAfter(fair, sql), sql).toContain(finding);
  expect(fair.problems()).toEqual([]);
});
