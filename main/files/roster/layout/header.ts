import { columnOf, filledCount, isEmail, isFullName, isLabel, shareOf, type Row } from '../table';
import { roleOf, type HeadingRole } from './headings';

const SEARCHED_ROWS = 50;
/** Further down a one-column list, a word such as "Nimi" is likelier to be somebody. */
const MAX_TITLES_ABOVE_LIST = 5;

/** The row with the most known headings, one of them for a name. Titles above it have fewer. */
export function findHeader(rows: Row[]): Row | null {
  const top = rows.slice(0, SEARCHED_ROWS);
  let best: { row: Row; score: number } | null = null;
  for (const [index, row] of top.entries()) {
    if (row.cells.some(isEmail)) continue;
    const roles = row.cells.map((cell) => (cell === '' ? null : roleOf(cell)));
    const known = roles.filter(Boolean).length;
    const hasName = roles.some(isNameRole);
    if (!hasName && !roles.includes('person')) continue;
    if (known === 1 && isPersonsRow(row, roles.findIndex(Boolean), top, index)) continue;
    const score = known + (hasName ? 0.5 : 0) + Math.min(filledCount(row), 40) / 100;
    if (!best || score > best.score) best = { row, score };
  }
  return best?.row ?? null;
}

/** Someone whose role is "Student", or whose surname is Last, is no heading. */
function isPersonsRow(row: Row, column: number, top: Row[], index: number): boolean {
  const cell = row.cells[column] ?? '';
  const below = top.slice(index + 1);
  const isPersonWord = roleOf(cell) === 'person';
  if (filledCount(row) === 1) {
    // A lone "Students" above a wider table is its title.
    const isAboveTable = shareOf(below, (next) => filledCount(next) > 1) > 0.8;
    if (!isPersonWord) return !isAboveTable && index > MAX_TITLES_ABOVE_LIST;
    return isAboveTable || (index > 0 && !/s:?$/i.test(cell));
  }
  if (/^(first|last|given)$/i.test(cell)) return true;
  if (!isPersonWord) return false;
  const repeats = columnOf(top, column).filter((other) => other === cell).length;
  const holdsFullNames = (at: number): boolean => shareOf(columnOf(below, at), isFullName) > 0.5;
  const isBesideName = row.cells.some(
    (other, at) => / \p{Lu}/u.test(other) && isFullName(other) && holdsFullNames(at),
  );
  return repeats > 1 || (isBesideName && !holdsFullNames(column));
}

/** Headings further down, where another table starts. */
export function isLaterHeader({ cells }: Row): boolean {
  if (cells.some(isData)) return false;
  const roles = cells.filter(Boolean).slice(0, 20).map(roleOf).filter(Boolean);
  return roles.length > 1 && roles.some(isNameRole);
}

function isNameRole(role: HeadingRole | null): boolean {
  return role === 'name' || role === 'given' || role === 'family';
}

/** Headings that name no name column still stand out: known words, or words above numbers. */
export function guessHeader(rows: Row[]): Row | null {
  const top = rows.slice(0, SEARCHED_ROWS);
  const index = top.findIndex((row) => filledCount(row) > 1);
  const row = top[index];
  const below = top.slice(index + 1);
  // Classes side by side, each under its own name.
  if (row?.cells.filter(Boolean).every(isLabel) && !below[0]?.cells.some(isLabel)) return row;
  if (!row || row.cells.some(isData)) return null;
  const standsOut = row.cells.some((cell, column) => {
    if (cell === '') return false;
    const values = columnOf(below, column);
    const role = roleOf(cell);
    const isKnown =
      role !== null && role !== 'family' && role !== 'person' && !values.includes(cell);
    return isKnown || (!/\d/.test(cell) && shareOf(values, isData) > 0.8);
  });
  return standsOut ? row : null;
}

function isData(cell: string): boolean {
  return /^\p{L}{0,3}\d/u.test(cell) || isEmail(cell);
}
