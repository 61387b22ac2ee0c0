import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { StaffPins } from '../../main/fair/staff/staff-pins';
import { backupFolderOf } from '../../main/storage/backups/backups';
import { change, lookAfter } from '../support/looked-after';
import { ORGANISER_PIN as pin, TestFair } from '../support/test-fair';

/** A stopped fair of Ada and Ben, with a backup from before Ben came and one from after. */
function playedFair() {
  const fair = TestFair.open();
  const { folder, store } = fair;
  const backups = ['1', '2'].map((name) =>
    path.join(backupFolderOf(folder, store.file), `${name}.sqlite`),
  );
  fs.mkdirSync(path.dirname(backups[0]), { recursive: true });
  ['Ada', 'Ben'].forEach((name, seat) => {
    fair.signUp(name, seat);
    store.run('VACUUM INTO ?', backups[seat]);
  });
  fair.stop();
  return { folder, file: store.file, backups };
}

function scribble(file, from = 8192) {
  const handle = fs.openSync(file, 'r+');
  fs.writeSync(handle, Buffer.alloc(30_000, 'scribble'), 0, 30_000, from);
  fs.closeSync(handle);
}

const setAside = (folder) =>
  fs
    .readdirSync(folder.at('set-aside'))
    .filter((name) => name.endsWith('.sqlite'))
    .map((name) => fs.readFileSync(folder.at('set-aside', name)));

test.each([
  ['emptied', (file) => fs.truncateSync(file, 0)],
  ['truncated', (file) => fs.truncateSync(file, 20_000)],
  ['scribbled on at the start', (file) => scribble(file, 0)],
  ['scribbled on in the middle', (file) => scribble(file)],
  ['given a table that makes no sense', (file) => change(file, "UPDATE tables SET state = '{'")],
  [
    'given settings that make no sense',
    (file) => change(file, `UPDATE fair SET settings = '{"volume":"x"}'`),
  ],
  ['left describing no fair', (file) => change(file, 'DELETE FROM fair')],
])('a file that was %s is kept, and the newest backup takes its place', async (_, harm) => {
  const fair = playedFair();
  harm(fair.file);
  const damaged = fs.readFileSync(fair.file);
  const booth = lookAfter(fair);
  expect(await booth.outage()).toMatchObject({ kind: 'damaged', hasPin: true });
  expect((await booth.ask('recovery-offer', { pin })).result).toMatchObject({ players: 2 });
  await booth.ask('recover', { pin, choice: 'restore' });
  expect(await booth.names()).toEqual(['Ada', 'Ben']);
  expect(setAside(fair.folder).map((kept) => kept.equals(damaged))).toEqual([true]);
});

test('a missing file is restored, passing over a damaged backup', async () => {
  const fair = playedFair();
  fs.rmSync(fair.file);
  scribble(fair.backups[1]);
  const booth = lookAfter(fair);
  expect((await booth.outage()).cause).toContain('is missing');
  await booth.ask('recover', { pin, choice: 'restore' });
  expect(await booth.names()).toEqual(['Ada']);
});

test('a passer-by can do nothing, and guessing slows down', async () => {
  const fair = playedFair();
  scribble(fair.file);
  const booth = lookAfter(fair);
  expect((await booth.ask('set-up', { name: 'Mine', pin: '111111', open: true })).ok).toBe(false);
  const codes = [];
  for (const choice of ['restore', 'new-fair', 'quit', 'quit']) {
    codes.push((await booth.ask('recover', { pin: '111111', choice })).code);
  }
  expect(codes).toEqual(['wrong-pin', 'wrong-pin', 'wrong-pin', 'slow-down']);
  expect(booth.calls).toEqual([]);
  expect(() => fair.folder.lock()).toThrow('is running');
});

test('with no good backup, a new fair starts without offering first start', async () => {
  const fair = playedFair();
  for (const file of [fair.file, ...fair.backups]) scribble(file);
  const booth = lookAfter(fair);
  expect((await booth.ask('recovery-offer', { pin })).result).toBeNull();
  expect((await booth.ask('recover', { pin, choice: 'restore' })).code).toBe('not-found');
  await booth.ask('recover', { pin, choice: 'new-fair' });
  expect(await booth.view()).toMatchObject({ setUp: null, fair: { state: 'preparing' } });
  expect(setAside(fair.folder)).toHaveLength(1);
});

test.each([
  ['damaged', (file) => fs.writeFileSync(file, '\0\0\0')],
  ['missing', (file) => fs.rmSync(file)],
])('with current.json %s, the fair itself is offered', async (_, harm) => {
  const fair = playedFair();
  harm(fair.folder.at('current.json'));
  const booth = lookAfter(fair);
  expect((await booth.ask('recovery-offer', { pin })).result).toMatchObject({ isBackup: false });
  await booth.ask('recover', { pin, choice: 'restore' });
  expect(await booth.names()).toEqual(['Ada', 'Ben']);
});

test.each([
  ['damaged', (file) => fs.writeFileSync(file, '{')],
  ['missing', (file) => fs.rmSync(file)],
])('a %s staff.json comes back from its spare, or else waits for a reset', async (_, harm) => {
  const fair = playedFair();
  lookAfter(fair).close();
  harm(fair.folder.at('staff.json'));
  const mended = lookAfter(fair);
  expect((await mended.ask('unlock', { role: 'organiser', pin })).ok).toBe(true);
  mended.close();

  for (const name of ['staff.json', 'staff-spare.json']) harm(fair.folder.at(name));
  const booth = lookAfter(fair);
  expect(await booth.outage()).toMatchObject({ kind: 'pins', hasPin: false });
  expect((await booth.ask('recover', { pin: '', choice: 'new-fair' })).ok).toBe(false);
  new StaffPins(fair.folder).set('organiser', '135790');
  booth.wait();
  expect(await booth.names()).toEqual(['Ada', 'Ben']);
});

test('a newer format is refused untouched', async () => {
  const fair = playedFair();
  change(fair.file, 'PRAGMA user_version = 99');
  const before = fs.readFileSync(fair.file);
  const booth = lookAfter(fair);
  expect(await booth.outage()).toMatchObject({ kind: 'newer' });
  for (const choice of ['restore', 'new-fair', 'quit']) await booth.ask('recover', { pin, choice });
  expect(booth.calls).toEqual(['quit']);
  expect(fs.readFileSync(fair.file).equals(before)).toBe(true);
});

test('damage that is met during play leads to recovery', async () => {
  const fair = playedFair();
  const booth = lookAfter(fair);
  scribble(fair.file);
  booth.store().run('PRAGMA shrink_memory');
  await booth.ask('leaderboard', { count: 5 }).catch(() => undefined);
  booth.wait();
  expect(await booth.outage()).toMatchObject({ kind: 'damaged' });
  await booth.ask('recover', { pin, choice: 'restore' });
  expect(await booth.names()).toEqual(['Ada', 'Ben']);
});

test.skipIf(process.platform === 'win32')(
  'a file that is deleted during play is written again, with nothing lost',
  async () => {
    const fair = playedFair();
    const booth = lookAfter(fair);
    await booth.ask('sign-up', { name: 'Cy', pin: '1234', seat: 2 });
    fs.rmSync(fair.file);
    booth.wait();
    booth.close();
    expect(await lookAfter(fair).names()).toEqual(['Ada', 'Ben', 'Cy']);
  },
);

test('a scribbled lock file stops nothing', async () => {
  const fair = playedFair();
  scribble(fair.folder.at('lock'), 0);
  expect(await lookAfter(fair).names()).toEqual(['Ada', 'Ben']);
});
