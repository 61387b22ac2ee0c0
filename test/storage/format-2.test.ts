import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { eraseNames } from '../../main/storage/erasure';
import { FORMAT_VERSION } from '../../main/storage/schema';
import { cli } from '../support/command-line';
import { temporaryFolder } from '../support/test-fair';
import { storedFair } from './stored-fair';
import { whatItShows, whatItShowsSinceFormat2 } from './what-it-shows';

// Format 2 wrote this fair. It is never made again: a later format must migrate it.
const SHOWN = JSON.parse(readFileSync('test/fixtures/format-2.json', 'utf8'));

test('a fair in format 2 opens whole', () => {
  const fair = storedFair(2);
  expect(fair.store.value('PRAGMA user_version')).toBe(FORMAT_VERSION);
  expect(fair.problems()).toEqual([]);
  expect({ ...whatItShows(fair), ...whatItShowsSinceFormat2(fair) }).toMatchObject(SHOWN);
  const kinds = fair.store.all('SELECT DISTINCT kind FROM transfers').map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(['removal', 'top-up', 'top-up-undone', 'float']));
});

test('the room’s hand plays on, with the choice that was made and the hole card that was dealt', () => {
  const fair = storedFair(2);
  const cents = () => fair.asOrganiser('list-players').players.map((each) => each.balanceCents);
  const before = cents();
  fair.do('act', { seat: 0, action: 'stand' });
  fair.pass(60);
  expect(fair.table.blackjack.dealer.cards).toEqual(['9h', 'Td']);
  // Ada's phone had chosen to surrender. Ben's never chose, and Cleo sat at the kiosk.
  expect(cents().map((now, at) => now - before[at])).toEqual([-250, 500, 500, 0]);
  expect(fair.problems()).toEqual([]);
});

test('its workbook and debrief can be made, and its names erased', () => {
  const fair = storedFair(2);
  const { file } = fair.store;
  fair.stop();
  const out = (name) => path.join(temporaryFolder(), name);
  const run = (...command) => cli([...command, '--data', fair.folder.path]);
  const done = { status: 0 };
  expect(run('export', '--format', 'xlsx', '--out', out('a.xlsx'))).toMatchObject(done);
  expect(run('report', '--out', out('a.html'), '--homework', out('a.csv'))).toMatchObject(done);
  const typed = /Lovelace|Okafor|Marsh|Quinn|Owls|Hoopla|High six|Sam's|Year 9/;
  expect(readFileSync(file, 'latin1')).toMatch(typed);
  eraseNames(file);
  expect(typed.exec(readFileSync(file, 'latin1'))?.[0]).toBeUndefined();
  fair.start();
  expect(fair.problems()).toEqual([]);
});
