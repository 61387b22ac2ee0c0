import { msg } from '@lingui/core/macro';
import type { Message } from '../../../contract/language';
import { isInCapitals, unmarked } from '../people/person-name';
import { allColumns, columnOf, filledCount, isFullName, looksLikeName, shareOf } from '../table';
import type { Row } from '../table';
import { isGivenFirst, mentionsName, namesBothHalves, roleOf } from './headings';
import type { HeadingRole } from './headings';

export interface NameColumns {
  /** Given name first. */
  nameColumns: number[];
  isOnePerCell?: boolean;
  /** Why this is only a guess. */
  doubt?: Message;
}

const UNHEADED = msg`No heading says which columns hold the names.`;
const RIVALS = msg`More than one column could hold the names.`;
const HALF = msg`These may be only half of each name.`;
const USER_NAMES = msg`These look like user names.`;
const SEVERAL = msg`Each row may hold more than one person.`;
const COMMA = msg`What follows the comma may not be a given name.`;
const NOT_NAMES: (HeadingRole | null)[] = ['email', 'status', 'class', 'team', 'other'];

export function findNameColumns(headings: string[], rows: Row[], isCommaList = false): NameColumns {
  if (isCommaList && headings.length < 2) return aroundComma(headings[0] ?? '', rows);
  const candidates = nameLikeColumns(headings, rows);
  const headed = byHeading(headings, rows, candidates);
  return headed
    ? checked(headed, headings, rows, candidates)
    : byContent(headings, rows, candidates);
}

function byHeading(headings: string[], rows: Row[], candidates: number[]): NameColumns | null {
  const roles = headings.map(roleOf);
  const size = (column: number): number => columnOf(rows, column).length;
  const withRole = (wanted: HeadingRole): number[] =>
    roles
      .flatMap((role, column) => (role === wanted ? [column] : []))
      .filter((column) => shareOf(columnOf(rows, column), (cell) => /\p{L}|^=/u.test(cell)) >= 0.5)
      .filter((column) => candidates.length === 0 || !holds(rows, column, isUserName))
      .sort((a, b) => size(b) - size(a));
  const [givens, families, names] = [withRole('given'), withRole('family'), withRole('name')];
  const wholes = names.length > 0 ? names : withRole('person');
  const [given, family, whole] = [givens[0], families[0], wholes[0]];
  const rivalry = (...lists: number[][]): Message | undefined => {
    const hasRival = ([first = 0, second]: number[]): boolean =>
      second !== undefined && shareOf(rows, ({ cells }) => cells[first] !== cells[second]) > 0.2;
    return lists.some(hasRival) ? RIVALS : undefined;
  };
  const halves = (first: number, last: number): NameColumns => ({
    nameColumns: [first, ...withRole('particle'), last, ...withRole('second-family')],
    doubt: rivalry(givens, families),
  });

  const isWholeFuller = whole !== undefined && size(whole) > 2 * size(given ?? family ?? whole);
  if (given !== undefined && family !== undefined && !isWholeFuller) {
    return holdsHalf(rows, family, given)
      ? { nameColumns: [family], doubt: RIVALS }
      : halves(given, family);
  }
  const half = given ?? family;
  if (whole === undefined) {
    if (half === undefined) return null;
    const others = candidates.filter((column) => column !== half);
    const partner =
      others.find((column) => mentionsName(headings[column] ?? '')) ??
      others.find((column) => Math.abs(column - half) === 1);
    if (
      partner === undefined ||
      holds(rows, half, isFullName) ||
      holds(rows, partner, isFullName)
    ) {
      return {
        nameColumns: [half],
        doubt: others.length > 0 || roles.includes('family') ? HALF : undefined,
      };
    }
    return { nameColumns: half === given ? [half, partner] : [partner, half], doubt: RIVALS };
  }
  if (half === undefined || isWholeFuller || holdsHalf(rows, whole, half)) {
    return { nameColumns: [whole], doubt: rivalry(wholes) };
  }
  // "Name" was taken for the other half, which another column may be.
  const rivals = candidates.filter((at) => at !== half && mentionsName(headings[at] ?? ''));
  const pair = half === given ? halves(half, whole) : halves(whole, half);
  return rivals.some((at) => at !== whole) ? { ...pair, doubt: RIVALS } : pair;
}

/** Headings can mislead, so what they point to is compared with the other columns. */
function checked(
  guess: NameColumns,
  headings: string[],
  rows: Row[],
  candidates: number[],
): NameColumns {
  const { nameColumns } = guess;
  const others = candidates.filter((column) => !nameColumns.includes(column));
  const nameless = rows.filter(({ cells }) => nameColumns.every((column) => !cells[column]));
  const [only = 0] = nameColumns;
  const named = rows.filter(({ cells }) => cells[only]);
  const fillsGaps = (column: number): boolean =>
    columnOf(nameless, column).some(isFullName) &&
    (holdsHalf(named, column, only) || nameless.length > rows.length / 3);
  const isPoor =
    nameColumns.length === 1 && !(candidates.includes(only) && holds(rows, only, isFullName));
  const isBetter = (column: number): boolean =>
    isPoor &&
    ['name', 'person'].includes(roleOf(headings[column] ?? '') ?? '') &&
    holds(rows, column, isFullName);
  const rival = others.find(fillsGaps) ?? others.find(isBetter);
  if (rival !== undefined) return { nameColumns: [rival], doubt: RIVALS };
  if (holds(rows, only, (cell) => isUserName(cell) && !/\d/.test(cell)))
    return { ...guess, doubt: USER_NAMES };
  const mayBeHalf =
    nameColumns.length === 1 && !holds(rows, only, (cell) => /[ ,]/.test(cell) || isFullName(cell));
  const hasUnknown = others.some((column) => roleOf(headings[column] ?? '') === null);
  return mayBeHalf && hasUnknown ? { ...guess, doubt: guess.doubt ?? HALF } : guess;
}

/** "Name" beside "Vorname" is the family name, unless the given name is in it already. */
function holdsHalf(rows: Row[], whole: number, half: number): boolean {
  const words = (cell = ''): string => ` ${cell.replaceAll(',', ' ').toLowerCase()} `;
  return shareOf(rows, ({ cells }) => words(cells[whole]).includes(words(cells[half]))) > 0.5;
}

/** "Adler, Zoë" is usual, but "Ada Lovelace, Red" and "Ada Lovelace, Ben Okafor" look much the same. */
function aroundComma(heading: string, rows: Row[]): NameColumns {
  const nameColumns = isGivenFirst(heading) ? [0, 1] : [1, 0];
  if (namesBothHalves(heading)) return { nameColumns };
  const pairs = rows.filter(({ cells }) => cells.length > 1);
  const [isFirstFull, isSecondFull] = [0, 1].map((at) =>
    holds(pairs, at, (cell) => cell.includes(' ')),
  );
  const seconds = columnOf(pairs, 1);
  const isRepeated = new Set(seconds).size <= seconds.length * 0.7;
  if (!holds(pairs, 1, looksLikeName)) return { nameColumns: [0] };
  if (isRepeated) return { nameColumns: isFirstFull ? [0] : nameColumns, doubt: COMMA };
  if (!isFirstFull) return { nameColumns };
  return isSecondFull
    ? { nameColumns: [0, 1], isOnePerCell: true, doubt: SEVERAL }
    : { nameColumns, doubt: COMMA };
}

function byContent(headings: string[], rows: Row[], candidates: number[]): NameColumns {
  const used = allColumns(rows).filter((column) => columnOf(rows, column).length > 0);
  if (used.length === 1) return { nameColumns: used };
  const full = candidates.filter((column) => holds(rows, column, isFullName));
  const isUnheaded = headings.every((heading) => !looksLikeName(heading));
  if (isUnheaded && full.length > 1 && full.length === used.length) {
    return { nameColumns: full, isOnePerCell: true, doubt: SEVERAL };
  }
  const best =
    candidates.find((column) => mentionsName(headings[column] ?? '')) ?? full[0] ?? candidates[0];
  if (best === undefined) return { nameColumns: [], doubt: UNHEADED };
  if (full.includes(best) || !candidates.includes(best + 1)) {
    const isSure = candidates.length === 1 && headings.length === 0 && full.includes(best);
    return { nameColumns: [best], doubt: isSure ? undefined : UNHEADED };
  }
  // Where only one half is in capitals, it is the family name.
  const isFamilyFirst = holds(rows, best, isInCapitals) && !holds(rows, best + 1, isInCapitals);
  return { nameColumns: isFamilyFirst ? [best + 1, best] : [best, best + 1], doubt: UNHEADED };
}

/** Names are made of letters and mostly differ, unlike a column of classes or of "Yes". */
function nameLikeColumns(headings: string[], rows: Row[]): number[] {
  const wideRows = rows.filter((row) => filledCount(row) > 1);
  return allColumns(rows).filter((column) => {
    const role = roleOf(headings[column] ?? '');
    const isId = role === 'id' || role === 'login';
    if (NOT_NAMES.includes(role) || (isId && !holds(rows, column, isFullName))) return false;
    const values = columnOf(rows, column);
    const isVaried = new Set(values).size > Math.max(values.length, wideRows.length) * 0.4;
    const isWord = (cell: string): boolean => cell.length > 1 || cell > '\u2E80';
    return (
      isVaried &&
      holds(rows, column, (cell) => looksLikeName(cell) && isWord(cell) && !isUserName(cell))
    );
  });
}

/** "BrandtLen", "lena.brandt", "lb07": one word that a system has made out of a name. */
function isUserName(cell: string): boolean {
  return (
    /^\S+$/.test(cell) &&
    /\p{L}[._\d]+[\p{L}\d]|\p{L}\d|\p{Ll}(?<!^(Ma?c|D[aei]|L[ae]))\p{Lu}/u.test(cell)
  );
}

/** Whether most of a column's cells are so. */
function holds(rows: Row[], column: number, isSo: (cell: string) => boolean): boolean {
  return shareOf(columnOf(rows, column), (cell) => isSo(unmarked(cell))) >= 0.6;
}
