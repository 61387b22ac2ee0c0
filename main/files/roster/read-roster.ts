// Reads a class list in three steps: bytes become a table of cells, the table's layout is worked out,
// and each row becomes a person or a reason for skipping it. What is only a guess becomes a doubt.
import { msg, t } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import { ROSTER_MAX_BYTES } from '../../contract/roster';
import type { Roster, RosterChoices } from '../../contract/roster';
import { listText } from '../../contract/sentence';
import { encodingDoubts } from './doubts';
import { decode } from './formats/decode';
import { kindOf, refuseOtherText } from './formats/file-kind';
import { textTable } from './formats/text-table';
import { workbookTables } from './formats/workbook-tables';
import { classOfSheet } from './layout/classes';
import { findHeader } from './layout/header';
import { roleOf } from './layout/headings';
import { rosterOf } from './roster-of';
import { isEmail } from './table';
import type { Row, Table } from './table';

/** Reads a class list from a file's bytes, or from pasted text. */
export async function readRoster(
  source: Uint8Array | string,
  choices: RosterChoices = {},
): Promise<Roster> {
  refuseOversizedRoster(Buffer.byteLength(source));
  const { tables, encoding } = await tablesOf(source, choices);
  const table = chooseTable(tables, choices.sheet);
  const read = rosterOf(table, choices, classOfSheet(table, tables));
  const garbled = encodingDoubts(table, read, encoding);
  const doubts = [...garbled, ...read.doubts];
  if (read.people.length === 0 && garbled.length === 0) {
    // While another choice might find the names, the organiser needs the preview to make it.
    const hasWords = ({ number, cells }: Row): boolean =>
      number !== read.headingRow &&
      cells.some((cell) => /\p{L}{2}/u.test(cell) && !isEmail(cell) && !roleOf(cell));
    const hasChosen = Object.values(choices).some((choice) => choice !== undefined);
    if (!hasChosen && tables.length === 1 && !table.rows.some(hasWords)) throw noNames(read);
  }
  const chosen = table.sheetName ?? '';
  const skippedSheets = tables
    .filter((other) => other !== table)
    .map(({ sheetName = '' }) => t`The sheet "${sheetName}" is not read, only "${chosen}"`);
  return {
    ...read,
    skipped: [...read.skipped, ...skippedSheets.map((reason) => ({ row: 0, reason }))],
    sheets: tables.flatMap(({ sheetName }) => sheetName ?? []),
    sheet: table.sheetName ?? null,
    encoding,
    doubts,
    // Choosing the name columns confirms the layout, but cannot mend the letters.
    isUnclear: (choices.nameColumns ? garbled : doubts).length > 0,
  };
}

/** Call it with a file's size first, to avoid loading a file that would be refused. */
export function refuseOversizedRoster(sizeBytes: number): void {
  if (sizeBytes <= ROSTER_MAX_BYTES) return;
  const limit = ROSTER_MAX_BYTES / 2 ** 20;
  throw new Refusal('limit', msg`The file is too large: a roster can be up to ${limit} MB.`);
}

export function noNames({ skipped }: Pick<Roster, 'skipped'>): Refusal {
  const last = skipped.findLast(({ row }) => row > 0);
  const none = msg`The file has no names in it.`;
  if (!last) return new Refusal('invalid', none);
  const { row, reason } = last;
  return new Refusal('invalid', none, msg`Row ${row}: ${reason}.`);
}

async function tablesOf(
  source: Uint8Array | string,
  choices: RosterChoices,
): Promise<{ tables: Table[]; encoding: Roster['encoding'] }> {
  const isPasted = typeof source === 'string';
  if (!isPasted && kindOf(source) === 'zip') {
    return { tables: await workbookTables(source), encoding: null };
  }
  const { text, encoding } = isPasted
    ? { text: source, encoding: null }
    : await decode(source, choices.encoding);
  refuseOtherText(text);
  return { tables: [textTable(text)], encoding };
}

function chooseTable(tables: Table[], sheet?: string): Table {
  const [longest] = tables.toSorted((a, b) => b.rows.length - a.rows.length);
  if (!longest?.rows.length) throw new Refusal('invalid', msg`The file is empty.`);
  if (sheet === undefined) return tables.find(({ rows }) => findHeader(rows)) ?? longest;
  if (longest.sheetName === undefined) {
    throw new Refusal(
      'invalid',
      msg`This file is not a workbook, so it has no sheets to choose from.`,
    );
  }
  const named = tables.find(({ sheetName }) => sheetName?.toLowerCase() === sheet.toLowerCase());
  const table = named ?? tables[Number(sheet) - 1];
  if (table) return table;
  const names = listText(tables.map(({ sheetName }) => `"${sheetName}"`));
  throw new Refusal(
    'invalid',
    msg`There is no sheet "${sheet}" to read. The workbook has ${names}.`,
  );
}
