import { msg } from '@lingui/core/macro';
import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../../../contract/refusal';
import { findHeader } from '../layout/header';
import { roleOf } from '../layout/headings';
import {
  addRow,
  cleanCell,
  isFullName,
  looksLikeName,
  MAX_COLUMNS,
  shareOf,
  type Row,
  type Table,
} from '../table';
import { splitLines } from './plain-list';

/** On a draw the earlier wins: a comma is the likeliest to be part of a cell. */
const DELIMITERS = ['\t', ';', '|', ','];
/** Makes each line one cell. */
const NO_DELIMITER = '\0';
const SNIFFED_ROWS = 100;
const MAX_EMPTY_ROWS = 100_000;

/** What a chat window puts around a pasted list. */
const CODE_FENCE = /^```\w*$/gm;

export function textTable(pasted: string): Table {
  const text = pasted.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(CODE_FENCE, '');
  const declared = /^"?sep=(.)"?[,;\t]*\n/i.exec(text);
  const body = withoutEmptyEnd(declared ? text.slice(declared[0].length - 1) : withTabs(text));
  const delimiter = declared?.[1] ?? sniffDelimiter(body);
  try {
    const rows = spreadSingleLine(parseRows(body, delimiter));
    // A program that quotes "Adler, Zoë" says that it is one name.
    return delimiter === NO_DELIMITER ? splitLines(rows, !/^"/m.test(body)) : { rows, delimiter };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines) + 1;
    throw unclosedQuote(row);
  }
}

function unclosedQuote(row: number): Refusal {
  return new Refusal('invalid', msg`Row ${row} has a quotation mark that is never closed.`);
}

/** Columns lined up with spaces count as columns when their headings say so, or whole names do. */
function withTabs(text: string): string {
  const start = text.slice(0, 2000);
  if (!start.includes('  ') || /[\t;|]/.test(start)) return text;
  const tabbed = (lines: string): string => lines.replace(/(?<=\S) {2,}(?=\S)/g, '\t');
  const rows = sampleRows(tabbed(start), '\t');
  const known = findHeader(rows)?.cells.filter(roleOf) ?? [];
  const isHeaded = known.length > 1 && !known.join('').includes(',');
  const isSplit = ({ cells }: Row): boolean => cells.length > 1 && cells.some(isFullName);
  const isLinedUp = !start.includes(',') && shareOf(rows, isSplit) > 0.6;
  return isHeaded || isLinedUp ? tabbed(text) : text;
}

/** A lenient parser closes a stray quotation mark at the next one, some rows further down. */
function swallowsRows(cell: string, delimiter: string): boolean {
  if (!cell.startsWith('"') || !cell.includes('\n')) return false;
  return cell.includes('\n"') || cell.includes(`${delimiter}"`);
}

/** A spreadsheet that was formatted to its last row is saved with a million empty ones. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \n\t,;'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function parseRows(text: string, delimiter: string, rows: Row[] = [], to = -1): Row[] {
  parse(text, {
    delimiter,
    to,
    record_delimiter: '\n',
    ltrim: delimiter !== '\t',
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    ignore_last_delimiters: MAX_COLUMNS + 1,
    on_record: (cells: string[], { records, empty_lines }) => {
      const number = records + empty_lines;
      if (cells.length > MAX_COLUMNS) {
        throw new Refusal('limit', msg`Row ${number} has more than ${MAX_COLUMNS} columns.`);
      }
      if (cells.some((cell) => swallowsRows(cell, delimiter))) throw unclosedQuote(number);
      addRow(rows, number, cells.map(cleanCell));
      if (records - rows.length > MAX_EMPTY_ROWS) {
        throw new Refusal(
          'limit',
          msg`The file has too many empty rows. Delete them and try again.`,
        );
      }
      return null;
    },
  });
  return rows;
}

function sniffDelimiter(text: string): string {
  const sample = text.slice(0, 200_000);
  let best = { delimiter: NO_DELIMITER, score: 0 };
  for (const delimiter of DELIMITERS.filter((candidate) => sample.includes(candidate))) {
    const rows = sampleRows(sample, delimiter);
    const header = findHeader(rows);
    if (header?.cells.length === 1) continue;
    if (!header && delimiter === ',' && isFamilyCommaGivenList(rows, sample)) continue;
    const splitShare = shareOf(rows, ({ cells }) => cells.length > 1);
    const score = (header ? 2 : 0) + (splitShare >= 0.5 ? splitShare : 0);
    // A title or a total without the delimiter must not hand the win to a later one.
    if (score > best.score + (best.score > 0 ? 0.3 : 0)) best = { delimiter, score };
  }
  return best.delimiter;
}

function sampleRows(sample: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  try {
    parseRows(sample, delimiter, rows, SNIFFED_ROWS);
  } catch {
    // The sample may end inside quotes. A real fault shows when the whole text is read.
  }
  return rows;
}

/** People type a space after the comma of "Adler, Zoë"; programs that write CSV do not. */
function isFamilyCommaGivenList(rows: Row[], sample: string): boolean {
  const split = rows.filter(({ cells }) => cells.length > 1);
  const isOneName = ({ cells }: Row): boolean =>
    cells.length === 2 && looksLikeName(cells[1] ?? '');
  return /[^"], +[^"]/.test(sample) && shareOf(split, isOneName) >= 0.6;
}

/** "Zoë Adler, José Núñez, Sam Lee" is a list, not a row. */
function spreadSingleLine(rows: Row[]): Row[] {
  const [only] = rows;
  if (!only || rows.length > 1 || findHeader(rows)) return rows;
  const names = only.cells.filter(Boolean);
  const fullNames = names.filter((name) => name.includes(' ') && /^\p{L}/u.test(name));
  if (fullNames.length < Math.max(2, names.length * 0.7)) return rows;
  return names.map((name) => ({ ...only, cells: [name], isAfterGap: false }));
}
