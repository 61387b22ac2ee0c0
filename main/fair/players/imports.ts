// Adding a list's people all at once, and taking that back.
import { msg } from '@lingui/core/macro';
import type { ImportLine } from '../../contract/commands/players';
import { Refusal } from '../../contract/refusal';
import type { Author } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { allDetails, writeJournal } from '../journal';
import { classSpeller } from './classes';
import { fitName, nameKey } from './names';
import { insertPlayer, requireRoomFor, SELECT_PLAYERS } from './players';
import type { Player } from './players';
import { removePlayers, whyNotRemovable } from './removal';
import { updateShownNames } from './shown-names';

const SAMPLE_SIZE = 3;

interface Listed {
  externalId: string | null;
  className?: string | null;
}

export interface ListedPeople {
  newcomers: (Listed & { name: string; givenName: string | null })[];
  /** Those whom the fair has already. They get an id or a class if they have none. */
  known: (Listed & { playerId: number })[];
}

/** The journal's record of an import. Format 1's has only `added`. */
interface ImportDetail {
  added: number;
  gotId?: number[];
  gotClass?: number[];
}

/** What undoing an import would do. */
interface Undoing {
  importId: number;
  at: number;
  removable: Player[];
  staying: number;
  losingId: number[];
  losingClass: number[];
}

/** Whether the player lacked it. */
function fillIn(
  store: Store,
  playerId: number,
  column: 'external_id' | 'class_name',
  value: string | null,
): boolean {
  const lacks = `SELECT 1 FROM names WHERE player_id = ? AND ${column} ISNULL`;
  if (value === null || !store.get(lacks, playerId)) return false;
  store.run(`UPDATE names SET ${column} = ? WHERE player_id = ?`, value, playerId);
  return true;
}

/** Gives how many were added. */
export function addListed(store: Store, author: Author, people: ListedPeople): number {
  const { newcomers, known } = people;
  requireRoomFor(store, newcomers.length);
  const spell = classSpeller(store);
  const classOf = ({ className }: Listed): string | null =>
    className && nameKey(className) ? spell(fitName(className)) : null;
  const detail = { added: newcomers.length, gotId: [] as number[], gotClass: [] as number[] };
  for (const person of newcomers) {
    const { givenName, externalId } = person;
    const [name, className] = [fitName(person.name), classOf(person)];
    insertPlayer(store, { name, givenName, externalId, className, source: 'roster' });
  }
  for (const person of known) {
    const { playerId, externalId } = person;
    if (fillIn(store, playerId, 'external_id', externalId)) detail.gotId.push(playerId);
    if (fillIn(store, playerId, 'class_name', classOf(person))) detail.gotClass.push(playerId);
  }
  updateShownNames(store);
  writeJournal(store, author, { kind: 'roster', detail });
  return detail.added;
}

/** Those whose class the desk has set since, which is not the import's to take back. */
function movedSince(store: Store, seq: number): Set<number> {
  const sql = "SELECT player_id AS id FROM journal WHERE kind = 'class' AND seq > ?";
  return new Set(store.all<{ id: number }>(sql, seq).map(({ id }) => id));
}

/**
 * Oldest first. Only imports make players whose source is a roster, and no row of `players` is ever
 * deleted, so each import's people are the next `added` of them. That holds in format 1 too.
 */
function undoings(store: Store): Undoing[] {
  const listed = store.all<{ id: number }>(
    "SELECT id FROM players WHERE source = 'roster' ORDER BY id",
  );
  const present = new Map(store.all<Player>(SELECT_PLAYERS).map((player) => [player.id, player]));
  const undone = new Set(allDetails<number>(store, 'import-undone'));
  const imports = store.all<{ seq: number; at: number; detail: string }>(
    "SELECT seq, at, detail FROM journal WHERE kind = 'roster' ORDER BY seq",
  );
  return imports.flatMap(({ seq, at, detail }) => {
    const { added, gotId = [], gotClass = [] } = JSON.parse(detail) as ImportDetail;
    const players = listed.splice(0, added).flatMap(({ id }) => present.get(id) ?? []);
    const removable = players.filter((player) => whyNotRemovable(store, player) === null);
    const moved = movedSince(store, seq);
    const losingId = gotId.filter((id) => present.has(id));
    const losingClass = gotClass.filter((id) => present.has(id) && !moved.has(id));
    if (undone.has(seq) || removable.length + losingId.length + losingClass.length === 0) return [];
    const staying = players.length - removable.length;
    return { importId: seq, at, removable, staying, losingId, losingClass };
  });
}

/** Newest first. */
export function importsOf(store: Store): ImportLine[] {
  return undoings(store)
    .map(({ importId, at, removable, staying, losingId, losingClass }) => ({
      importId,
      at,
      removable: removable.length,
      sample: removable.slice(0, SAMPLE_SIZE).map(({ name }) => name),
      staying,
      amended: new Set([...losingId, ...losingClass]).size,
    }))
    .reverse();
}

/** Whoever has played since stays. */
export function undoImport(
  context: Context,
  importId: number,
): { removed: number; staying: number } {
  const { store, author } = context;
  const undoing = undoings(store).find((each) => each.importId === importId);
  if (!undoing) throw new Refusal('not-now', msg`There is nothing left to undo of that import.`);
  const { removable, staying, losingId, losingClass } = undoing;
  for (const id of losingId)
    store.run('UPDATE names SET external_id = NULL WHERE player_id = ?', id);
  for (const id of losingClass)
    store.run('UPDATE names SET class_name = NULL WHERE player_id = ?', id);
  removePlayers(context, removable);
  writeJournal(store, author, { kind: 'import-undone', detail: importId });
  return { removed: removable.length, staying };
}
