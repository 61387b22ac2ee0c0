import { msg, t } from '@lingui/core/macro';
import { say } from '../../contract/language';
import { Refusal } from '../../contract/refusal';
import type { Roster, RosterChoices } from '../../contract/roster';
import { rowDoubts } from './doubts';
import { findClassColumn } from './layout/classes';
import { findHeader, guessHeader } from './layout/header';
import { findNameColumns } from './layout/name-columns';
import { readPeople } from './people/read-people';
import { columnOf, SAMPLED_ROWS, widthOf } from './table';
import type { Row, Table } from './table';

export type SheetRoster = Omit<Roster, 'sheets' | 'sheet' | 'encoding' | 'isUnclear'>;

const TOP_ROWS = 50;

/** Settles the heading row and the columns, by the organiser's choice or else by a guess. */
export function rosterOf(
  table: Table,
  choices: RosterChoices,
  sheetClass: string | null,
): SheetRoster {
  const header = headerOf(table.rows, choices.headingRow);
  const headings = header?.cells ?? [];
  const body = table.rows.slice(header ? table.rows.indexOf(header) + 1 : 0);
  const sample = body.slice(0, SAMPLED_ROWS);
  const width = widthOf(header ? [header, ...body] : body);
  checkColumns(choices, width);

  const guess = choices.nameColumns
    ? { nameColumns: choices.nameColumns }
    : findNameColumns(headings, sample, table.isCommaList);
  const { nameColumns, doubt } = guess;
  const isOnePerCell = nameColumns.length > 1 && !!(choices.isOnePerCell ?? guess.isOnePerCell);
  const { classFrom = findClassColumn(headings, sample, nameColumns) ?? sheetClass } = choices;
  const layout = { header, nameColumns, isOnePerCell, classFrom };
  const { outsideTable, ...read } = readPeople(table, layout, choices);
  return {
    ...read,
    topRows: table.rows.slice(0, TOP_ROWS).map(({ number, cells }) => ({
      row: number,
      text: cells.filter(Boolean).slice(0, 12).join(' · '),
    })),
    headingRow: header?.number ?? 0,
    columns: Array.from({ length: width }, (_, column) => ({
      heading: headings[column] || columnName(column + 1),
      samples: columnOf(sample, column).slice(0, 3),
    })),
    nameColumns,
    isOnePerCell,
    classFrom,
    doubts: [
      ...(doubt ? [{ about: 'columns' as const, message: say(doubt) }] : []),
      ...rowDoubts(table, layout, read, outsideTable),
    ],
  };
}

function columnName(number: number): string {
  return t`Column ${number}`;
}

function headerOf(rows: Row[], chosen?: number): Row | null {
  if (chosen === undefined) return findHeader(rows) ?? guessHeader(rows);
  const header = rows.find(({ number }) => number === chosen);
  if (header || chosen === 0) return header ?? null;
  throw new Refusal('invalid', msg`Row ${chosen} is empty, so it cannot hold the headings.`);
}

function checkColumns({ nameColumns, classFrom }: RosterChoices, width: number): void {
  const chosen = [...(nameColumns ?? []), ...(typeof classFrom === 'number' ? [classFrom] : [])];
  const exist = chosen.every((column) => Number.isInteger(column) && column >= 0 && column < width);
  if (exist && nameColumns?.length !== 0 && new Set(chosen).size === chosen.length) return;
  throw new Refusal(
    'invalid',
    msg`Choose one or more different columns out of the file's ${width}.`,
  );
}
