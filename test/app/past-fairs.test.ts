import fs from 'node:fs';
import { expect, test } from 'vitest';
import { changeNotes } from '../../main/app/desk-notes';
import { settingsSchema } from '../../main/contract/settings';
import { systemAt } from '../../main/fair/caller';
import { createFair } from '../../main/fair/fair-record';
import { fairWith, restart, served } from '../support/desk-fair';
import { currentId, filesIn, stickFor } from '../support/stick';
import { temporaryFolder, TestFair } from '../support/test-fair';

const lineOf = async (fair, id) =>
  (await served(fair, 'list-fairs')).find(({ fairId }) => fairId === id);
const isErased = async (fair, id) => (await lineOf(fair, id)).summary.isErased;
const telling = (...folders) =>
  folders.flatMap(filesIn).filter((file) => /quix/i.test(fs.readFileSync(file, 'latin1')));

/** Gives the id of the fair that is then current. */
async function move(fair, type, input) {
  fair.nowMs += 1000;
  await served(fair, type, input);
  return currentId(fair);
}

function closedFair(settings) {
  const fair = fairWith({ Quixotica: 60 }, settings);
  fair.do('close-fair');
  return fair;
}

test('erasing lists, or covers, the rehearsals and duplicates with the same people', async () => {
  const fair = closedFair();
  const fairId = currentId(fair);
  await served(fair, 'back-up');
  const [{ file }] = (await served(fair, 'list-backups')).backups;
  const rehearsal = await move(fair, 'start-rehearsal');
  fair.do('add-player', { name: 'quixotica' });
  const strangers = await move(fair, 'start-rehearsal');
  fair.do('add-player', { name: 'Tester' });
  const duplicate = fair.folder.newFairFile();
  fs.copyFileSync(file, duplicate);
  const namesake = await move(fair, 'new-fair', { name: 'Test Fair' });
  await move(fair, 'new-fair', { name: 'Test Fair' });

  const related = await served(fair, 'same-people', { fairId });
  expect(related.map(({ relation }) => relation)).toEqual(['rehearsal', 'duplicate']);
  expect((await served(fair, 'erase-names', { fairId })).missed).toEqual([
    expect.stringContaining('still named in the rehearsal'),
    expect.stringContaining('still named in a restored duplicate'),
  ]);
  expect(await isErased(fair, rehearsal)).toBe(false);

  // They are still known, though the names that showed it are gone.
  restart(fair);
  expect(await served(fair, 'erase-names', { fairId, withCopies: true })).toEqual({ missed: [] });
  expect(telling(fair.folder.path)).toEqual([]);
  const flags = [fairId, rehearsal, strangers, namesake].map((id) => isErased(fair, id));
  expect(await Promise.all(flags)).toEqual([true, true, false, false]);
});

test('a rehearsal in use, and another real fair, are listed and left alone', async () => {
  const fair = closedFair();
  const fairId = currentId(fair);
  await move(fair, 'new-fair', { name: 'Next year' });
  fair.do('add-player', { name: 'Quixotica' });
  await move(fair, 'start-rehearsal');
  fair.do('add-player', { name: 'Quixotica' });
  expect(await served(fair, 'same-people', { fairId })).toMatchObject([
    { relation: 'rehearsal', isInUse: true },
    { relation: 'separate', isInUse: true },
  ]);
  const { missed } = await served(fair, 'erase-names', { fairId, withCopies: true });
  expect(missed).toEqual([expect.stringContaining('the rehearsal "Next year"')]);
  expect(fair.store.value('SELECT name FROM names')).toBe('Quixotica');
});

test('a fair is not called erased until every stick that had it has been back', async () => {
  const fair = closedFair();
  const fairId = currentId(fair);
  const first = await stickFor(fair);
  first.unplug();
  const second = await stickFor(fair, first.mount);
  await move(fair, 'new-fair', { name: 'Next year' });

  expect((await served(fair, 'erase-names', { fairId })).missed).toHaveLength(1);
  restart(fair);
  expect(await lineOf(fair, fairId)).toMatchObject({
    summary: { isErased: false },
    unerased: [expect.stringContaining('Plug it in and erase again')],
  });
  expect(telling(first.pocket)).not.toEqual([]);

  // The first comes back under another drive letter.
  second.unplug();
  const drive = temporaryFolder();
  fs.renameSync(first.pocket, first.root.replace(first.mount, drive));
  await stickFor(fair, drive);
  expect(await served(fair, 'erase-names', { fairId })).toEqual({ missed: [] });
  expect(await isErased(fair, fairId)).toBe(true);
  expect(telling(fair.folder.path, drive, second.pocket)).toEqual([]);
});

test('nor is one that the first release may have left on a stick, or that has new names', async () => {
  const fair = closedFair();
  const fairId = currentId(fair);
  await move(fair, 'new-fair', { name: 'Next year' });
  await served(fair, 'erase-names', { fairId });
  changeNotes(fair.folder, { copies: { [fairId]: [temporaryFolder()] }, unerased: {} });
  expect(await isErased(fair, fairId)).toBe(false);
  changeNotes(fair.folder, { copies: {} });
  expect(await isErased(fair, fairId)).toBe(true);

  await move(fair, 'return-to-fair', { fairId });
  fair.do('add-player', { name: 'Latecomer' });
  expect(await isErased(fair, fairId)).toBe(false);
});

test("a new fair has the real fair's settings, and a rehearsal's only when asked", async () => {
  const fair = closedFair({ prizeCount: 3 });
  const after = async (input) => {
    await move(fair, 'start-rehearsal');
    fair.do('change-settings', { changes: { prizeCount: 5 } });
    fair.do('fix-game', { game: 'roulette' });
    await move(fair, 'new-fair', { name: 'Next', ...input });
    return [fair.view().fair.settings.prizeCount, fair.table.game];
  };
  expect(await after({})).toEqual([3, 'blackjack']);
  expect(await after({ keepRehearsalSettings: true })).toEqual([5, 'roulette']);
});

test.each([
  ['end-rehearsal', {}, settingsSchema.parse({}).prizeCount],
  ['new-fair', { name: 'Real' }, settingsSchema.parse({}).prizeCount],
  ['end-rehearsal', { keepRehearsalSettings: true }, 5],
])('with no real fair to go by, %s %j', async (type, input, prizeCount) => {
  const fair = new TestFair();
  const caller = systemAt();
  const demo = { name: 'Demo', rehearsal: true, settings: { prizeCount: 5 } };
  fair.app.switchFair(() => createFair(fair.folder.newFairFile(), demo, 0));
  expect(await fair.serve(type, input, caller)).toMatchObject({ ok: true });
  expect(fair.view().fair).toMatchObject({ rehearsal: false, settings: { prizeCount } });
});
