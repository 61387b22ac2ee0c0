import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { listBackups } from '../../main/storage/backups/backups';
import { DataFolder } from '../../main/storage/data-folder';
import { comparePositions, positionOf } from '../../main/storage/position';
import { adjust, fairWith, restart, served } from '../support/desk-fair';
import { imageOf, lookAfter, putBack, spin } from '../support/looked-after';
import { ORGANISER_PIN as pin, temporaryFolder } from '../support/test-fair';

async function backUp(fair) {
  await served(fair, 'back-up');
  return listBackups(fair.folder, fair.store.file)[0].file;
}

const undoes = async (fair, file) => (await served(fair, 'preview-restore', { file })).undoes;
const record = (fair) => fair.do('prize-giving').record.map(({ words }) => words);

/** Another computer, whose own fair is at rest. */
async function spareComputer() {
  const spare = fairWith();
  spare.nowMs += 1000;
  spare.do('close-fair');
  await served(spare, 'new-fair', { name: 'Spare' });
  return spare;
}

test('a restore first lists all that it will undo, the gravest first, and changes nothing', async () => {
  const fair = fairWith({ Ada: 90, Ben: 60, Cy: 60 }, { prizeCount: 1 });
  const { Ada, Ben, Cy } = fair.ids;
  fair.do('reissue-ticket', { playerId: Ben });
  const file = await backUp(fair);
  expect(await undoes(fair, file)).toEqual([]);

  fair.stackPocket('0');
  spin(fair, 1);
  fair.do('exclude-player', { playerId: Ada, excluded: true });
  fair.do('reissue-ticket', { playerId: Ben });
  fair.do('reset-player-pin', { playerId: Cy, pin: '9876' });
  fair.do('rename-player', { playerId: Cy, name: 'Cyrus' });
  adjust(fair, 'Ben', 1);
  adjust(fair, 'Cy', 1);
  fair.do('change-settings', { changes: { volume: 0.1 } });
  fair.do('close-fair');
  fair.draws = [0];
  fair.do('settle-tie');
  fair.do('finalise');

  const before = fair.dump();
  const list = await undoes(fair, file);
  expect(list.map(({ words }) => words)).toEqual([
    'A draw is wiped. It was won by: Ben.',
    'The results will no longer be final.',
    'The closing of the fair is undone.',
    'The fair will be open again, and people can play at once.',
    'First place goes back to: Ada.',
    'Excluded players who are let back in: Ada.',
    'Players whose cancelled ticket works again: Ben.',
    'Rounds undone: 1.',
    'Adjustments undone: 2.',
    'Players who will no longer be in the fair: Spinner.',
    'Players whose balance changes: Ben, Cyrus.',
    'Players whose PIN goes back to what it was: Cyrus.',
    'Players whose name goes back to what it was: Cyrus.',
    'Players whose ticket stops working: Ben.',
    'The settings go back to what they were.',
  ]);
  expect(list.filter(({ isGrave }) => isGrave)).toHaveLength(7);
  expect(fair.dump()).toBe(before);
});

test('a list that staff have since made out of date restores nothing', async () => {
  const fair = fairWith({ Ada: 90 });
  const file = await backUp(fair);
  const { decisions } = await served(fair, 'preview-restore', { file });
  fair.do('exclude-player', { playerId: fair.ids.Ada, excluded: true });
  const before = fair.dump();
  expect((await fair.serve('restore-backup', { file, ifUnchangedSince: decisions })).code).toBe(
    'stale',
  );
  expect(fair.dump()).toBe(before);
});

test('restoring again and again cannot hide a draw, and erasing reaches its winners', async () => {
  const fair = fairWith({ Quixote: 60, Quixotica: 60 }, { prizeCount: 1 });
  fair.do('close-fair');
  const file = await backUp(fair);
  for (const winner of [0, 1]) {
    fair.nowMs += 1000;
    fair.draws = [winner];
    fair.do('settle-tie');
    await served(fair, 'restore-backup', { file });
  }
  restart(fair);
  expect(record(fair)).toEqual([
    'A backup was restored. That undid a draw won by Quixotica.',
    'A backup was restored. That undid a draw won by Quixote.',
  ]);
  expect(fair.problems()).toEqual([]);

  const fairId = path.parse(fair.store.file).name;
  await served(fair, 'new-fair', { name: 'Next year' });
  await served(fair, 'erase-names', { fairId });
  await served(fair, 'return-to-fair', { fairId });
  expect(record(fair).join()).not.toMatch(/quix/i);
});

test('on another computer, a later backup on the stick tells what an earlier one undoes', async () => {
  const fair = fairWith({ Ada: 60, Ben: 60 }, { prizeCount: 1 });
  const stick = temporaryFolder();
  fair.do('close-fair');
  await served(fair, 'choose-backup-folder', { folder: stick });
  const place = path.join(stick, 'Chance Fair backups', path.parse(fair.store.file).name);
  const file = path.join(
    place,
    fs.readdirSync(place).find((name) => name.endsWith('.sqlite')),
  );
  fair.draws = [1];
  fair.do('settle-tie');
  await backUp(fair);

  const spare = await spareComputer();
  expect(await served(spare, 'preview-restore', { file })).toMatchObject({
    replacesCurrent: false,
    undoes: [{ words: 'A draw is wiped. It was won by: Ben.' }],
  });
  await served(spare, 'restore-backup', { file });
  expect(record(spare)).toEqual(['A backup was restored. That undid a draw won by Ben.']);
  const [old, restored] = [positionOf(fair.store), positionOf(spare.store)];
  expect(comparePositions(restored, old)).toBe('newer-generation');
  expect(comparePositions(old, restored)).toBe('older-generation');
});

test('each restore is a newer generation, even with the clock set back, and is no alarm', async () => {
  const fair = fairWith({ Ada: 60 });
  const file = await backUp(fair);
  for (let time = 0; time < 2; time++) {
    spin(fair, 2);
    await backUp(fair);
    const before = positionOf(fair.store);
    fair.nowMs -= 3_600_000;
    await served(fair, 'restore-backup', { file });
    restart(fair);
    expect(comparePositions(positionOf(fair.store), before)).toBe('newer-generation');
  }
});

test('a move starts a generation, which counts only if the copy had everything', () => {
  const fair = fairWith();
  spin(fair, 1);
  const stale = imageOf(fair.folder);
  spin(fair, 1);
  const whole = imageOf(fair.folder);
  fair.pass(10);
  const seen = positionOf(fair.store);
  const startedElsewhere = (image) => {
    const folder = new DataFolder(temporaryFolder());
    putBack(folder, image);
    lookAfter({ folder }).close();
    return positionOf(lookAfter({ folder }).store());
  };
  const moved = startedElsewhere(whole);
  expect(moved.moves).toHaveLength(1);
  expect(comparePositions(moved, seen)).toBe('newer-generation');
  expect(comparePositions(startedElsewhere(stale), seen)).toBe('behind');

  fair.restart();
  expect(comparePositions(positionOf(fair.store), seen)).toBe('level-or-ahead');
  expect(comparePositions(positionOf(fair.store), moved)).toBe('older-generation');
  // The old host's folder gains nothing by being moved later.
  expect(comparePositions(startedElsewhere(imageOf(fair.folder)), moved)).toBe('older-generation');
});

test('a power cut in the middle of a restore offers the file that was set aside', async () => {
  const fair = fairWith();
  const { folder, store } = fair;
  await backUp(fair);
  spin(fair, 3);
  fair.stop();
  fs.mkdirSync(folder.at('set-aside'));
  fs.renameSync(store.file, folder.at('set-aside', `${path.parse(store.file).name}-1.sqlite`));
  expect((await lookAfter(fair).ask('recovery-offer', { pin })).result).toMatchObject({
    rounds: 3,
  });
});
