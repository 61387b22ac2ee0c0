import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { adjust, fairWith, restart, served, wait } from '../support/desk-fair';
import { currentId, filesIn, stickFor } from '../support/stick';

const finalFiles = (fair, stick) =>
  [fair.folder.path, stick.mount].flatMap(filesIn).filter((file) => / final results/.test(file));

/** Both files, here and on the stick, and no others, name these winners. */
async function expectWinners(fair, stick, winners, name = 'Test Fair') {
  const files = finalFiles(fair, stick);
  const pair = [`${name} final results.csv`, `${name} final results.xlsx`];
  expect(files.map((file) => path.basename(file))).toEqual([...pair, ...pair]);
  for (const file of files) {
    const rows = file.endsWith('.csv') ? parse(fs.readFileSync(file)) : await readSheet(file);
    const prizes = rows
      .slice(1)
      .filter((row) => row[4])
      .sort((a, b) => a[4] - b[4]);
    expect(prizes.map((row) => [row[1], row[7]])).toEqual(winners.map((each) => [each, 'yes']));
  }
  expect(fair.faults).toEqual([]);
}

async function finalised(dollarsByName) {
  const fair = fairWith(dollarsByName);
  const stick = await stickFor(fair);
  fair.do('close-fair');
  fair.do('finalise');
  await wait(fair, 1);
  return { fair, stick };
}

function letBenWin(fair) {
  fair.do('reopen-results');
  adjust(fair, 'Ben', 30);
  fair.do('finalise');
}

test('nothing is called final until the tie is settled, and reopening takes it away', async () => {
  const { fair, stick } = await finalised({ Ada: 70, Ben: 60, Cy: 60 });
  const status = () => served(fair, 'list-backups');
  expect(finalFiles(fair, stick)).toEqual([]);
  expect(await status()).toMatchObject({ finalCopy: null, backups: [{ kind: 'closed' }, {}] });

  fair.do('settle-tie', { playOffWinners: [fair.ids.Cy] });
  await wait(fair, 1);
  await expectWinners(fair, stick, ['Ada', 'Cy']);
  expect((await status()).backups[0]).not.toHaveProperty('isOutdated');
  restart(fair);
  await wait(fair, 1);
  expect((await status()).finalCopy).toBe(finalFiles(fair, stick)[1]);

  fair.do('reopen-results');
  await wait(fair, 1);
  expect(finalFiles(fair, stick)).toEqual([]);
  expect((await status()).backups[1]).toMatchObject({ kind: 'final', isOutdated: true });
});

test('a new name, and each restore, leave only the truth', async () => {
  const { fair, stick } = await finalised({ Ada: 70, Ben: 60 });
  const [whenOpen, whenFinal] = stick.backups();
  fair.do('reopen-results');
  fair.do('rename-fair', { name: 'Spring Fair' });
  adjust(fair, 'Ben', 30);
  fair.do('finalise');
  await wait(fair, 1);
  await expectWinners(fair, stick, ['Ben', 'Ada'], 'Spring Fair');

  await served(fair, 'restore-backup', { file: whenFinal });
  await wait(fair, 1);
  await expectWinners(fair, stick, ['Ada', 'Ben']);
  await served(fair, 'restore-backup', { file: whenOpen });
  await wait(fair, 1);
  expect(finalFiles(fair, stick)).toEqual([]);
});

test('a stick that comes back is put right, even after a restart and the next fair', async () => {
  const { fair, stick } = await finalised({ Ada: 70, Ben: 60 });
  stick.unplug();
  letBenWin(fair);
  await served(fair, 'new-fair', { name: 'Next year' });
  restart(fair);
  await wait(fair, 1);
  stick.plugIn();
  await wait(fair, 6);
  await expectWinners(fair, stick, ['Ben', 'Ada']);
});

test("the first release's numbered files go, and the organiser's own exports stay", async () => {
  const { fair, stick } = await finalised({ Ada: 70, Ben: 60 });
  const stale = finalFiles(fair, stick).map((file) => [file, fs.readFileSync(file)]);
  fair.do('reopen-results');
  fair.do('rename-fair', { name: 'Grand final' });
  const folder = path.join(stick.root, currentId(fair));
  const theirs = [];
  for (const format of ['csv', 'xlsx'])
    theirs.push((await served(fair, 'export', { format, folder })).path);
  fair.do('rename-fair', { name: 'Test Fair' });
  adjust(fair, 'Ben', 30);
  fair.do('finalise');
  fair.stop();
  for (const [file, bytes] of stale) {
    fs.writeFileSync(file.replace(/results\./, 'results (2).'), bytes);
  }
  restart(fair);
  await wait(fair, 1);
  expect(theirs.map((file) => path.basename(file))).toEqual([
    'Grand final results.csv',
    'Grand final results.xlsx',
  ]);
  for (const file of theirs) fs.rmSync(file);
  await expectWinners(fair, stick, ['Ben', 'Ada']);
});

test('a file that cannot be removed is a warning until it can', async () => {
  const { fair, stick } = await finalised({ Ada: 70, Ben: 60 });
  const stuck = path.join(stick.root, currentId(fair), 'Test Fair final results (2).csv');
  fs.mkdirSync(stuck);
  letBenWin(fair);
  await wait(fair, 1);
  expect((await served(fair, 'list-backups')).warning).toContain(`${stuck} is out of date`);
  fs.rmdirSync(stuck);
  await wait(fair, 6);
  expect((await served(fair, 'list-backups')).warning).toBeNull();
  await expectWinners(fair, stick, ['Ben', 'Ada']);
});
