import type { LedgerLine, Results } from '../contract/results';
import { standingCells, STANDINGS_HEADINGS } from './standings-table';
import { workbookBytes, type Sheet, type SheetCell } from './xlsx/workbook';

/** Excel's 1,048,576 rows, less the headings. */
const LINES_A_SHEET = 1_048_575;

const STANDINGS_COLUMNS = STANDINGS_HEADINGS.map((heading) => ({
  heading,
  width: ['Name', 'Fair', 'Class'].includes(heading) ? 34 : heading.length + 5,
}));

const LEDGER_COLUMNS = [
  { heading: 'Entry', width: 10 },
  { heading: 'Time (UTC)', width: 21 },
  { heading: 'Kind', width: 14 },
  { heading: 'From', width: 28 },
  { heading: 'To', width: 28 },
  { heading: 'Amount', width: 12 },
  { heading: 'Round', width: 10 },
  { heading: 'Role', width: 12 },
  { heading: 'Note', width: 40 },
];

/** Goes through `ledger` once, and pauses between batches: keep its source open until the end. */
export async function resultsXlsx(
  results: Results,
  ledger: Iterable<LedgerLine>,
  linesASheet = LINES_A_SHEET,
): Promise<Uint8Array> {
  const lines = ledger[Symbol.iterator]();
  try {
    return await workbookBytes(sheets(results, lines, linesASheet));
  } finally {
    lines.return?.();
  }
}

function* sheets(
  { fair, standings }: Results,
  lines: Iterator<LedgerLine>,
  linesASheet: number,
): Generator<Sheet> {
  const rows = standings.map((standing) => standingCells(standing, fair));
  yield { name: 'Standings', columns: STANDINGS_COLUMNS, rows };

  let next = lines.next();
  function* sheetful(): Generator<SheetCell[]> {
    for (let count = 0; count < linesASheet && !next.done; count++) {
      yield ledgerCells(next.value);
      next = lines.next();
    }
  }
  for (let number = 1; number === 1 || !next.done; number++) {
    const name = number === 1 ? 'Ledger' : `Ledger ${number}`;
    yield { name, columns: LEDGER_COLUMNS, rows: sheetful() };
  }
}

function ledgerCells(line: LedgerLine): SheetCell[] {
  const { seq, at, kind, from, to, cents, roundId, role, note } = line;
  const time = new Date(at);
  const when = Number.isNaN(time.getTime()) ? at : time;
  return [seq, when, kind, from, to, { cents }, roundId, role, note];
}
