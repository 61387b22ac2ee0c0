import type { ExportFormat } from '../contract/results';
import { brandingOf } from '../fair/charity/pictures';
import { ledgerLines } from '../fair/history/ledger-lines';
import { resultsOf } from '../fair/standings/standings';
import type { Store } from '../storage/store';

/** The standings in one format, all read at one moment. For a PDF it is the page to print. */
export async function resultsFile(
  store: Store,
  format: ExportFormat,
  className?: string,
): Promise<string | Uint8Array> {
  store.run('BEGIN');
  try {
    const results = resultsOf(store, className);
    if (format === 'xlsx') {
      const { resultsXlsx } = await import('../files/results-xlsx');
      return await resultsXlsx(results, ledgerLines(store, results.className));
    }
    if (format === 'pdf') {
      return (await import('../files/sheets/prize-sheet')).prizeSheetHtml(
        results,
        brandingOf(store),
      );
    }
    const { resultsCsv, resultsJson } = await import('../files/results-text');
    return format === 'csv' ? resultsCsv(results) : resultsJson(results);
  } finally {
    if (store.database.isTransaction) store.run('ROLLBACK');
  }
}
