import { copyFileSync, readFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { ticketFace } from '../../../main/fair/players/tickets';
import { resultsFile } from '../../../main/jobs/results-file';
import { factsOf } from '../../../main/lesson/debrief';
import { eraseNames } from '../../../main/storage/erasure';
import { Store } from '../../../main/storage/store';
import { expectRefusal } from '../../support/dealer-fair';
import { TestFair } from '../../support/test-fair';
import { cardOf, fairListing, found, idOf, importInto, sitDown } from './listed-fair';

const namesOf = (lines) => lines.filter(Boolean).map(({ name }) => name);
const board = (fair) => namesOf(fair.do('leaderboard', { count: 10 }).standings);

test('plates and the board follow a later import, a rename and a removal', () => {
  const fair = fairListing('Gus Grant');
  sitDown(fair, idOf(fair, 'grant'), 0);
  const expectGus = (name) =>
    expect([fair.table.seats[0].name, ...board(fair)]).toEqual([name, name]);
  expectGus('Gus G.');
  importInto(fair, 'Gus Green');
  expectGus('Gus Gra.');
  const playerId = idOf(fair, 'green');
  fair.do('rename-player', { playerId, name: 'Gus Gold' });
  expectGus('Gus Gr.');
  fair.do('remove-player', { playerId });
  expectGus('Gus G.');
});

test("a walk-up cannot take the name on someone's plate, and a later list gives way to theirs", () => {
  const fair = fairListing('Gus Grant');
  fair.do('lock');
  for (const name of ['Gus G.', 'gus g', 'Güs G']) {
    expectRefusal(fair, 'sign-up', { name, pin: '1234' }, 'name-taken', 'already taken');
  }
  fair.signUp('Ada L.', 0);
  fair.unlock('organiser');
  importInto(fair, 'Ada Lovelace');
  sitDown(fair, idOf(fair, 'lovelace'), 1);
  expect(namesOf(fair.table.seats)).toEqual(['Ada L.', 'Ada Lo.']);
});

test('staff may add a name that is like another, and the two are then told apart', () => {
  const fair = fairListing('Gus Grant', 'Zoë Adler');
  const added = ['Gus G.', 'Zoe Adler'].map((name) => fair.do('add-player', { name }).playerId);
  expect(cardOf(fair, idOf(fair, 'grant')).publicName).toBe('Gus Gr.');
  expect(cardOf(fair, added[1]).staffName).toBe(`Zoe Adler #${added[1]}`);
});

test('whoever has an account already is sent back to it, never to a second one', () => {
  const fair = fairListing('Łukasz Nowak', 'Søren Holm', 'MOREAU Léa');
  fair.do('reissue-ticket', { playerId: idOf(fair, 'soren') });
  fair.unlock('dealer');
  fair.do('add-player', { name: 'Dealt In' });
  fair.do('lock');
  fair.signUp('Ada', 0);
  const answer = (name) => fair.try('check-name', { name }).message;
  expect(answer('Soren Holm')).toContain('scan your ticket');
  expect(answer('Lukasz Nowak')).toContain('ask the staff');
  expect(answer('Lea Moreau')).toContain('ask the staff');
  expect(answer('Dealt In')).toContain('ask the staff');
  for (const name of ['Soren Holm', 'Lukasz Nowak', 'Dealt In'])
    expect(answer(name)).not.toContain('initial');
  expect(answer('Ada')).toContain('sign in with your PIN');
});

test('search finds a name in either order, without its middle, and as it is shown', () => {
  const fair = fairListing('MOREAU Léa', 'Rosa van der Berg', 'Mona Leahy');
  const search = (typed) => namesOf(found(fair, typed));
  expect(search('lea moreau')).toEqual(['MOREAU Léa']);
  expect(search('Léa M.')).toEqual(['MOREAU Léa']);
  expect(search('rosa berg')).toEqual(['Rosa van der Berg']);
  expect(search('rosa moreau')).toEqual([]);
});

test('namesakes differ wherever staff see them, and exported names stay as listed', async () => {
  const fair = fairListing(['Sam Lee', '7A'], ['Sam Lee', '7B'], 'Ada Lovelace');
  found(fair).forEach(({ playerId }, seat) => sitDown(fair, playerId, seat));
  const sams = ['Sam Lee (7A)', 'Sam Lee (7B)'];
  expect(found(fair, 'sam').map(({ staffName }) => staffName)).toEqual(sams);
  expect(namesOf(fair.do('find-players', { name: 'sam' }))).toEqual(sams);
  expect(namesOf(fair.do('dashboard').leaders)).toEqual([...sams, 'Ada Lovelace']);
  expect(board(fair)).toEqual(['Sam L. (7A)', 'Sam L. (7B)', 'Ada L.']);
  const { ticketIds } = fair.do('issue-tickets', { holders: 'roster' });
  expect(ticketIds.map((id) => ticketFace(fair.store, id).name)).toEqual([...sams, 'Ada Lovelace']);
  fair.do('close-fair');
  expect(namesOf(fair.do('prize-giving').tie.contenders)).toEqual([...sams, 'Ada Lovelace']);
  for (const name of sams) expect(await resultsFile(fair.store, 'pdf')).toContain(name);
  expect(await resultsFile(fair.store, 'csv')).toMatch(
    /\n1,Sam Lee,.*,7A,,\r\n1,Sam Lee,.*,7B,,\r\n/,
  );
});

/** The format-1 fixture, with names as that format stored them. Players 4 to 7 have played. */
function format1Fair() {
  const fair = new TestFair();
  fair.stop();
  const file = fair.folder.at('fairs', 'format-1.sqlite');
  copyFileSync('test/fixtures/format-1.sqlite', file);
  const database = new DatabaseSync(file);
  const rename = database.prepare(
    'UPDATE names SET name = ?2, public_name = ?3, name_key = ?4, search_key = ?4 WHERE player_id = ?1',
  );
  for (const [id, name, publicName] of [
    [4, 'Gus Grant', 'Gus G.'],
    [5, 'Gus Grant', 'Gus G.'],
    [6, 'Gus Green', 'Gus G.'],
    [7, 'Łukasz Garcia Marquez', 'Łukasz G.'],
    [8, 'MOREAU Lea', 'MOREAU L.'],
  ]) {
    rename.run(id, name, publicName, name.toLowerCase().replaceAll(' ', ''));
    database.exec(`UPDATE players SET source = 'roster' WHERE id = ${id}`);
  }
  database.close();
  return { fair, file };
}

const UPGRADED = ['Gus Gra. #4', 'Gus Gra. #5', 'Gus Gre.', 'Łukasz G.', 'Lea M.'];

test('a format-1 fair has its public names and search keys brought up to date', () => {
  const { fair, file } = format1Fair();
  fair.folder.makeCurrent(file);
  fair.start();
  const ask = (type, input) => fair.asOrganiser(type, input);
  const shown = [4, 5, 6, 7, 8].map((playerId) => ask('player-card', { playerId }).publicName);
  expect(shown).toEqual(UPGRADED);
  expect(ask('list-players', { search: 'lukasz' }).players).toMatchObject([{ playerId: 7 }]);
  expect(fair.problems()).toEqual([]);
});

test('read without being changed, it tells them apart too, and its names can be erased', async () => {
  const { file } = format1Fair();
  const before = readFileSync(file);
  const store = Store.openToRead(file);
  const { players } = factsOf(store, true, () => undefined);
  const sheet = await resultsFile(store, 'pdf');
  store.close();
  expect(UPGRADED).toEqual(
    expect.arrayContaining(namesOf(players).filter((name) => name !== 'Cy')),
  );
  expect(sheet).toContain('Gus Grant #5');
  expect(readFileSync(file).equals(before)).toBe(true);
  eraseNames(file);
  expect(readFileSync(file, 'latin1')).not.toMatch(/gus ?g/i);
});
