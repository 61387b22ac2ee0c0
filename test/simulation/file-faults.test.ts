// Each file of a data folder is lost, cut short, scribbled on or swapped for an older copy in turn.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { verifyFair } from '../../main/fair/audit/verify';
import { seededRandom } from '../../main/games/random';
import { listBackups } from '../../main/storage/backups/backups';
import { adjust, fairWith, restart, served } from '../support/desk-fair';
import { imageOf, lookAfter, putBack, spin } from '../support/looked-after';
import { temporaryFolder } from '../support/test-fair';

const SEEDS = Number(process.env.FAULT_SEEDS ?? 1);
const NEW_PIN = '112233';
const SECTOR = 512;

const entriesIn = (store) =>
  JSON.stringify(
    ['transfers', 'journal', 'accounts', 'players', 'names', 'tickets', 'rounds'].map((table) =>
      store.all(`SELECT * FROM ${table}`),
    ),
  );

/** Two fairs, a restore, a change of PIN and some backups, with images of the folder on the way. */
async function history(random) {
  const fair = fairWith({ Ada: 60 });
  const earlier = [];
  const play = () => {
    earlier.push(imageOf(fair.folder));
    fair.nowMs += 1000;
    spin(fair, 1 + random(6));
  };
  await served(fair, 'choose-backup-folder', { folder: temporaryFolder() });
  play();
  adjust(fair, 'Ada', 1);
  fair.do('close-fair');
  await served(fair, 'back-up');
  const past = { fairId: path.parse(fair.store.file).name, entries: entriesIn(fair.store) };
  await served(fair, 'new-fair', { name: 'Next year' });
  fair.do('open-fair');
  play();
  await served(fair, 'back-up');
  play();
  await served(fair, 'restore-backup', { file: listBackups(fair.folder, fair.store.file)[0].file });
  restart(fair);
  play();
  await served(fair, 'back-up');
  fair.do('set-staff-pin', { role: 'organiser', pin: NEW_PIN });
  play();
  fair.do('pause-fair');
  const [entries, killed] = [entriesIn(fair.store), imageOf(fair.folder)];
  fair.stop();
  return { folder: fair.folder, earlier, past, entries, killed, quit: imageOf(fair.folder) };
}

/** What the file becomes: null if it is lost. */
function harmsOf(bytes, olderCopies, random) {
  const scribbled = Buffer.from(bytes);
  const from = SECTOR * random(Math.ceil(bytes.length / SECTOR) || 1);
  for (let at = from; at < Math.min(from + SECTOR, bytes.length); at++) scribbled[at] = random(256);
  const older = olderCopies.filter((copy) => copy && !copy.equals(bytes));
  return Object.entries({
    lost: null,
    'cut short': bytes.subarray(0, random(bytes.length || 1)),
    'scribbled on': scribbled,
    ...(older.length > 0 && { 'swapped for an older copy': older[random(older.length)] }),
  });
}

/** Says whether all was there or the organiser was told, and fails if neither is so. */
async function outcomeAt(booth, { entries, past }, what) {
  const outage = await booth.outage();
  if (outage) {
    // Harm to any other file loses no entry, so it must raise no alarm.
    expect(what).toMatch(/^(fairs|current\.json)/);
    expect(outage, what).toMatchObject({ kind: 'damaged', hasPin: true });
    const reply = await booth.ask('recover', { pin: NEW_PIN, choice: 'restore' });
    if (!reply.ok) await booth.ask('recover', { pin: NEW_PIN, choice: 'carry-on' });
    expect((await booth.view())?.fair.name, what).toBe('Next year');
    expect(verifyFair(booth.store()).problems, what).toEqual([]);
    return 'told';
  }
  expect(entriesIn(booth.store()) === entries, what).toBe(true);
  expect((await booth.ask('unlock', { role: 'organiser', pin: NEW_PIN })).ok, what).toBe(true);
  const reply = await booth.ask('return-to-fair', { fairId: past.fairId });
  if (!reply.ok) {
    expect(['storage', 'not-found'], what).toContain(reply.code);
    return 'told';
  }
  expect(entriesIn(booth.store()) === past.entries, what).toBe(true);
  return 'whole';
}

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  'every entry is there, or the organiser is told (seed %i) @slow',
  async (seed) => {
    const random = seededRandom(seed);
    const story = await history(random);
    const { folder, earlier } = story;
    const tally = { whole: 0, told: 0 };
    for (const ending of ['killed', 'quit']) {
      for (const [name, bytes] of story[ending]) {
        // Only the fairs' own files depend on how the app ended.
        if (ending === 'quit' && !name.startsWith('fairs')) continue;
        const olderCopies = earlier.map((image) => image.get(name));
        for (const [harm, harmed] of harmsOf(bytes, olderCopies, random)) {
          putBack(folder, story[ending]);
          if (harmed) fs.writeFileSync(folder.at(name), harmed);
          else fs.rmSync(folder.at(name));
          const booth = lookAfter(story);
          tally[await outcomeAt(booth, story, `${name} ${harm}, after the app ${ending}`)]++;
          booth.close();
        }
      }
    }
    expect(tally.told).toBeGreaterThan(10);
    expect(tally.whole).toBeGreaterThan(30);
    if (SEEDS > 1) console.log(`Seed ${seed}:`, tally);
  },
  300_000,
);
