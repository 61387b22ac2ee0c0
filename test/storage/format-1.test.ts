import { copyFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { findReply } from '../../main/fair/replies';
import { FORMAT_VERSION } from '../../main/storage/schema';
import { ORGANISER_PIN, temporaryFolder } from '../support/test-fair';
import { storedFair } from './stored-fair';
import { whatItShows } from './what-it-shows';

// Format 1 wrote these files. They are never made again: a later format must migrate them.
const FIXTURE = 'test/fixtures/format-1';
const TICKETS = { replaced: '9ARWCKGFJ94N', jose: 'H9S3KJXVH5K9', spare: '616FRFZNGE4K' };

test('a fair in format 1 opens whole', () => {
  const fair = storedFair(1);
  expect(fair.store.value('PRAGMA user_version')).toBe(FORMAT_VERSION);
  expect(fair.problems()).toEqual([]);
  expect(whatItShows(fair)).toMatchObject(JSON.parse(readFileSync(`${FIXTURE}.json`, 'utf8')));
  const kinds = (table) => fair.store.value(`SELECT count(DISTINCT kind) FROM ${table}`);
  expect([kinds('transfers'), kinds('journal')]).toEqual([12, 17]);
});

test('its open rounds play on, with the hole card that was dealt', () => {
  const fair = storedFair(1);
  fair.act('stand');
  expect(fair.table.blackjack.dealer.cards).toEqual(['9h', 'Th']);
  expect(fair.balances()).toEqual([6950, 4300]);

  fair.unlock('dealer', 'second');
  fair.do('settle-round', {}, 'second');
  expect(fair.view('second').table.seats[2]).toMatchObject({
    name: 'Benjamin',
    balanceCents: 5400,
  });
  expect(fair.problems()).toEqual([]);
});

test('its PINs and tickets still work', () => {
  const fair = storedFair(1);
  const at = 'third';
  expect(fair.try('sign-in', { playerId: 4, pin: '1234' }, at).code).toBe('wrong-pin');
  fair.do('sign-in', { playerId: 4, pin: '4321', seat: 0 }, at);
  fair.do('use-ticket', { code: TICKETS.jose, seat: 1 }, at);
  expect(fair.try('use-ticket', { code: TICKETS.replaced }, at).message).toContain('replaced');
  expect(fair.do('use-ticket', { code: TICKETS.spare }, at)).toEqual({ needsName: true });
  expect(fair.view(at).table.seats.slice(0, 2)).toMatchObject([{ playerId: 4 }, { playerId: 7 }]);
  fair.do('unlock', { role: 'dealer', pin: '135790' }, at);
  fair.do('unlock', { role: 'organiser', pin: ORGANISER_PIN }, at);
  expect(fair.view(at).staff).toBe('organiser');
});

test('a request that format 1 answered is not done again', () => {
  const copy = path.join(temporaryFolder(), 'old.sqlite');
  copyFileSync(`${FIXTURE}.sqlite`, copy);
  const old = new DatabaseSync(copy);
  const lines = old.prepare('SELECT lines FROM replies UNION ALL SELECT replies FROM tables').all();
  old.close();
  const fair = storedFair(1);
  const entries = lines.flatMap((row) => row.lines.split('\n').slice(0, -1));
  expect(entries.length).toBeGreaterThan(20);
  for (const entry of entries) {
    const [[sessionId, id], [type, reply]] = entry.split('\t').map((part) => JSON.parse(part));
    expect(findReply(fair.store, { sessionId }, { id, type })).toEqual(reply);
  }
});
