import { stringify } from 'csv-stringify/sync';
import { inEnglish } from '../contract/language';
import type { Results } from '../contract/results';
import { asSpreadsheetText } from '../contract/spreadsheet-text';
import { decimalDollars, standingCells, STANDINGS_COLUMNS } from './standings-table';
import type { TableCell } from './standings-table';

/** Starts with a byte order mark, without which Excel garbles accents. */
export function resultsCsv(results: Results): string {
  const rows = results.standings.map((standing) => standingCells(standing, results).map(csvField));
  return stringify([Object.values(STANDINGS_COLUMNS).map(inEnglish), ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
  });
}

export function resultsJson(results: Results): string {
  const { fair, tieIsOpen, className, standings, decisionsPrize } = results;
  const published = {
    fair: { name: fair.name, final: fair.final, rehearsal: fair.rehearsal },
    tieIsOpen,
    className,
    standings: standings.map((standing) => {
      const { rank, name, balanceCents, rounds, prize, tied, contending } = standing;
      const className = standing.className ?? undefined;
      const { topUpsLeftOutCents } = standing;
      return {
        rank,
        name,
        balanceCents,
        rounds,
        prize,
        tied,
        contending,
        className,
        topUpsLeftOutCents,
      };
    }),
    bestDecisions: decisionsPrize?.winners.map(({ name, decisions, mistakes }) => ({
      name,
      decisions,
      mistakes,
    })),
  };
  return `${JSON.stringify(published, null, 2)}\n`;
}

function csvField(cell: TableCell): string {
  if (cell === null) return '';
  if (typeof cell === 'string') return asSpreadsheetText(cell);
  return typeof cell === 'number' ? String(cell) : decimalDollars(cell.cents);
}
