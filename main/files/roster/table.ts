import { msg } from '@lingui/core/macro';
import { i18n } from '../../contract/language';
import { Refusal } from '../../contract/refusal';
import { ROSTER_MAX_PEOPLE } from '../../contract/roster';

export interface Row {
  /** Counted from 1, empty rows included. */
  number: number;
  cells: string[];
  /** It is the first row, or follows an empty one. */
  isAfterGap: boolean;
}

/** The rows that hold anything, whichever format they came from. */
export interface Table {
  rows: Row[];
  sheetName?: string;
  delimiter?: string;
  /** Typed lines with one comma each, which may or may not be "Family, Given". */
  isCommaList?: boolean;
}

/** Where a table's headings, names and classes are. */
export interface Layout {
  header: Row | null;
  nameColumns: number[];
  isOnePerCell: boolean;
  classFrom: number | string | null;
}

export const SAMPLED_ROWS = 200;
export const MAX_COLUMNS = 2000;
/** Leaves room for titles, totals and repeats beside the people. */
const MAX_ROWS = 5 * ROSTER_MAX_PEOPLE;
/** Far longer than a name; it keeps every later pattern quick. */
const MAX_CELL_LENGTH = 300;

/** The two zero-width joiners stay: Persian and Indic names need them. */
const INVISIBLE = /(?![\s\p{Join_Control}])[\p{Cc}\p{Cf}\p{Cs}]|\uFEFF/gu;
const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;

export function cleanCell(text: string): string {
  if (text === '') return text;
  return text
    .replace(COLOUR_CODE, '')
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, MAX_CELL_LENGTH)
    .normalize('NFC')
    .replace(/^=?" ?([^"]*?) ?"$/, '$1')
    .replace(/^'(?=[=+\-@])/, '');
}

/** Adds a row to those read so far, if it holds anything. */
export function addRow(rows: Row[], number: number, cells: string[]): void {
  if (!cells.some(Boolean)) return;
  rows.push({ number, cells, isAfterGap: rows.at(-1)?.number !== number - 1 });
  if (rows.length > MAX_ROWS) throw tooManyPeople();
}

export function filledCount({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

export function columnOf(rows: Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter(Boolean);
}

export function widthOf(rows: Row[]): number {
  return rows.reduce((width, row) => Math.max(width, row.cells.findLastIndex(Boolean) + 1), 0);
}

export function allColumns(rows: Row[]): number[] {
  return Array.from({ length: widthOf(rows) }, (_, column) => column);
}

/** From 0 to 1; 0 for no items. */
export function shareOf<Item>(items: Item[], isSo: (item: Item) => boolean): number {
  return items.filter(isSo).length / Math.max(1, items.length);
}

export function isEmail(text: string): boolean {
  return /^[^\s@]+@[^\s@]+\.\w+$/.test(text);
}

export function looksLikeName(text: string): boolean {
  return /^\p{L}[\p{L}\p{M}\p{Join_Control} .,'’`´"()·・-]{0,60}$/u.test(text);
}

/** Two words or more, or a name in a script that is written without spaces. */
export function isFullName(text: string): boolean {
  return looksLikeName(text) && / \p{L}|^[\u2E80-\uD7AF]{2}/u.test(text);
}

/** "7A", "10 b", "3ème B". */
function isClassCode(text: string): boolean {
  return /^\d{1,2}[ .°º/-]?\p{L}{1,3}( ?[\p{Lu}\d])?$/u.test(text);
}

/** A class's code, or a word and a short number: "Year 8", "Room B12". */
export function isLabel(text: string): boolean {
  return isClassCode(text) || /^\p{L}+\.? \p{L}{0,2}\d{1,3}([ ./-]?[\p{L}\d]{1,2})?$/u.test(text);
}

export function tooManyPeople(): Refusal {
  const limit = i18n.number(ROSTER_MAX_PEOPLE);
  return new Refusal('limit', msg`The list is too long: a fair takes up to ${limit} people.`);
}
