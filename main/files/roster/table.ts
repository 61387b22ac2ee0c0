import { ROSTER_MAX_PEOPLE } from '../../contract/roster';
import { Refusal } from '../../contract/refusal';

export interface Row {
  /** Counted from 1, empty rows included. */
  number: number;
  cells: string[];
}

/** The rows that hold anything, whichever format they came from. */
export interface Table {
  rows: Row[];
  sheetName?: string;
  delimiter?: string;
}

export const MAX_COLUMNS = 2000;
/** Leaves room for titles, totals and repeats beside the people. */
export const MAX_ROWS = 5 * ROSTER_MAX_PEOPLE;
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

export function filledCount({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

export function columnOf(rows: Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter(Boolean);
}

export function widthOf(rows: Row[]): number {
  return rows.reduce((width, row) => Math.max(width, row.cells.findLastIndex(Boolean) + 1), 0);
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

export function tooManyPeople(): Refusal {
  const limit = ROSTER_MAX_PEOPLE.toLocaleString('en-US');
  return new Refusal('limit', `The list is too long: a fair takes up to ${limit} people.`);
}
