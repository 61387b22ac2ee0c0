import { Refusal } from '../../contract/refusal';
import { ROSTER_MAX_BYTES, type Roster } from '../../contract/roster';
import { decode, refuseMisdecoded } from './decode';
import { kindOf, refuseMarkup } from './file-kind';
import { findHeader } from './header';
import { rosterOf } from './roster-of';
import type { Table } from './table';
import { textTable } from './text-table';
import { workbookTables } from './workbook-tables';

/** Reads a class list from a file's bytes, or from pasted text as UTF-8. */
export async function readRoster(
  bytes: Uint8Array,
  choice?: { nameColumns: number[] },
): Promise<Roster> {
  refuseOversizedRoster(bytes.length);
  if (kindOf(bytes) === 'zip') return fromTables(await workbookTables(bytes), choice?.nameColumns);
  const { text, isGuessed } = decode(bytes);
  refuseMarkup(text);
  const roster = fromTables([textTable(text)], choice?.nameColumns);
  if (isGuessed) refuseMisdecoded(roster.people);
  return roster;
}

/** Call it with a file's size first, to avoid loading a file that would be refused. */
export function refuseOversizedRoster(sizeBytes: number): void {
  if (sizeBytes <= ROSTER_MAX_BYTES) return;
  const limit = `${ROSTER_MAX_BYTES / 2 ** 20} MB`;
  throw new Refusal('limit', `The file is too large: a roster can be up to ${limit}.`);
}

function fromTables(tables: Table[], chosenColumns?: number[]): Roster {
  const table = tables.find(({ rows }) => findHeader(rows)) ?? longest(tables);
  if (!table?.rows.length) throw new Refusal('invalid', 'The file is empty.');
  const roster = rosterOf(table, chosenColumns);
  // After a poor choice the organiser needs the columns back, to choose again.
  if (roster.people.length === 0 && !chosenColumns) {
    const last = roster.skipped.at(-1);
    const example = last ? ` Row ${last.row}: ${last.reason}.` : '';
    throw new Refusal('invalid', `The file has no names in it.${example}`);
  }
  for (const { sheetName } of tables.filter((other) => other !== table)) {
    const reason = `The sheet "${sheetName}" is not read, only "${table.sheetName}"`;
    roster.skipped.push({ row: 0, reason });
  }
  return roster;
}

function longest(tables: Table[]): Table | undefined {
  return tables.toSorted((a, b) => b.rows.length - a.rows.length)[0];
}
