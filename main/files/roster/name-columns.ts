import { mentionsName, roleOf, type HeadingRole } from './headings';
import { columnOf, filledCount, looksLikeName, shareOf, widthOf, type Row } from './table';

export interface NameColumns {
  /** Given name first. */
  nameColumns: number[];
  isUnclear: boolean;
}

const SAMPLED_ROWS = 200;

export function findNameColumns(headings: string[], body: Row[]): NameColumns {
  const rows = body.slice(0, SAMPLED_ROWS);
  return byHeading(headings, rows) ?? byContent(headings, rows);
}

function byHeading(headings: string[], rows: Row[]): NameColumns | null {
  const roles = headings.map(roleOf);
  const size = (column: number): number => columnOf(rows, column).length;
  const withRole = (wanted: HeadingRole): number[] =>
    roles
      .flatMap((role, column) => (role === wanted ? [column] : []))
      .filter((column) => shareOf(columnOf(rows, column), (cell) => /\p{L}|^=/u.test(cell)) >= 0.5)
      .sort((a, b) => size(b) - size(a));
  const [givens, families, names] = [withRole('given'), withRole('family'), withRole('name')];
  const wholes = names.length > 0 ? names : withRole('person');
  const [given, family, whole] = [givens[0], families[0], wholes[0]];
  const hasRival = ([first = 0, second]: number[]): boolean =>
    second !== undefined && shareOf(rows, ({ cells }) => cells[first] !== cells[second]) > 0.2;
  const halves = (first: number, last: number): NameColumns => ({
    nameColumns: [first, ...withRole('particle'), last, ...withRole('second-family')],
    isUnclear: hasRival(givens) || hasRival(families),
  });

  const isWholeFuller = whole !== undefined && size(whole) > 2 * size(given ?? family ?? whole);
  if (given !== undefined && family !== undefined && !isWholeFuller) return halves(given, family);
  const half = given ?? family;
  if (whole === undefined) {
    if (half === undefined) return null;
    const hasOthers = nameLikeColumns(headings, rows).length > 1 || roles.includes('family');
    return { nameColumns: [half], isUnclear: hasOthers };
  }
  if (half === undefined || isWholeFuller || holdsHalf(rows, whole, half)) {
    return { nameColumns: [whole], isUnclear: hasRival(wholes) };
  }
  return half === given ? halves(half, whole) : halves(whole, half);
}

/** "Name" beside "Vorname" is the family name, unless the given name is in it already. */
function holdsHalf(rows: Row[], whole: number, half: number): boolean {
  const words = (cell = ''): string => ` ${cell.replaceAll(',', ' ').toLowerCase()} `;
  return shareOf(rows, ({ cells }) => words(cells[whole]).includes(words(cells[half]))) > 0.5;
}

function byContent(headings: string[], rows: Row[]): NameColumns {
  const used = allColumns(rows).filter((column) => columnOf(rows, column).length > 0);
  if (used.length === 1) return { nameColumns: used, isUnclear: false };
  const candidates = nameLikeColumns(headings, rows);
  const holdsFullNames = (column: number): boolean =>
    shareOf(columnOf(rows, column), (cell) => cell.includes(' ')) > 0.6;
  const best =
    candidates.find((column) => mentionsName(headings[column] ?? '')) ??
    candidates.find(holdsFullNames) ??
    candidates[0];
  if (best === undefined) return { nameColumns: [], isUnclear: true };
  const isPair = !holdsFullNames(best) && candidates.includes(best + 1);
  return {
    nameColumns: isPair ? [best, best + 1] : [best],
    isUnclear: candidates.length > 1 || headings.length > 0 || !holdsFullNames(best),
  };
}

/** Names are made of letters and mostly differ, unlike a column of classes or of "Yes". */
function nameLikeColumns(headings: string[], rows: Row[]): number[] {
  const wideRows = rows.filter((row) => filledCount(row) > 1);
  return allColumns(rows).filter((column) => {
    const role = roleOf(headings[column] ?? '');
    if (role && ['id', 'login', 'email', 'status', 'other'].includes(role)) return false;
    const values = columnOf(rows, column);
    const isVaried = new Set(values).size > Math.max(values.length, wideRows.length) * 0.4;
    const isWord = (cell: string): boolean => cell.length > 1 || cell > '\u2E80';
    return isVaried && shareOf(values, (cell) => looksLikeName(cell) && isWord(cell)) >= 0.6;
  });
}

function allColumns(rows: Row[]): number[] {
  return Array.from({ length: widthOf(rows) }, (_, column) => column);
}
