import { t } from '@lingui/core/macro';
import { say } from '../contract/language';
import type { LedgerLine, Results } from '../contract/results';
import { standingCells, STANDINGS_COLUMNS } from './standings-table';
import { workbookBytes } from './xlsx/workbook';
import type { Sheet, SheetCell } from './xlsx/workbook';

/** Excel's 1,048,576 rows, less the headings. */
const LINES_A_SHEET = 1_048_575;

const standingsColumns = (): Sheet['columns'] =>
  Object.entries(STANDINGS_COLUMNS).map(([key, message]) => {
    const heading = say(message);
    return { heading, width: ['name', 'fair', 'class'].includes(key) ? 34 : heading.length + 5 };
  });

const ledgerColumns = (): Sheet['columns'] => [
  { heading: t`Entry`, width: 10 },
  { heading: t`Time (UTC)`, width: 21 },
  { heading: t`Kind`, width: 14 },
  { heading: t`From`, width: 28 },
  { heading: t`To`, width: 28 },
  { heading: t`Amount`, width: 12 },
  { heading: t`Round`, width: 10 },
  { heading: t`Role`, width: 12 },
  { heading: t`Note`, width: 40 },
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
  results: Results,
  lines: Iterator<LedgerLine>,
  linesASheet: number,
): Generator<Sheet> {
  const rows = results.standings.map((standing) => standingCells(standing, results, say));
  yield { name: t`Standings`, columns: standingsColumns(), rows };

  let next = lines.next();
  function* sheetful(): Generator<SheetCell[]> {
    for (let count = 0; count < linesASheet && !next.done; count++) {
      yield ledgerCells(next.value);
      next = lines.next();
    }
  }
  for (let number = 1; number === 1 || !next.done; number++) {
    const name = number === 1 ? t`Ledger` : t`Ledger ${number}`;
    yield { name, columns: ledgerColumns(), rows: sheetful() };
  }
}

function ledgerCells(line: LedgerLine): SheetCell[] {
  const { seq, at, kind, from, to, cents, roundId, role, note } = line;
  const time = new Date(at);
  const when = Number.isNaN(time.getTime()) ? at : time;
  return [seq, when, kind, from, to, { cents }, roundId, role, note];
}
