import { readFileSync } from 'node:fs';
import path from 'node:path';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { ticketFace } from '../../../main/fair/players/tickets';
import { ticketsHtml } from '../../../main/files/sheets/tickets';
import { factsOf } from '../../../main/lesson/debrief';
import { homeworkCsv } from '../../../main/lesson/homework';
import { eraseNames } from '../../../main/storage/erasure';
import { cli } from '../../support/command-line';
import { expectRefusal } from '../../support/dealer-fair';
import { served } from '../../support/desk-fair';
import { cardOf, fairListing, idOf, sitDown } from './listed-fair';

/** At one table, Ada of 7A wins $5 and Bo of 7B loses $10. Then Bo alone loses $5. */
function playedFair() {
  const fair = fairListing(['Ada Lovelace', '7A'], ['Bo Li', '7B']);
  sitDown(fair, idOf(fair, 'ada'), 0);
  sitDown(fair, idOf(fair, 'bo'), 1);
  fair.stackCards('Ts Th 9c Td 7h 9d');
  fair.bet({ 0: 500, 1: 1000 });
  fair.act('stand', 'stand');
  fair.do('leave', { seat: 0 });
  fair.stackCards('Tc 9s 7d 9h');
  fair.bet({ 1: 500 });
  fair.act('stand');
  return fair;
}

test('the desk sets a class, in the spelling that it already has', () => {
  const fair = fairListing(['Ada Lovelace', 'Table 10'], ['Bo Li', 'table 10'], 'Cy Young');
  const playerId = idOf(fair, 'cy');
  fair.do('set-class', { playerId, className: ' Table  2' });
  expect(fair.do('classes')).toEqual([
    { name: 'Table 2', players: 1 },
    { name: 'Table 10', players: 2 },
  ]);
  const narrowed = fair.do('list-players', { className: 'Table 2' });
  expect(narrowed).toMatchObject({ players: [{ playerId }], total: 1 });
  fair.do('set-class', { playerId, className: 'TABLE 10' });
  expect(fair.do('classes')).toEqual([{ name: 'Table 10', players: 3 }]);
  fair.do('set-class', { playerId, className: null });
  expect(cardOf(fair, playerId).className).toBeNull();
  expectRefusal(fair, 'set-class', { playerId, className: ' ' }, 'invalid', 'class name');
});

test('tickets print class by class, or for one, and no class is split that would fit a page', async () => {
  const pupils = Array.from({ length: 16 }, (_, at) => [`Pupil ${at}`, at % 2 ? '9<i>' : '10A']);
  const fair = fairListing('No Class', ...pupils);
  const faces = (order) =>
    fair.do('issue-tickets', order).ticketIds.map((id) => ticketFace(fair.store, id));
  const tickets = faces({ holders: 'roster', spares: 1 });
  const html = await ticketsHtml({ fairName: 'F', rehearsal: false, startingCents: 100, tickets });
  const pages = html.split('<div class="sheet">').slice(1);
  const count = (page, text) => page.split(text).length - 1;
  expect(
    pages.map((page) => ['"ticket"', '9&#60;i', '>10A<'].map((it) => count(page, it))),
  ).toEqual([
    [8, 8, 0],
    [10, 0, 8],
  ]);
  const ofOne = faces({ holders: 'roster', className: '10a' });
  expect(ofOne.map(({ className }) => className)).toEqual(Array(8).fill('10A'));
  expectRefusal(fair, 'issue-tickets', { holders: 'roster', className: '8' }, 'not-found', '10A');
});

test('exports have a last column, and can be narrowed at the desk and on the command line', async () => {
  const fair = playedFair();
  const run = (...options) => cli(['export', '--data', fair.folder.path, ...options]);
  expect(run('--format', 'csv', '--class', '7b').stdout.trim().split('\r\n')).toEqual([
    'Rank,Name,Balance,Rounds,Prize,Tied,Prize undecided,Final,Rehearsal,Fair,Class,Best decisions,Top-ups left out',
    '2,Bo Li,35.00,2,2,no,no,no,no,Test Fair,7B,,',
  ]);
  const unknown = run('--format', 'json', '--class', '8C');
  expect(unknown).toMatchObject({ status: 1, stdout: '' });
  expect(unknown.stderr).toContain('There is no class "8C". This fair has: 7A, 7B.');

  const save = async (format) => (await served(fair, 'export', { format, className: '7A' })).path;
  const json = await save('json');
  expect(path.basename(json)).toBe('Test Fair results 7A.json');
  expect(JSON.parse(readFileSync(json, 'utf8'))).toMatchObject({
    className: '7A',
    standings: [{ name: 'Ada Lovelace', className: '7A' }],
  });
  const ledger = (await readSheet(await save('xlsx'), 'Ledger')).flat();
  expect(ledger).toContain('Ada Lovelace');
  expect(ledger).not.toContain('Bo Li');
});

test("a class's debrief counts only its own money, though it shared a table", () => {
  const fair = playedFair();
  const [all, a, b] = [undefined, '7A', '7B'].map((className) =>
    factsOf(fair.store, true, () => undefined, className),
  );
  const take = (facts) => facts.take.at(-1);
  expect(a.players).toMatchObject([{ name: 'Ada L.', rank: 1 }]);
  expect(take(a)).toMatchObject({ rounds: 1, stakedCents: 500, actualCents: -500 });
  expect(take(b)).toMatchObject({ rounds: 2, stakedCents: 1500, actualCents: 1500 });
  expect(take(a).expectedCents + take(b).expectedCents).toBeCloseTo(take(all).expectedCents);
  expect([...homeworkCsv(fair.store, undefined, '7A')].join('').trim().split('\n')).toHaveLength(2);

  const out = fair.folder.at('debrief.html');
  cli(['report', '--data', fair.folder.path, '--class', '7B', '--out', out]);
  const page = readFileSync(out, 'utf8');
  expect(page).toContain('Only the players of 7B');
  expect(page).toContain('Bo L.');
  expect(page).not.toContain('Ada L.');
});

test('erasing names erases classes, and what told namesakes apart', () => {
  const fair = fairListing(['Quentin Lee', 'Kestrels'], ['Quentin Lee', 'Ospreys']);
  fair.do('set-class', { playerId: idOf(fair, 'lee'), className: 'Merlins' });
  const { file } = fair.store;
  fair.stop();
  expect(readFileSync(file, 'latin1')).toMatch(/Merlins/);
  eraseNames(file);
  expect(readFileSync(file, 'latin1')).not.toMatch(/quentin|kestrels|ospreys|merlins/i);
});
