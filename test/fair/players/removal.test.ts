import { expect, test } from 'vitest';
import { verifyFair } from '../../../main/fair/audit/verify';
import { ledgerLines } from '../../../main/fair/history/ledger-lines';
import { summaryOf } from '../../../main/fair/life-cycle/next-fair';
import { factsOf } from '../../../main/lesson/debrief';
import { expectRefusal } from '../../support/dealer-fair';
import { fairWith, person } from '../../support/desk-fair';
import { cardOf, fairListing, found, idOf, importInto, sitDown } from './listed-fair';

function counts(fair) {
  const { players, onRoster, unticketed, tookPart, seated, playersCents } = fair.do('dashboard');
  return {
    ...{ players, onRoster, unticketed, tookPart, seated, playersCents },
    listed: fair.do('list-players').total,
    ranked: fair.do('leaderboard', { count: 10 }).playerCount,
    summary: summaryOf(fair.store).players,
    verified: verifyFair(fair.store).players,
    debriefed: factsOf(fair.store, true, () => undefined).players.length,
    classes: fair.do('classes'),
  };
}

function playOneHand(fair, playerId) {
  sitDown(fair, playerId, 0);
  fair.stackCards('Ts 9c Td 8c');
  fair.bet({ 0: 500 });
  fair.act('stand');
}

test('a removed player leaves every count as it was before they came', () => {
  const fair = fairListing('Ada Lovelace');
  playOneHand(fair, idOf(fair, 'ada'));
  const before = counts(fair);
  importInto(fair, ['Never Came', '7A'], ['Signed In', '7B']);
  const [absent, seated] = [idOf(fair, 'never'), idOf(fair, 'signed')];
  fair.do('rename-player', { playerId: absent, name: 'Never Here' });
  const code = sitDown(fair, seated, 1);
  fair.do('add-chip', { seat: 1, cents: 500 });
  for (const playerId of [absent, seated]) fair.do('remove-player', { playerId });

  expect(counts(fair)).toEqual(before);
  expect(fair.table.seats[1]).toBeNull();
  expect(fair.problems()).toEqual([]);
  expect([...ledgerLines(fair.store)].at(-1)).toMatchObject({
    ...{ kind: 'removal', from: `Removed player (no. ${seated})`, to: 'Bank', cents: 5000 },
  });
  expect(found(fair, code)).toEqual([]);
  expectRefusal(fair, 'use-ticket', { code }, 'forbidden', 'cancelled');
  expectRefusal(fair, 'remove-player', { playerId: absent }, 'not-found', 'no such player');
  expect(fair.try('check-name', { name: 'Signed In' }).ok).toBe(true);
});

test('nobody is removed whom the books or the record need', () => {
  const fair = fairWith({ Adjusted: 60, Bo: 50, Cy: 50 });
  const refuses = (playerId, words) =>
    expectRefusal(fair, 'remove-player', { playerId }, 'not-now', words);
  refuses(fair.ids.Adjusted, 'Exclude them instead');
  const playing = fair.signUp('Playing', 0);
  fair.stackCards('Ts Tc 7d 9c');
  fair.bet({ 0: 500 });
  refuses(playing, 'has played');
  fair.act('stand');
  expect(cardOf(fair, playing).whyNotRemovable).toContain('has played');
  fair.do('close-fair');
  fair.do('settle-tie', { playOffWinners: [fair.ids.Bo] });
  refuses(fair.ids.Bo, 'play-off');
});

test('any import can be undone, but for those who have played since', () => {
  const fair = fairListing('Ada Lovelace', 'Bo Li', 'Cy Young');
  fair.do('add-player', { name: 'At Desk' });
  importInto(fair, 'Di Prince');
  playOneHand(fair, idOf(fair, 'bo'));
  const [second, first] = fair.do('list-imports');
  expect(first).toMatchObject({ removable: 2, staying: 1, sample: ['Ada Lovelace', 'Cy Young'] });
  expect(fair.do('undo-import', { importId: first.importId })).toEqual({ removed: 2, staying: 1 });
  expect(found(fair).map(({ name }) => name)).toEqual(['At Desk', 'Bo Li', 'Di Prince']);
  expect(fair.do('list-imports')).toEqual([second]);
  expectRefusal(fair, 'undo-import', { importId: first.importId }, 'not-now', 'nothing left');

  expect(importInto(fair, 'Ada Lovelace')).toBe(1);
  fair.do('undo-import', { importId: second.importId });
  expect(found(fair).map(({ name }) => name)).toEqual(['Ada Lovelace', 'At Desk', 'Bo Li']);
  expect(fair.problems()).toEqual([]);
});

test("undoing takes back the ids and classes that an import gave, but not the desk's", () => {
  const fair = fairWith({ 'Ada Lovelace': 50, 'Bo Li': 50 });
  const people = Object.keys(fair.ids).map((name) => ({ ...person(name, name), className: '7A' }));
  fair.do('add-roster', { people });
  const [ada, bo] = Object.values(fair.ids);
  expect(cardOf(fair, ada)).toMatchObject({ className: '7A', externalId: 'Ada Lovelace' });
  fair.do('set-class', { playerId: bo, className: '7B' });
  const [{ importId, amended }] = fair.do('list-imports');
  expect(amended).toBe(2);
  fair.do('undo-import', { importId });
  expect(cardOf(fair, ada)).toMatchObject({ className: null, externalId: null });
  expect(cardOf(fair, bo)).toMatchObject({ className: '7B', externalId: null });
});

test('someone whom the desk or a dealer added gets a ticket like the rest', () => {
  const fair = fairListing('Ada Lovelace');
  const issue = (holders) => fair.do('issue-tickets', { holders }).ticketIds;
  expect(issue('roster')).toEqual([1]);
  const { playerId } = fair.do('add-player', { name: 'At Desk' });
  fair.do('reset-player-pin', { playerId, pin: '1234' });
  fair.unlock('dealer');
  fair.do('add-player', { name: 'At Table' });
  fair.do('lock');
  fair.signUp('Has A Pin', 0);
  fair.unlock('organiser');
  expect(fair.do('dashboard')).toMatchObject({ onRoster: 3, unticketed: 2 });
  expect(issue('unticketed')).toEqual([2, 3]);
  expect(issue('roster')).toEqual([1, 2, 3]);
  expect(fair.do('dashboard')).toMatchObject({ onRoster: 3, unticketed: 0 });
});
