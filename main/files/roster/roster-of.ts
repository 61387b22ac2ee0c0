import { Refusal } from '../../contract/refusal';
import { ROSTER_MAX_PEOPLE, type Roster } from '../../contract/roster';
import { findHeader, guessHeader } from './header';
import { isGivenFirst, roleOf } from './headings';
import { idReader } from './ids';
import { findNameColumns } from './name-columns';
import { personName } from './person-name';
import { skipReason } from './skip-reason';
import {
  columnOf,
  filledCount,
  shareOf,
  tooManyPeople,
  widthOf,
  type Row,
  type Table,
} from './table';

export function rosterOf(table: Table, chosenColumns?: number[]): Roster {
  const header = findHeader(table.rows) ?? guessHeader(table.rows);
  const headings = header?.cells ?? [];
  const titles = table.rows.slice(0, header ? table.rows.indexOf(header) : titleCount(table.rows));
  const body = table.rows.slice(titles.length + (header ? 1 : 0));
  const columns = describeColumns(headings, body);
  if (chosenColumns) checkChoice(chosenColumns, columns.length);
  const { nameColumns, isUnclear } = chosenColumns
    ? { nameColumns: chosenColumns, isUnclear: false }
    : findNameColumns(headings, body);

  const { people, skipped } = readPeople({ ...table, rows: body }, headings, nameColumns);
  const reason = header ? 'Above the headings' : 'A title, not a person';
  const above = titles.map(({ number }) => ({ row: number, reason }));
  return { people, skipped: [...above, ...skipped], columns, nameColumns, isUnclear };
}

function readPeople(
  { rows, delimiter }: Table,
  headings: string[],
  nameColumns: number[],
): Pick<Roster, 'people' | 'skipped'> {
  const statusColumns = headings.flatMap((heading, at) => (roleOf(heading) === 'status' ? at : []));
  const context = { headings, nameColumns, statusColumns, delimiter };
  const givenComesFirst = isGivenFirst(headings[nameColumns[0] ?? 0] ?? '');
  const read = rows.map((row) => {
    const cells = nameColumns.map((column) => row.cells[column] ?? '');
    const person = personName(cells, givenComesFirst);
    return { row, person, reason: skipReason(row, person.name, context) };
  });
  const peopleRows = read.filter(({ reason }) => reason === null).map(({ row }) => row);
  const idOf = idReader(headings, peopleRows);

  const people: Roster['people'] = [];
  const skipped: Roster['skipped'] = [];
  const rowOfId = new Map<string | null, number>();
  for (const { row, person, reason } of read) {
    const externalId = idOf(row, person.name);
    const earlierRow = rowOfId.get(externalId);
    if (reason !== null) {
      skipped.push({ row: row.number, reason });
    } else if (externalId !== null && earlierRow !== undefined) {
      const repeat = `${person.name} has the same id as row ${earlierRow}`;
      skipped.push({ row: row.number, reason: repeat });
    } else {
      rowOfId.set(externalId, row.number);
      people.push({ row: row.number, ...person, externalId });
    }
  }
  if (people.length > ROSTER_MAX_PEOPLE) throw tooManyPeople();
  return { people, skipped };
}

/** Without headings, a title is a lone cell above wider rows, or has a number where names do not. */
function titleCount(rows: Row[]): number {
  const isLone = (row: Row): boolean => filledCount(row) === 1;
  const hasNumber = ({ cells }: Row): boolean => cells.some((cell) => /\p{L}.* \d/u.test(cell));
  const sample = rows.slice(0, 200);
  const isWide = shareOf(sample, isLone) < 0.5;
  if (!isWide && shareOf(sample, hasNumber) > 0.5) return 0;
  const isTitle = (row: Row): boolean =>
    isLone(row) && (hasNumber(row) || (isWide && row.cells.length === 1));
  return Math.max(
    0,
    sample.findIndex((row) => !isTitle(row)),
  );
}

function describeColumns(headings: string[], body: Row[]): Roster['columns'] {
  const width = Math.max(widthOf(body), headings.findLastIndex(Boolean) + 1);
  const top = body.slice(0, 200);
  return Array.from({ length: width }, (_, column) => ({
    heading: headings[column] || `Column ${column + 1}`,
    samples: columnOf(top, column).slice(0, 3),
  }));
}

function checkChoice(chosen: number[], width: number): void {
  const exist = chosen.every((column) => Number.isInteger(column) && column >= 0 && column < width);
  if (exist && chosen.length > 0 && new Set(chosen).size === chosen.length) return;
  throw new Refusal('invalid', `Choose one or more different columns out of the file's ${width}.`);
}
