import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { verifyFair } from '../../main/fair/audit/verify';
import { listBackups } from '../../main/storage/backups/backups';
import { positionOf } from '../../main/storage/position';
import { FORMAT_VERSION } from '../../main/storage/schema';
import { Store } from '../../main/storage/store';
import { bundle } from '../support/bundle';
import { cli } from '../support/command-line';
import { fairWith, served } from '../support/desk-fair';
import { firstReleaseFolder, lookAfter } from '../support/looked-after';
import { temporaryFolder } from '../support/test-fair';

const FIXTURE = 'test/fixtures/format-1.sqlite';

const booksIn = (store) => ({
  problems: verifyFair(store).problems,
  rows: ['transfers', 'accounts', 'rounds', 'tickets'].map((table) =>
    store.value(`SELECT count(*) FROM ${table}`),
  ),
  balances: store.all('SELECT balance_cents FROM accounts'),
});
const storedBooks = () => Store.reading(firstReleaseFolder().file, booksIn);
const formatOf = (file) => Store.reading(file, (store) => store.format);

test('a migration is backed up first, in the old format, and survives a kill at any point', async () => {
  const victim = await bundle('test/storage/migration-victim.ts', temporaryFolder());
  const old = firstReleaseFolder();
  const before = Store.reading(old.file, positionOf);
  for (const lastWords of ['CREATE TABLE progress', 'PRAGMA user_version =']) {
    const { stdout, stderr } = spawnSync(process.execPath, [victim, old.folder.path, lastWords], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
      encoding: 'utf8',
    });
    expect(stdout + stderr).toBe('');
    expect(fs.statSync(`${old.file}-wal`).size).toBeGreaterThan(0);
    expect(formatOf(old.file)).toBe(1);
  }
  const store = lookAfter(old).store();
  expect([store.format, booksIn(store)]).toEqual([FORMAT_VERSION, storedBooks()]);
  expect(positionOf(store).progress).toBe(before.progress);
  const backups = listBackups(old.folder, old.file).map(({ file }) => file);
  expect(backups.map(formatOf)).toEqual([1]);
  expect(Store.reading(backups[0], booksIn)).toEqual(storedBooks());
}, 90_000);

test('with nowhere to put that backup, the fair waits in its old format', async () => {
  const old = firstReleaseFolder();
  fs.rmSync(old.backups, { recursive: true });
  fs.writeFileSync(old.backups, 'in the way');
  const booth = lookAfter(old);
  expect(await booth.outage()).toMatchObject({ kind: 'disk' });
  expect(formatOf(old.file)).toBe(1);
  fs.rmSync(old.backups);
  booth.wait();
  expect(booth.store().format).toBe(FORMAT_VERSION);
});

test('verify, export and report read a format-1 fair and backup, and change no byte', () => {
  const old = firstReleaseFolder();
  const backup = path.join(old.backups, '000001-routine.sqlite');
  Store.copy(old.file, backup);
  const asFair = firstReleaseFolder();
  fs.copyFileSync(backup, asFair.file);
  const bytes = () =>
    [old.file, backup, asFair.file].map((file) => fs.readFileSync(file, 'latin1'));
  const before = bytes();
  const out = (name) => path.join(temporaryFolder(), name);
  for (const { folder } of [old, asFair]) {
    const run = (...command) => cli([...command, '--data', folder.path]);
    expect(run('verify').stdout).toContain('The books balance.');
    expect(run('export', '--format', 'xlsx', '--out', out('results.xlsx')).status).toBe(0);
    expect(run('report', '--out', out('a.html'), '--homework', out('a.csv')).status).toBe(0);
  }
  expect(bytes().map((text, index) => text === before[index])).toEqual([true, true, true]);
}, 90_000);

test('a format-1 backup restores whole, and stays as it was', async () => {
  const file = path.join(temporaryFolder(), 'backup.sqlite');
  fs.copyFileSync(FIXTURE, file);
  const fair = fairWith();
  fair.do('close-fair');
  fair.nowMs += 1000;
  await served(fair, 'new-fair', { name: 'Spare' });
  expect(await served(fair, 'preview-restore', { file })).toMatchObject({ replacesCurrent: false });
  await served(fair, 'restore-backup', { file });
  expect([fair.store.format, booksIn(fair.store)]).toEqual([FORMAT_VERSION, storedBooks()]);
  expect((await served(fair, 'preview-restore', { file })).undoes).toEqual([]);
  expect(fs.readFileSync(file).equals(fs.readFileSync(FIXTURE))).toBe(true);
});
