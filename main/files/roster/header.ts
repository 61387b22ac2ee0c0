import { roleOf } from './headings';
import { columnOf, filledCount, isEmail, shareOf, type Row } from './table';

const SEARCHED_ROWS = 50;

/** The row with the most known headings, one of them for a name. Titles above it have fewer. */
export function findHeader(rows: Row[]): Row | null {
  const top = rows.slice(0, SEARCHED_ROWS);
  let best: { row: Row; score: number } | null = null;
  for (const [index, row] of top.entries()) {
    if (row.cells.some(isEmail)) continue;
    const roles = row.cells.map((cell) => (cell === '' ? null : roleOf(cell)));
    const known = roles.filter(Boolean).length;
    const hasName = roles.some((role) => role === 'name' || role === 'given' || role === 'family');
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
  const width = filledCount(row);
  if (width === 1) {
    // A lone "Students" above a wider table is its title.
    const below = top.slice(index + 1);
    return roleOf(cell) === 'person' && shareOf(below, (next) => filledCount(next) > 1) > 0.8;
  }
  if (/^(first|last|given)$/i.test(cell)) return true;
  const repeats = columnOf(top, column).filter((other) => other === cell).length;
  return roleOf(cell) === 'person' && repeats > 1;
}

/** Headings that name no name column still stand out: known words, or words above numbers. */
export function guessHeader(rows: Row[]): Row | null {
  const top = rows.slice(0, SEARCHED_ROWS);
  const index = top.findIndex((row) => filledCount(row) > 1);
  const row = top[index];
  if (!row || row.cells.some(isData)) return null;
  const below = top.slice(index + 1);
  const standsOut = row.cells.some((cell, column) => {
    if (cell === '') return false;
    const values = columnOf(below, column);
    const role = roleOf(cell);
    const isKnown = role !== null && role !== 'family' && !values.includes(cell);
    return isKnown || (!/\d/.test(cell) && shareOf(values, isData) > 0.8);
  });
  return standsOut ? row : null;
}

function isData(cell: string): boolean {
  return /^\p{L}{0,3}\d/u.test(cell) || isEmail(cell);
}
