import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { verifyFair } from '../../main/fair/audit/verify';
import { Store } from '../../main/storage/store';
import { adjust, fairWith, person, restart, served, wait } from '../support/desk-fair';
import { temporaryFolder } from '../support/test-fair';

const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file).isFile());
const names = (fair) => fair.store.all('SELECT name FROM names').map(({ name }) => name);
const kinds = async (fair) => (await served(fair, 'list-backups')).backups.map(({ kind }) => kind);
const currentId = async (fair) => (await served(fair, 'list-fairs'))[0].fairId;

function problemsIn(file) {
  const store = Store.openToRead(file);
  const { problems } = verifyFair(store);
  store.close();
  return problems;
}

test('exports agree to the cent, replace no file, and say why they fail', async () => {
  const fair = fairWith({ 'Zoë Núñez': 97.5, '=1+1': 50.25 });
  const folder = temporaryFolder();
  const theirs = path.join(folder, 'Test Fair results.csv');
  fs.writeFileSync(theirs, 'not ours');
  const save = async (format) => (await served(fair, 'export', { format, folder })).path;
  const csv = parse(fs.readFileSync(await save('csv')), { bom: true, columns: true });
  const json = JSON.parse(fs.readFileSync(await save('json')));
  const workbook = await save('xlsx');
  expect(fs.readFileSync(theirs, 'utf8')).toBe('not ours');
  expect(csv.map((row) => [row.Name, row.Balance])).toEqual([
    ['Zoë Núñez', '97.50'],
    ["'=1+1", '50.25'],
  ]);
  expect(json.standings.map((row) => row.balanceCents)).toEqual([9750, 5025]);
  expect((await readSheet(workbook)).slice(1).map((row) => row.slice(1, 3))).toEqual([
    ['Zoë Núñez', 97.5],
    ['=1+1', 50.25],
  ]);
  expect((await readSheet(workbook, 'Ledger')).slice(3).map((row) => row.slice(2))).toEqual([
    ['grant', 'Bank', '=1+1', 50, null, 'organiser', null],
    ['adjustment', 'House', '=1+1', 0.25, null, 'organiser', 'A test'],
  ]);
  const gone = await fair.serve('export', { format: 'csv', folder: path.join(folder, 'gone') });
  expect(gone.message).toContain('There is no such folder');
});

test('backups come every three minutes, at closing and with the results, stick or no stick', async () => {
  const fair = fairWith({ Ada: 60 });
  const stick = temporaryFolder();
  await wait(fair, 170);
  expect(await kinds(fair)).toEqual([]);
  await wait(fair, 15);
  expect(await kinds(fair)).toEqual(['routine']);
  await served(fair, 'choose-backup-folder', { folder: stick });

  const ours = path.join(stick, 'Chance Fair backups');
  fs.renameSync(ours, `${ours} unplugged`);
  fair.do('close-fair');
  await wait(fair, 1);
  expect((await served(fair, 'list-backups')).warning).toContain('is missing');
  expect(fs.existsSync(ours)).toBe(false);
  fs.renameSync(`${ours} unplugged`, ours);

  // The power goes before the copy can be made.
  fair.do('finalise');
  restart(fair);
  await wait(fair, 1);
  restart(fair);
  await wait(fair, 1);
  expect(await kinds(fair)).toEqual(['final', 'closed', 'routine', 'routine']);
  expect((await served(fair, 'list-backups')).warning).toBeNull();
  const [, copy, csv, xlsx] = filesIn(stick).sort();
  expect(problemsIn(copy)).toEqual([]);
  expect(fs.readFileSync(csv, 'utf8')).toContain('1,Ada,60.00,0,1,no,no,yes');
  expect(xlsx).toMatch(/final results.xlsx$/);
  expect(fair.faults).toEqual([]);
});

test('restoring keeps the replaced file, refuses a bad backup, and works on another computer', async () => {
  const fair = fairWith({ Ada: 60 });
  const stick = temporaryFolder();
  await served(fair, 'choose-backup-folder', { folder: stick });
  const [file] = filesIn(stick);
  fair.do('add-player', { name: 'Ben' });

  const bad = path.join(temporaryFolder(), 'cut.sqlite');
  fs.writeFileSync(bad, fs.readFileSync(file).subarray(0, 9000));
  expect((await fair.serve('restore-backup', { file: bad })).message).toMatch(
    /Nothing was restored.*damaged/,
  );
  expect(names(fair)).toEqual(['Ada', 'Ben']);

  const { keptAt } = await served(fair, 'restore-backup', { file });
  expect(names(fair)).toEqual(['Ada']);
  await served(fair, 'restore-backup', { file: keptAt });
  expect(names(fair)).toEqual(['Ada', 'Ben']);

  const spare = fairWith();
  spare.nowMs += 1000;
  spare.do('close-fair');
  await served(spare, 'new-fair', { name: 'Spare' });
  expect(await served(spare, 'restore-backup', { file })).toEqual({ keptAt: null });
  expect(names(spare)).toEqual(['Ada']);
  expect(await currentId(spare)).toBe(await currentId(fair));
});

test('a rehearsal leaves the real fair as it was, and a new fair keeps only its settings', async () => {
  const fair = fairWith({ Ada: 60 }, { prizeCount: 3 });
  fair.do('extend-fair', { minutes: 15 });
  expect((await fair.serve('start-rehearsal')).message).toContain('Pause or close');
  fair.do('pause-fair');
  const before = fair.dump();
  await served(fair, 'start-rehearsal');
  fair.do('open-fair');
  fair.signUp('Tester');
  restart(fair);
  expect(fair.view().fair.rehearsal).toBe(true);
  await served(fair, 'end-rehearsal');
  expect(fair.dump()).toBe(before);

  await served(fair, 'new-fair', { name: 'Next year' });
  expect(fair.view()).toMatchObject({
    staff: 'organiser',
    fair: { state: 'preparing', rehearsal: false, settings: { prizeCount: 3, lengthMinutes: 120 } },
  });
  expect(names(fair)).toEqual([]);
  expect(await served(fair, 'list-fairs')).toHaveLength(3);
});

test('erasing leaves no byte of a name, id, note or stall, and leaves the books', async () => {
  const fair = fairWith({ Quixotica: 60 });
  const stick = temporaryFolder();
  fair.do('add-roster', { people: [person('Quixote Older', 'quixid-77')] });
  fair.do('rename-player', { playerId: fair.ids.Quixotica + 1, name: 'Quixote Newer' });
  adjust(fair, 'Quixotica', 1, 'A quixotic reason');
  fair.do('pay-stall', { playerId: fair.ids.Quixotica, cents: 100, stall: 'Quixotic darts' });
  await served(fair, 'choose-backup-folder', { folder: stick });
  const { keptAt } = await served(fair, 'restore-backup', { file: filesIn(stick)[0] });
  const damaged = fs.readFileSync(keptAt).fill(7, 0, 5000);
  fs.writeFileSync(keptAt.replace(/1\.sqlite$/, '9.sqlite'), damaged);
  fair.do('close-fair');
  fair.do('finalise');
  await wait(fair, 1);
  const fairId = await currentId(fair);
  expect((await fair.serve('erase-names', { fairId })).message).toContain('still in use');
  await served(fair, 'new-fair', { name: 'Next year' });

  const everything = () => [fair.folder.path, stick].flatMap(filesIn);
  const telling = () =>
    everything().filter((file) => /quix/i.test(fs.readFileSync(file, 'latin1')));
  expect(telling().length).toBeGreaterThanOrEqual(9);
  fs.renameSync(stick, `${stick}-out`);
  const { missed } = await served(fair, 'erase-names', { fairId });
  fs.renameSync(`${stick}-out`, stick);
  expect(missed).toEqual([expect.stringContaining('Plug it in and erase again')]);
  expect(await served(fair, 'erase-names', { fairId })).toEqual({ missed: [] });
  expect(telling()).toEqual([]);
  expect(everything().filter((file) => file.endsWith('.xlsx'))).toEqual([]);
  expect(
    everything()
      .filter((file) => file.endsWith('.sqlite'))
      .flatMap(problemsIn),
  ).toEqual([]);
  const { path: saved } = await served(fair, 'export', { format: 'json', fairId });
  expect(JSON.parse(fs.readFileSync(saved)).standings).toMatchObject([
    { name: 'Player 4', balanceCents: 6000 },
  ]);
});
