import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { lossIn } from '../../main/app/recovery/ledger-check';
import { roundCount } from '../../main/fair/history/rounds';
import { restoreWords } from '../../main/fair/life-cycle/restores';
import { listBackups, listSetAside } from '../../main/storage/backups/backups';
import { markFileOf } from '../../main/storage/progress-mark';
import { Store } from '../../main/storage/store';
import { cli } from '../support/command-line';
import { fairWith, restart, served } from '../support/desk-fair';
import { change, firstReleaseFolder, lookAfter, pullThePlug, spin } from '../support/looked-after';
import { ORGANISER_PIN as pin, temporaryFolder } from '../support/test-fair';

/** Twelve rounds, with a backup after the tenth, and all of them still in the journal. */
async function killedFair({ backUp = true } = {}) {
  const fair = fairWith();
  restart(fair);
  spin(fair, 10);
  if (backUp) await served(fair, 'back-up');
  spin(fair, 2);
  const { folder, store } = fair;
  pullThePlug(fair);
  return { folder, file: store.file, backup: listBackups(folder, store.file)[0]?.file };
}

const record = (booth) => [...restoreWords(booth.store()).values()];

test('with its journal lost, a fair stops, no command reads it, and its backup is offered', async () => {
  const fair = await killedFair();
  fs.rmSync(`${fair.file}-wal`);
  const out = path.join(temporaryFolder(), 'debrief.html');
  for (const command of [['verify'], ['export', '--format', 'csv'], ['report', '--out', out]]) {
    const { status, stdout, stderr } = cli([...command, '--data', fair.folder.path]);
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(fair.backup)]);
  }
  const booth = lookAfter(fair);
  expect(await booth.outage()).toMatchObject({
    isBehind: true,
    cause: expect.stringMatching(
      /Rounds in the file: 0. Rounds played: 12. A backup is further on.$/,
    ),
  });
  expect((await booth.ask('recovery-offer', { pin })).result).toMatchObject({ rounds: 10 });
  const tap = () => booth.ask('recover', { pin, choice: 'restore' });
  await Promise.all([tap(), tap()]);
  expect(roundCount(booth.store())).toBe(10);
  expect(record(booth)).toEqual(['A backup was restored. Rounds undone: 2.']);
  booth.close();
  expect(lossIn(fair.folder, fair.file)).toBeNull();
}, 60_000);

test('the organiser alone can carry on, and the better backup is then kept for good', async () => {
  const fair = await killedFair();
  fs.writeFileSync(`${fair.file}-wal`, 'scribble', { flag: 'r+' });
  const booth = lookAfter(fair);
  expect((await booth.ask('recover', { pin: '111111', choice: 'carry-on' })).code).toBe(
    'wrong-pin',
  );
  await booth.ask('recover', { pin, choice: 'carry-on' });
  expect(record(booth)).toEqual([
    'The organiser carried on with a file that had gone back. Rounds undone: 12.',
  ]);
  booth.close();
  const kept = listSetAside(fair.folder, fair.file).map(({ file }) =>
    Store.reading(file, roundCount),
  );
  expect(kept.sort()).toEqual([0, 10]);
  expect(await lookAfter(fair).view()).toMatchObject({ fair: { name: 'Test Fair' } });
});

test('the loss of the very last tap is noticed, with no backup at all', async () => {
  const fair = await killedFair({ backUp: false });
  fs.truncateSync(`${fair.file}-wal`, fs.statSync(`${fair.file}-wal`).size - 1);
  const booth = lookAfter(fair);
  expect((await booth.outage()).cause).toContain('There is no backup.');
  expect((await booth.ask('recovery-offer', { pin })).result).toBeNull();
});

test('when no round is among what was lost, the message counts no rounds', () => {
  const fair = fairWith();
  restart(fair);
  fair.signUp('Zoe', 6);
  const { folder, store } = fair;
  pullThePlug(fair);
  fs.rmSync(`${store.file}-wal`);
  expect(lossIn(folder, store.file).words).not.toContain('Rounds');
});

test('a backup shows the loss even if the mark has gone too, and so does one on the stick', async () => {
  const fair = fairWith();
  const { folder, store } = fair;
  restart(fair);
  spin(fair, 1);
  const stick = temporaryFolder();
  await served(fair, 'choose-backup-folder', { folder: stick });
  pullThePlug(fair);
  for (const file of [`${store.file}-wal`, markFileOf(folder, store.file)]) fs.rmSync(file);
  expect(lossIn(folder, store.file).backups[0].file).toContain(folder.path);
  fs.rmSync(folder.at('backups'), { recursive: true });
  expect(lossIn(folder, store.file).words).toContain(stick);
});

test('whatever a power cut leaves of the mark is no alarm', () => {
  const fair = fairWith();
  const { folder, store } = fair;
  const file = markFileOf(folder, store.file);
  const older = fs.readFileSync(file);
  spin(fair, 12);
  pullThePlug(fair);
  const newer = fs.readFileSync(file);
  expect(newer.equals(older)).toBe(false);
  for (let cut = 0; cut < 120; cut++) {
    for (const rest of [older.subarray(cut), Buffer.alloc(0)]) {
      fs.writeFileSync(file, Buffer.concat([newer.subarray(0, cut), rest]));
      expect(lossIn(folder, store.file)).toBeNull();
    }
  }
});

test("another fair's file under this one's name is noticed", async () => {
  const [fair, other] = [await killedFair(), firstReleaseFolder()];
  fs.rmSync(`${fair.file}-wal`);
  change(other.file, 'UPDATE fair SET created_at = 1');
  fs.copyFileSync(other.file, fair.file);
  const booth = lookAfter(fair);
  expect(await booth.outage()).toMatchObject({ isBehind: true });
  await booth.ask('recover', { pin, choice: 'restore' });
  expect(roundCount(booth.store())).toBe(10);
});

test('a past fair that has gone back is not exported, and going back to it stops for the organiser', async () => {
  const fair = fairWith();
  const { file } = fair.store;
  const fairId = path.parse(file).name;
  fair.stop();
  const older = fs.readFileSync(file);
  restart(fair);
  spin(fair, 3);
  fair.do('close-fair');
  await served(fair, 'back-up');
  await served(fair, 'new-fair', { name: 'Next year' });
  fair.stop();
  fs.writeFileSync(file, older);

  const booth = lookAfter(fair);
  await booth.ask('unlock', { role: 'organiser', pin });
  expect((await booth.ask('export', { format: 'csv', fairId })).message).toContain('gone back');
  expect((await booth.ask('return-to-fair', { fairId })).message).toContain('gone back');
  booth.wait();
  expect(await booth.outage()).toMatchObject({ isBehind: true });
  await booth.ask('recover', { pin, choice: 'restore' });
  expect([booth.store().file, roundCount(booth.store())]).toEqual([file, 3]);
});

test.each([[[]], [['progress']]])(
  'with fairs/ and current.json gone, and %j, the backup is offered',
  async (more) => {
    const fair = await killedFair();
    for (const part of ['fairs', 'current.json', ...more]) {
      fs.rmSync(fair.folder.at(part), { recursive: true });
    }
    const booth = lookAfter(fair);
    expect((await booth.outage()).cause).toContain(fair.backup);
    await booth.ask('recover', { pin, choice: 'restore' });
    expect([booth.store().file, roundCount(booth.store())]).toEqual([fair.file, 10]);
  },
);

test('a joined computer says where the ledger is, until it leaves', () => {
  const { folder } = firstReleaseFolder();
  const run = (...command) => cli([...command, '--data', folder.path]);
  fs.writeFileSync(folder.at('joined.json'), JSON.stringify({ address: '127.0.0.1:27182' }));
  fs.writeFileSync(folder.at('class.txt'), 'Ada Lovelace\nAlan Turing\n');
  for (const { status, stdout, stderr } of [
    run('verify'),
    run('export', '--format', 'json'),
    run('report', '--homework', folder.at('homework.csv')),
    run('import', folder.at('class.txt')),
  ]) {
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('127.0.0.1:27182')]);
  }
  fs.writeFileSync(folder.at('joined.json'), 'null');
  expect(run('verify').status).toBe(0);
}, 60_000);

describe('in a folder of the first release', () => {
  const decide = (file, kind, at) =>
    change(file, `INSERT INTO journal (kind, role, at) VALUES ('${kind}', 'organiser', ${at})`);

  /** Its backup has one entry more than its fair. */
  function behindItsBackup() {
    const old = firstReleaseFolder();
    const backup = path.join(old.backups, '000001-routine.sqlite');
    fs.copyFileSync(old.file, backup);
    decide(backup, 'rename', 1);
    return {
      ...old,
      backup,
      aside: old.folder.at('set-aside', `${path.parse(old.file).name}-1.sqlite`),
    };
  }

  test('a fair behind its backup stops, and is left in its format', async () => {
    const old = behindItsBackup();
    const before = fs.readFileSync(old.file);
    const booth = lookAfter(old);
    expect((await booth.outage()).cause).toContain('A backup is further on.');
    expect(lossIn(old.folder, old.file).words).toContain(old.backup);
    expect(fs.readFileSync(old.file).equals(before)).toBe(true);
    expect((await booth.ask('recover', { pin, choice: 'restore' })).ok).toBe(true);
    expect(await booth.view()).toBeDefined();
  });

  test('so does one that was played on, past its backup, after the loss', () => {
    const old = behindItsBackup();
    for (const at of [2, 3, 4]) decide(old.file, 'rename', at);
    expect(lossIn(old.folder, old.file).words).toContain(old.backup);
  });

  test('what was done after the loss is listed before the backup undoes it', async () => {
    const old = behindItsBackup();
    decide(old.backup, 'rename', 2);
    decide(old.file, 'ceremony', 3);
    const { undoes } = (await lookAfter(old).ask('recovery-offer', { pin })).result;
    expect(undoes).toEqual([{ words: 'Winners have been announced since.', isGrave: true }]);
  });

  test('a file in set-aside is the sign of a restore, but excuses no later loss', async () => {
    const old = behindItsBackup();
    fs.copyFileSync(old.backup, old.aside);
    expect(lossIn(old.folder, old.file)).toBeNull();

    const later = path.join(old.backups, '000002-routine.sqlite');
    fs.copyFileSync(old.file, later);
    decide(later, 'rename', 2);
    expect(lossIn(old.folder, old.file).backups.map(({ file }) => file)).toEqual([later]);
    fs.rmSync(later);

    lookAfter(old).close();
    expect(await lookAfter(old).view()).toBeDefined();
  });

  test('a backup whose names were erased is not taken to be further on', () => {
    const old = firstReleaseFolder();
    const backup = path.join(old.backups, '000001-routine.sqlite');
    fs.copyFileSync(old.file, backup);
    decide(backup, 'erased', 1);
    expect(lossIn(old.folder, old.file)).toBeNull();
  });
});
