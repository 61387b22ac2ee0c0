import { msg } from '@lingui/core/macro';
import { say } from '../../../contract/language';
import { REGISTER_NUMBER, ROSTER_MAX_PEOPLE } from '../../../contract/roster';
import type { Roster, RosterChoices, RosterPerson } from '../../../contract/roster';
import { classReader } from '../layout/classes';
import { fold, isGivenFirst, namesBothHalves } from '../layout/headings';
import { idReader } from '../layout/ids';
import { tooManyPeople } from '../table';
import type { Layout, Table } from '../table';
import { personName } from './person-name';
import { ABOVE_HEADINGS, IN_ANOTHER_TABLE, skipReasons } from './skip-reason';
import type { Entry } from './skip-reason';

export type ReadPeople = Pick<Roster, 'people' | 'skipped'>;

const isVisible = (name: string): boolean => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name);

/** The rows that were skipped only for where they are. */
export interface OutsideTable {
  above: Set<number>;
  below: Set<number>;
}

/** Turns each row but the headings into people, or into the reason why it is nobody. */
export function readPeople(
  table: Table,
  layout: Layout,
  choices: RosterChoices,
): ReadPeople & { outsideTable: OutsideTable } {
  const entries = entriesOf(table, layout, choices);
  const reasons = skipReasons(entries, table, layout);
  const kept = new Set(choices.keptRows);
  const isKept = ({ row, name }: Entry): boolean => isVisible(name) && kept.has(row.number);
  const isPerson = (entry: Entry): boolean => !reasons.has(entry) || isKept(entry);
  const idOf = idReader(layout, entries.filter(isPerson));
  const classOf = classReader(entries, isPerson, layout, choices.classFrom === undefined);

  const read: ReadPeople = { people: [], skipped: [] };
  const outsideTable: OutsideTable = { above: new Set(), below: new Set() };
  const firstRows = new Map<string, number>();
  for (const entry of entries) {
    const { name, givenName } = entry;
    const row = entry.row.number;
    const externalId = idOf(entry);
    // An id alone proves nothing: register numbers start again in each class.
    const className = classOf(entry);
    const register = REGISTER_NUMBER.test(externalId ?? '') && className;
    const key = [externalId, register, ...fold(name).split(' ').sort()].join('\n');
    const firstRow = externalId === null ? undefined : firstRows.get(key);
    const reason =
      reasons.get(entry) ?? (firstRow && msg`${name} has the same id as row ${firstRow}`);
    if (reason && !isKept(entry)) {
      if (reason === ABOVE_HEADINGS) outsideTable.above.add(row);
      if (reason === IN_ANOTHER_TABLE) outsideTable.below.add(row);
      read.skipped.push({ row, reason: say(reason), ...(isVisible(name) && { name }) });
      continue;
    }
    const person: RosterPerson = { row, name, givenName, externalId };
    read.people.push(className ? { ...person, className } : person);
    firstRows.set(key, firstRow ?? row);
  }
  if (read.people.length > ROSTER_MAX_PEOPLE) throw tooManyPeople();
  return { ...read, outsideTable };
}

function entriesOf({ rows }: Table, layout: Layout, { nameOrder }: RosterChoices): Entry[] {
  const { header, nameColumns, isOnePerCell } = layout;
  const heading = header?.cells[nameColumns[0] ?? 0] ?? '';
  const order = nameOrder ?? (isGivenFirst(heading) ? 'given-first' : 'usual');
  const isGivenLast = order === 'usual' && namesBothHalves(heading);
  return rows
    .filter((row) => row !== header)
    .flatMap((row) => {
      const filled = nameColumns.filter((column) => row.cells[column]);
      const groups = isOnePerCell && filled.length > 0 ? filled.map((at) => [at]) : [nameColumns];
      return groups.map((columns) => {
        const cells = columns.map((column) => row.cells[column] ?? '');
        const { name, givenName } = personName(cells, order);
        // Under "Surname Forename" the words stay as written, but the short name must know.
        const last = isGivenLast ? /^\S+ (\S+)$/.exec(name)?.[1] : null;
        return { row, columns, name, givenName: givenName ?? last ?? null };
      });
    });
}
