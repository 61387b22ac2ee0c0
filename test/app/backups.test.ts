import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readFair } from '../../main/app/fairs/past-fairs';
import { backUp, copyBackups } from '../../main/storage/backups/snapshots';
import { surplusOf } from '../../main/storage/backups/thinning';
import { adjust, fairWith, restart, served, wait } from '../support/desk-fair';
import { stickFor } from '../support/stick';
import { ORGANISER_PIN, temporaryFolder, TestFair } from '../support/test-fair';

const MINUTE = 60_000;
const listed = async (fair) => (await served(fair, 'list-backups')).backups;
const valueIn = (file, sql) => readFair(file, (store) => store.value(sql));
const TRANSFERS = 'SELECT count(*) FROM transfers';
const labels = (files) => files.map((file) => path.basename(file).split(/[-.]/)[1]);

function preparedFair() {
  const fair = new TestFair();
  fair.do('set-up', { name: 'Test Fair', pin: ORGANISER_PIN, open: false });
  fair.do('add-player', { name: 'Ada' });
  return fair;
}

test('the second copy is never a minute behind play, and catches up when the stick is back', async () => {
  const fair = fairWith({ Ada: 60 });
  const stick = await stickFor(fair);
  const isLevel = () => valueIn(stick.backups().at(-1), TRANSFERS) === fair.store.value(TRANSFERS);
  adjust(fair, 'Ada', 1);
  expect(isLevel()).toBe(false);
  await wait(fair, 31);
  expect(isLevel()).toBe(true);

  stick.unplug();
  adjust(fair, 'Ada', 1);
  await served(fair, 'back-up');
  adjust(fair, 'Ada', 1);
  await wait(fair, 31);
  stick.plugIn();
  await wait(fair, 31);
  expect(isLevel()).toBe(true);
  expect(labels(stick.backups())).toEqual(['routine', 'routine', 'manual', 'routine']);

  await wait(fair, 31);
  expect(stick.backups()).toHaveLength(4);
  expect(fair.faults).toEqual([]);
});

test('opening waits for a backup of the fair as it was prepared, once', async () => {
  const fair = preparedFair();
  await wait(fair, 1);
  const replies = await Promise.all([fair.serve('open-fair'), fair.serve('open-fair')]);
  expect(replies.map(({ ok }) => ok)).toEqual([true, false]);
  fair.do('pause-fair');
  await served(fair, 'open-fair');
  await wait(fair, 1);
  const backups = await listed(fair);
  expect(backups.map(({ kind }) => kind)).toEqual(['opening']);
  expect(valueIn(backups[0].file, 'SELECT state FROM fair')).toBe('preparing');
});

test('one made by hand or at opening outlasts any number of others, until it is deleted', async () => {
  const fair = preparedFair();
  const stick = await stickFor(fair);
  await wait(fair, 1);
  fair.do('open-fair');
  await wait(fair, 1);
  await served(fair, 'back-up');
  await served(fair, 'back-up');
  const [byHand, earlier] = await listed(fair);
  const place = path.dirname(byHand.file);
  const secondPlace = path.dirname(stick.backups()[0]);
  for (let count = 0; count < 14; count++) {
    for (const label of ['routine', `closed-${count}`]) {
      copyBackups([backUp(fair.store.file, place, label, byHand.at)], secondPlace);
    }
  }
  const kept = (files) => labels(files).filter((label) => !['routine', 'closed'].includes(label));
  const own = () => fs.readdirSync(place).sort();
  for (const files of [own(), stick.backups()]) {
    expect(kept(files)).toEqual(['opening', 'manual', 'manual']);
    expect(files).toHaveLength(3 + 11 + 10);
  }

  expect(await served(fair, 'delete-backup', { file: byHand.file })).toEqual({ remainsIn: null });
  expect([kept(own()), kept(stick.backups())]).toEqual(Array(2).fill(['opening', 'manual']));
  for (const file of [byHand.file, fair.store.file]) {
    expect(await fair.serve('delete-backup', { file })).toMatchObject({ code: 'not-found' });
  }

  stick.unplug();
  expect(await served(fair, 'delete-backup', { file: earlier.file })).toEqual({
    remainsIn: stick.root,
  });
  stick.plugIn();
  const left = (await listed(fair)).find(({ isOnlySecondCopy }) => isOnlySecondCopy);
  await served(fair, 'delete-backup', { file: left.file });
  expect([kept(own()), kept(stick.backups())]).toEqual([['opening'], ['opening']]);
});

test('timed backups thin out with age, and the first of the day stays', () => {
  let backups = [];
  const count = 8 * 120;
  for (let number = 0; number <= count; number++) {
    const file = `${String(number).padStart(6, '0')}-routine.sqlite`;
    backups.unshift({ file, at: (number * MINUTE) / 2 });
    const surplus = surplusOf(backups);
    backups = backups.filter((backup) => !surplus.includes(backup));
  }
  const ages = backups.map(({ at }) => count / 2 - at / MINUTE);
  expect(ages).toEqual([
    ...[0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 10, 15, 20, 25],
    ...[30, 45, 60, 75, 90, 105, 120, 135, 150, 165, 180, 240, 300, 360, 420, 480],
  ]);
});

test('a backup that is ahead of the fair is never thinned, even once the fair has played past it', async () => {
  const fair = fairWith({ Ada: 60 });
  const [place, secondPlace] = [temporaryFolder(), temporaryFolder()];
  const timed = () => {
    const file = backUp(fair.store.file, place, 'routine', 0);
    copyBackups([file], secondPlace);
    return file;
  };
  const first = timed();
  timed();
  adjust(fair, 'Ada', 7);
  timed();
  await served(fair, 'restore-backup', { file: first });
  await wait(fair, 1);
  for (let count = 0; count < 13; count++) {
    adjust(fair, 'Ada', 1);
    timed();
  }
  for (const each of [place, secondPlace]) {
    const numbers = fs.readdirSync(each).map((name) => parseInt(name));
    expect(numbers.sort((a, b) => a - b).slice(0, 3)).toEqual([1, 3, 7]);
  }
});

test('a restore is backed up at once, and a restart is not', async () => {
  const fair = fairWith({ Ada: 60 });
  const stick = await stickFor(fair);
  await served(fair, 'restore-backup', { file: stick.backups()[0] });
  await wait(fair, 1);
  expect(stick.backups()).toHaveLength(2);
  restart(fair);
  await wait(fair, 1);
  expect(stick.backups()).toHaveLength(2);
});

test("backups go on when the desk's notes are damaged, and the organiser is told", async () => {
  const fair = fairWith({ Ada: 60 });
  const stick = await stickFor(fair);
  fs.writeFileSync(fair.folder.at('desk.json'), '{"backupFol');
  restart(fair);
  await wait(fair, 182);
  const { backups, warning } = await served(fair, 'list-backups');
  expect([backups.length, warning]).toEqual([2, expect.stringContaining('desk.json was damaged')]);
  await stickFor(fair, stick.mount);
  expect((await served(fair, 'list-backups')).warning).toBeNull();
});

test('Lock, tapped straight after Open, waits for the backup too', async () => {
  const fair = new TestFair();
  fair.do('set-up', { name: 'Test Fair', pin: ORGANISER_PIN, open: false });
  await Promise.all([fair.serve('open-fair'), fair.serve('lock')]);
  expect(fair.view()).toMatchObject({ staff: null, fair: { state: 'open' } });
});
