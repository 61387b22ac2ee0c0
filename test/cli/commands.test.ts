import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { DataFolder } from '../../main/storage/data-folder';
import { Store } from '../../main/storage/store';
import { cli } from '../support/command-line';
import { temporaryFolder, TestFair } from '../support/test-fair';

const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const exported = (data) => JSON.parse(cli(['export', '--data', data, '--format', 'json']).stdout);

function demo(players, rounds, seed, data = temporaryFolder()) {
  const run = cli(
    ['demo', '--data', data, '--players', players, '--rounds', rounds, '--seed', seed].map(String),
  );
  return { data, ...run };
}

describe('replay', () => {
  test('settles every written round, and goes on after an impossible one', () => {
    const { stdout, status } = cli(['replay', 'test/cases/rounds.jsonl']);
    const cases = linesOf(readFileSync('test/cases/rounds.jsonl', 'utf8'));
    expect(linesOf(stdout)).toEqual(
      cases.map((round) =>
        round.expect === 'error' ? { error: expect.any(String) } : round.expect,
      ),
    );
    expect(status).toBe(1);
  });

  test('reads standard input as Windows saves it', () => {
    const line = '{"game":"blackjack","rules":"reno","seats":[{"bet":100}],"cards":"As 9c Kd 7h"}';
    expect(cli(['replay', '-'], { input: `\ufeff${line}\r\n\r\n${line}` })).toMatchObject({
      status: 0,
      stdout: '{"net":[150]}\n{"net":[150]}\n',
    });
  });

  test('says why a round is impossible', () => {
    const round = {
      game: 'blackjack',
      rules: {},
      seats: [{ bet: 100, actions: ['stand'] }],
      cards: 'Ts 9c 9d 9h',
    };
    const faults = [
      [{ cards: 'Ts 9c 9d' }, 'the cards run out'],
      [{ cards: 'Ts 9c 9d 9h 2c' }, 'without using 2c'],
      [{ cards: '10s 9c 9d 9h' }, '"10s" is not a card'],
      [{ seats: [{ bet: 100, actions: [] }] }, 'seat 1 must still hit or stand or double'],
      [{ seats: [{ bet: 150, actions: ['stand'] }] }, 'whole dollars'],
      [{ seats: [] }, 'seats must list at least 1'],
      [{ rules: { decks: 0 } }, 'decks must be one of'],
      [{ rules: { jokers: true } }, 'Unknown key "jokers"'],
      [{ game: 'poker' }, 'game must be one of blackjack, roulette'],
    ];
    const input = [
      ...faults.map(([change]) => JSON.stringify({ ...round, ...change })),
      '{oops',
      'null',
    ].join('\n');
    const words = [...faults.map(([, why]) => why), 'not JSON', 'must be an object'];
    expect(linesOf(cli(['replay', '-'], { input }).stdout)).toEqual(
      words.map((why) => ({ error: expect.stringContaining(why) })),
    );
  });
});

describe('demo', () => {
  test('plays every game to the round asked for, repeatably, and verifies', () => {
    const { data, status } = demo(12, 60, 5);
    expect(status).toBe(0);
    expect(cli(['verify', '--data', data])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('settled again: 60.'),
    });
    const store = Store.openToRead(new DataFolder(data).existingFairFile());
    const kinds = store.all("SELECT DISTINCT record ->> 'kind' AS kind FROM rounds ORDER BY 1");
    const houseCents =
      store.value(`SELECT sum(balance_cents) - (SELECT sum(float_cents) FROM stall_games)
      FROM accounts WHERE kind IN ('house', 'stall')`);
    store.close();
    expect(kinds.map(({ kind }) => kind)).toEqual(['blackjack', 'roulette', 'stall']);

    const results = exported(data);
    expect(results.fair).toMatchObject({ final: false, rehearsal: true });
    expect(results.standings.reduce((sum, row) => sum + row.balanceCents, houseCents)).toBe(
      12 * 5000,
    );
    expect(exported(demo(12, 60, 5).data)).toEqual(results);
    expect(exported(demo(12, 60, 6, data).data)).not.toEqual(results);
  });

  test('stops when all are broke', () => {
    const { data, stdout } = demo(2, 1_000_000, 1);
    expect(stdout).toContain('Then all were broke.');
    for (const { balanceCents } of exported(data).standings) expect(balanceCents).toBeLessThan(100);
  });

  test('refuses a running kiosk, and a real fair', () => {
    const fair = TestFair.open();
    expect(demo(1, 1, 1, fair.folder.path)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is running'),
    });
    fair.stop();
    expect(demo(1, 1, 1, fair.folder.path)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('a real fair'),
    });
  });
});

test("export and verify work in mid-hand while the fair runs, and a stake still counts as its owner's", () => {
  const fair = TestFair.open();
  for (const [seat, name] of ['Zoë', '=1+1', 'Cy'].entries()) fair.signUp(name, seat);
  fair.stackCards('As Ts Ts 9c Kd 9d 9d 7h');
  fair.bet({ 0: 100, 1: 2500, 2: 500 });
  const data = fair.folder.path;
  expect(cli(['verify', '--data', data])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('still open: 1.'),
  });
  expect(exported(data)).toMatchObject({
    fair: { name: 'Test Fair', final: false },
    standings: [
      { rank: 1, name: 'Zoë', balanceCents: 5150, rounds: 1, prize: 1, tied: false },
      { rank: 2, name: '=1+1', balanceCents: 5000, rounds: 0, prize: null, tied: true },
      { rank: 2, name: 'Cy', balanceCents: 5000, rounds: 0, prize: null, tied: true },
    ],
  });
  const out = path.join(temporaryFolder(), 'standings.csv');
  expect(cli(['export', '--data', data, '--format', 'csv', '--out', out])).toMatchObject({
    status: 0,
    stdout: '',
  });
  expect(parse(readFileSync(out), { bom: true, columns: true }).map((row) => row.Balance)).toEqual([
    '51.50',
    '50.00',
    '50.00',
  ]);
});

test('a scribbled or truncated file fails verify, with the cause and no stack trace', () => {
  const { data } = demo(5, 30, 1);
  const file = new DataFolder(data).existingFairFile();
  const whole = readFileSync(file);
  for (const damaged of [
    whole.subarray(0, 9000),
    Buffer.from(whole).fill(7, 8192, 40_000),
    Buffer.from('hello'),
  ]) {
    writeFileSync(file, damaged);
    const { status, stderr } = cli(['verify', '--data', data]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('damaged')]);
    expect(stderr).not.toMatch(/\n\s+at /);
  }
});

test.each([
  [['--help'], 0, 'Usage: chance-fair'],
  [['--version'], 0, JSON.parse(readFileSync('package.json', 'utf8')).version],
  [['juggle'], 2, "unknown command 'juggle'"],
  [['--juggle'], 2, "unknown option '--juggle'"],
  [['verify', 'extra'], 2, 'too many arguments'],
  [['export', '--format', 'docx'], 2, 'csv, json'],
  [['demo', '--players', '0', '--rounds', '1'], 2, 'from 1 to 10000'],
  [['verify', '--data', 'no-such-folder'], 1, 'There is no fair in'],
  [['replay', 'no-such-file'], 1, 'no such file'],
])('%j exits with %i', (args, status, words) => {
  const run = cli(args);
  expect([run.status, status === 0 ? run.stdout : run.stderr]).toEqual([
    status,
    expect.stringContaining(words),
  ]);
});
