// What would be undone if one copy of a fair took the place of another.
import { msg, t } from '@lingui/core/macro';
import type { Undoing } from '../../contract/commands/restore';
import { say } from '../../contract/language';
import type { Message } from '../../contract/language';
import { sayAll } from '../../contract/refusal';
import { listText, oneFullStop } from '../../contract/sentence';
import type { FairState } from '../../contract/view';
import { lastTransferSeq } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { loadFair } from '../fair-record';
import { roundCount } from '../history/rounds';
import { latestSeq } from '../journal';
import { listStalls } from '../stalls/stall-store';
import { rankingOf } from '../standings/standings';
import { drawsAmong } from './restores';
import type { JournalRow } from './restores';

const MOST_NAMES = 8;

/** The last row that two copies share. Once their histories part, they stay apart. */
function lastShared(present: Store, backup: Store, rowQuery: string, most: number): number {
  const rowIn = (store: Store, id: number): string => JSON.stringify(store.get(rowQuery, id));
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (rowIn(present, middle) === rowIn(backup, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function roundsUndone(present: Store, backup: Store): number {
  const count = roundCount(present);
  const shared = lastShared(present, backup, 'SELECT booth_id, at FROM rounds WHERE id = ?', count);
  const reopened = backup
    .all<{ id: number }>("SELECT id FROM rounds WHERE status = 'open' AND id <= ?", shared)
    .filter(
      ({ id }) => present.value<string>('SELECT status FROM rounds WHERE id = ?', id) !== 'open',
    );
  return count - shared + reopened.length;
}

export function decisionsUndone(present: Store, backup: Store): JournalRow[] {
  const sql = "SELECT seq, kind, detail, at FROM journal WHERE kind <> 'erased' ORDER BY seq";
  const [rows, kept] = [present.all<JournalRow>(sql), backup.all<JournalRow>(sql)];
  const first = rows.findIndex((row, index) => JSON.stringify(row) !== JSON.stringify(kept[index]));
  return first < 0 ? [] : rows.slice(first);
}

/** A line about some people, or none if there are none. */
function about(
  words: (names: string) => string,
  people: { name: string }[],
  isGrave = false,
): Undoing[] {
  if (people.length === 0) return [];
  const names = people.slice(0, MOST_NAMES).map(({ name }) => name);
  const more = people.length - names.length;
  const line = oneFullStop(words(listText(names)));
  return [{ words: more > 0 ? sayAll(line, msg`Others besides: ${more}.`) : line, isGrave }];
}

const counted = (words: (count: number) => string, count: number): Undoing[] =>
  count > 0 ? [{ words: words(count), isGrave: false }] : [];

const said = (isSo: boolean, words: string, isGrave = true): Undoing[] =>
  isSo ? [{ words, isGrave }] : [];

const STATE_AGAIN: Record<FairState, Message> = {
  preparing: msg`The fair will be as it was before opening.`,
  open: msg`The fair will be open again, and people can play at once.`,
  paused: msg`The fair will be paused.`,
  closed: msg`The fair will be closed.`,
  finalised: msg`The results will be final, as that backup has them.`,
};

function resultsUndone(present: Store, backup: Store, decisions: JournalRow[]): Undoing[] {
  const [now, then] = [loadFair(present), loadFair(backup)];
  const isOver = (state: FairState): boolean => state === 'closed' || state === 'finalised';
  const leadersIn = (store: Store): { playerId: number; name: string }[] =>
    rankingOf(store, loadFair(store)).standings.filter(({ rank }) => rank === 1);
  const [leaders, leadersThen] = [leadersIn(present), leadersIn(backup)];
  const ids = (people: typeof leaders): string =>
    people
      .map(({ playerId }) => playerId)
      .sort()
      .join();
  return [
    ...drawsAmong(present, decisions).flatMap(({ method, winners }) =>
      about(
        (names) =>
          method === 'draw'
            ? t`A draw is wiped. It was won by: ${names}.`
            : t`A play-off is wiped. It was won by: ${names}.`,
        [{ name: winners }],
        true,
      ),
    ),
    ...said(
      now.state === 'finalised' && then.state !== 'finalised',
      t`The results will no longer be final.`,
    ),
    ...said(isOver(now.state) && !isOver(then.state), t`The closing of the fair is undone.`),
    ...said(now.state !== then.state, say(STATE_AGAIN[then.state]), isOver(now.state)),
    ...(ids(leaders) === ids(leadersThen)
      ? []
      : about((names) => t`First place goes back to: ${names}.`, leadersThen, true)),
  ];
}

interface Person {
  id: number;
  name: string;
  plainName: string;
  firstKey: string;
  pinHash: string | null;
  excluded: 0 | 1;
  cents: number;
}

/** By id and by the name that they came in with, since two histories may give one id to two people. */
function peopleIn(store: Store, isErased: boolean): Map<string, Person> {
  const people = store.all<Person>(
    `SELECT id, staff_name AS name, name AS plainName, first_key AS firstKey, pin_hash AS pinHash, excluded,
       balance_cents + in_play_cents AS cents
     FROM players JOIN names ON player_id = id JOIN accounts USING (id) ORDER BY id`,
  );
  return new Map(people.map((each) => [`${each.id} ${isErased ? '' : each.firstKey}`, each]));
}

function peopleUndone(present: Store, backup: Store): Undoing[] {
  const [isErased, wasErased] = [present, backup].map((store) => latestSeq(store, 'erased') > 0);
  const eitherIsErased = Boolean(isErased || wasErased);
  const [now, then] = [peopleIn(present, eitherIsErased), peopleIn(backup, eitherIsErased)];
  const onlyIn = (some: typeof now, others: typeof now): Person[] =>
    [...some].flatMap(([key, person]) => (others.has(key) ? [] : person));
  const changed = (differs: (person: Person, before: Person) => boolean): Person[] =>
    [...now].flatMap(([key, person]) => {
      const before = then.get(key);
      return before && differs(person, before) ? person : [];
    });
  return [
    ...about(
      (names) => t`Excluded players who are let back in: ${names}.`,
      changed((a, b) => a.excluded > b.excluded),
      true,
    ),
    ...about(
      (names) => t`Players who are excluded again: ${names}.`,
      changed((a, b) => a.excluded < b.excluded),
      true,
    ),
    ...said(isErased === true && !wasErased, t`Names that were erased come back.`),
    ...about((names) => t`Players who will no longer be in the fair: ${names}.`, onlyIn(now, then)),
    ...about((names) => t`Players who come back into the fair: ${names}.`, onlyIn(then, now)),
    ...about(
      (names) => t`Players whose balance changes: ${names}.`,
      changed((a, b) => a.cents !== b.cents),
    ),
    ...about(
      (names) => t`Players whose PIN goes back to what it was: ${names}.`,
      changed((a, b) => a.pinHash !== b.pinHash),
    ),
    ...about(
      (names) => t`Players whose name goes back to what it was: ${names}.`,
      changed((a, b) => a.plainName !== b.plainName),
    ),
  ];
}

function ticketsUndone(present: Store, backup: Store): Undoing[] {
  type Ticket = { code: string; name: string | null };
  const liveIn = (store: Store): Map<string, Ticket> => {
    const sql =
      'SELECT code, staff_name AS name FROM tickets LEFT JOIN names USING (player_id) WHERE NOT cancelled';
    return new Map(store.all<Ticket>(sql).map((ticket) => [ticket.code, ticket]));
  };
  const [now, then] = [liveIn(present), liveIn(backup)];
  const revived = [...then.values()].filter(({ code }) => !now.has(code));
  const lost = [...now.values()].filter(({ code }) => !then.has(code));
  const spareAgain = [...now.values()].filter(({ code }) => then.get(code)?.name === null);
  const holders = (tickets: Ticket[]): { name: string }[] =>
    tickets.flatMap(({ name }) => (name === null ? [] : { name }));
  const spares = (tickets: Ticket[]): number => tickets.length - holders(tickets).length;
  return [
    ...about(
      (names) => t`Players whose cancelled ticket works again: ${names}.`,
      holders(revived),
      true,
    ),
    ...about((names) => t`Players whose ticket stops working: ${names}.`, holders(lost)),
    ...about(
      (names) => t`Players whose ticket becomes a spare again: ${names}.`,
      holders(spareAgain),
    ),
    ...counted((count) => t`Spare tickets that work again: ${count}.`, spares(revived)),
    ...counted((count) => t`Spare tickets that stop working: ${count}.`, spares(lost)),
  ];
}

function moneyUndone(present: Store, backup: Store): Undoing[] {
  const count = lastTransferSeq(present);
  const row = 'SELECT kind, from_account, to_account, cents, at FROM transfers WHERE seq = ?';
  const shared = lastShared(present, backup, row, count);
  const entries = (...kinds: string[]): number =>
    present.value(
      'SELECT count(*) FROM transfers WHERE seq > ? AND kind IN (SELECT value FROM json_each(?))',
      ...[shared, JSON.stringify(kinds)],
    );
  const parts = [
    [(count: number) => t`Voids and corrections undone: ${count}.`, entries('void', 'correction')],
    [(count: number) => t`Adjustments undone: ${count}.`, entries('adjustment')],
    [(count: number) => t`Top-ups that must be entered again: ${count}.`, entries('top-up')],
    [
      (count: number) => t`Chip sales and cash-ins undone: ${count}.`,
      entries('buy-chips', 'cash-in'),
    ],
    [
      (count: number) => t`Payments to and from stalls undone: ${count}.`,
      entries('to-stall', 'from-stall'),
    ],
  ] as const;
  const told = parts.reduce(
    (sum, [, some]) => sum + some,
    entries('grant', 'stake', 'return', 'win', 'loss'),
  );
  return [
    ...counted((count) => t`Rounds undone: ${count}.`, roundsUndone(present, backup)),
    ...parts.flatMap(([words, some]) => counted(words, some)),
    ...counted((count) => t`Other ledger entries undone: ${count}.`, count - shared - told),
  ];
}

/** A team's edits are in neither the journal nor the ledger. */
function designsUndone(present: Store, backup: Store): Undoing[] {
  const revisionsIn = (store: Store): Set<string> =>
    new Set(listStalls(store).map(({ code, revision }) => `${code} ${revision}`));
  const count = revisionsIn(present).difference(revisionsIn(backup)).size;
  return said(count > 0, t`Stalls' games that lose their latest changes: ${count}.`);
}

/** Decisions whose effect has a line of its own, or that a restore leaves in force. */
const TOLD_ALREADY = new Set(
  `state exclusion ticket player-pin rename roster settings extension void correct adjust correct-entry
   board staff-pin restored removal import-undone chips-ranked decisions-prize raffle-show`.split(
    /\s+/,
  ),
);

/** The gravest first. */
export function undoingOf(present: Store, backup: Store): Undoing[] {
  const [now, then] = [loadFair(present), loadFair(backup)];
  const { name } = then;
  const decisions = decisionsUndone(present, backup);
  const others = decisions.filter(({ kind }) => !TOLD_ALREADY.has(kind) && kind !== 'ceremony');
  return [
    ...resultsUndone(present, backup, decisions),
    ...said(
      decisions.some(({ kind }) => kind === 'ceremony'),
      t`Winners have been announced since.`,
    ),
    ...moneyUndone(present, backup),
    ...peopleUndone(present, backup),
    ...ticketsUndone(present, backup),
    ...designsUndone(present, backup),
    ...said(
      JSON.stringify(now.settings) !== JSON.stringify(then.settings),
      t`The settings go back to what they were.`,
      false,
    ),
    ...said(now.name !== name, t`The fair is called "${name}" again.`, false),
    ...counted(
      (count) => t`Other decisions by staff undone: ${count}.`,
      others.length - drawsAmong(present, others).length,
    ),
  ].sort((a, b) => Number(b.isGrave) - Number(a.isGrave));
}
