import type { Entry } from '../people/skip-reason';
import { allColumns, columnOf, filledCount, isLabel, shareOf } from '../table';
import type { Layout, Row, Table } from '../table';
import { findHeader } from './header';
import { fold, roleOf } from './headings';

/** What spreadsheets and forms call a sheet that nobody has named. */
const UNNAMED_SHEET =
  /^((work)?sheet|tabelle(nblatt)?|feuil(le)?|hoja|foglio|blad|ark(usz)?|planilha|folha|taul|list|лист|sayfa|munka|工作表|シート|form\w*) ?\d*$|respon|antwort|export/;

/** By its heading, a class before a team. Without headings, a column of codes such as 7A. */
export function findClassColumn(headings: string[], rows: Row[], taken: number[]): number | null {
  const free = allColumns(rows).filter((at) => !taken.includes(at) && columnOf(rows, at).length);
  const headed = (role: string): number | undefined =>
    free.find((at) => roleOf(headings[at] ?? '') === role);
  const holdsCodes = (at: number): boolean =>
    !headings[at] && shareOf(columnOf(rows, at), isLabel) > 0.8;
  return headed('class') ?? headed('team') ?? free.find(holdsCodes) ?? null;
}

/** A sheet's name is a class if it reads like one, or if the workbook has several lists. */
export function classOfSheet({ sheetName: name, rows }: Table, tables: Table[]): string | null {
  if (!name || UNNAMED_SHEET.test(fold(name)) || /\d{4}/.test(name) || roleOf(name)) return null;
  const isOneOfSeveral = findHeader(rows) && tables.filter((t) => findHeader(t.rows)).length > 1;
  return isLabel(name) || isOneOfSeveral ? name.trim() : null;
}

/** Where no class is chosen, titles that divide a list give one, as do lists side by side. */
export function classReader(
  entries: Entry[],
  isPerson: (entry: Entry) => boolean,
  { header, classFrom, isOnePerCell }: Layout,
  mayGuess: boolean,
): (entry: Entry) => string | undefined {
  if (typeof classFrom === 'number') {
    return ({ row }) => /.*[\p{L}\p{N}].*/u.exec(row.cells[classFrom] ?? '')?.[0];
  }
  if (classFrom !== null || !mayGuess) return () => classFrom ?? undefined;
  if (isOnePerCell) return ({ columns }) => [header?.cells[columns[0] ?? 0] ?? ''].find(isLabel);

  const titleAbove = new Map<Entry, string | undefined>();
  let title: string | undefined;
  for (const entry of entries) {
    const { row } = entry;
    if (isPerson(entry)) titleAbove.set(entry, title);
    else if (row.isAfterGap && filledCount(row) === 1) {
      title = row.cells.find(Boolean)?.replace(/ ?:$/, '');
    }
  }
  const titles = new Set(titleAbove.values());
  return (entry) => (titles.size > 1 && !titles.has(undefined) ? titleAbove.get(entry) : undefined);
}
