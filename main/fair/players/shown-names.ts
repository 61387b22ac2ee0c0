// The names that screens show are stored, so that play never waits for them to be worked out.
import { must } from '../../contract/refusal';
import type { Store } from '../../storage/store';
import { distinctNames } from './distinct-names';
import type { ShownNames } from './distinct-names';
import { lookKey, searchKey } from './names';

interface Row extends ShownNames {
  id: number;
  name: string;
  givenName: string | null;
  className: string | null;
  source: string;
  isFormat1: 0 | 1;
}

/** Format 1 kept no given name, but where a list had one, it is in the public name made from it. */
function givenNameInFormat1({ name, publicName }: Row): string | null {
  const [, given = '', initial = ''] = /^(.+) (\S+)\.$/.exec(publicName) ?? [];
  const words = name.split(' ');
  const isAsWithout = given === words[0] && words.at(-1)?.startsWith(initial);
  return given && name.startsWith(`${given} `) && !isAsWithout ? given : null;
}

function rowsIn(store: Store): Row[] {
  const rows = store.all<Row>(
    `SELECT id, name, given_name AS givenName, class_name AS className, source,
       public_name AS publicName, staff_name AS staffName, public_key ISNULL AS isFormat1
     FROM names JOIN players ON id = player_id`,
  );
  return rows.map((row) => (row.isFormat1 ? { ...row, givenName: givenNameInFormat1(row) } : row));
}

function namesFor(rows: Row[]): Map<number, ShownNames> {
  return distinctNames(rows.map((row) => ({ ...row, isListed: row.source === 'roster' })));
}

function hasFormat1Names(store: Store): boolean {
  return store.get('SELECT 1 FROM names WHERE public_key ISNULL') !== undefined;
}

/** By player. It is right for a format-1 file too, which is read without being changed. */
export function shownNamesIn(store: Store): Map<number, ShownNames> {
  const rows = rowsIn(store);
  return hasFormat1Names(store) ? namesFor(rows) : new Map(rows.map((row) => [row.id, row]));
}

/** Call it after any change to who is in the fair, or to a name or a class. */
export function updateShownNames(store: Store): void {
  const rows = rowsIn(store);
  const names = namesFor(rows);
  for (const row of rows) {
    const { publicName, staffName } = must(names.get(row.id), 'name');
    if (!row.isFormat1 && publicName === row.publicName && staffName === row.staffName) continue;
    store.run(
      `UPDATE names SET public_name = ?, public_key = ?, staff_name = ?, given_name = ?, search_key = ?
       WHERE player_id = ?`,
      ...[publicName, lookKey(publicName), staffName, row.givenName, searchKey(row.name), row.id],
    );
  }
}

/** The part of the migration from format 1 that SQL cannot do. */
export function upgradeNames(store: Store): void {
  if (hasFormat1Names(store)) store.transaction(() => updateShownNames(store));
}

/** A quick test, which spares most sign-ups from going through everyone's names. */
export function mayLookLikeAnother(store: Store, name: string): boolean {
  const sql = 'SELECT 1 FROM names WHERE public_key = ?1 OR search_key IN (?1, ?2)';
  const mayBeTagged = /[(#]/.test(lookKey(name));
  return mayBeTagged || store.get(sql, lookKey(name), searchKey(name)) !== undefined;
}
