// Checks on a finished reading. None knows any school system: each looks for a sign that names
// were misread, so that the organiser is asked and nothing goes wrong in silence.
import { t } from '@lingui/core/macro';
import type { Roster, RosterDoubt, RosterPerson } from '../../contract/roster';
import { isLettered } from './formats/list-letters';
import { fold, mentionsGroup } from './layout/headings';
import type { OutsideTable, ReadPeople } from './people/read-people';
import { GARBLED, TITLE_START } from './people/skip-reason';
import { filledCount, isFullName, isLabel, looksLikeName, shareOf } from './table';
import type { Layout, Table } from './table';

/** What another code page looks like as Windows-1252: symbols, stray capitals, runs of accents. */
const SYMBOLS =
  /[¡-©«¬®-³¶¸¹»-¿×÷‚ƒ…†‡ˆ‰˜™€]|\p{Ll}([ŠŽŒŸ]|[À-Þ](?!\p{Ll})|[–—]\p{Ll})|[À-ÿ]{4}|\p{L}‘(?!\p{L})/u;

export function encodingDoubts(
  { rows }: Table,
  { people, skipped }: ReadPeople,
  encoding: Roster['encoding'],
): RosterDoubt[] {
  if (!encoding) return [];
  const isWrong = (name: string): boolean =>
    name.includes('\uFFFD') ||
    // Taken for UTF-16, other text becomes one long word.
    (encoding.label.startsWith('utf-16') && rows.length === 1 && /^[^ -~]{6}\S{7}/.test(name)) ||
    (encoding.isAssumed && (SYMBOLS.test(name) || GARBLED.test(name)));
  // The wrong encoding can hide the name columns too.
  const cells = rows.flatMap(({ number, cells }) => cells.map((name) => ({ row: number, name })));
  const garbled = skipped.filter(({ name }) => name && GARBLED.test(name));
  const names = people.length > 0 ? [...people, ...garbled] : cells;
  const wrong = names.filter(({ name }) => name && isWrong(name));
  if (!wrong[0]) return [];
  const { row, name = '' } = wrong[0];
  const message = t`Row ${row} reads "${name}", so the file seems to be in another text encoding.`;
  return [{ about: 'encoding', message, rows: wrong.map(({ row }) => row) }];
}

export function rowDoubts(
  table: Table,
  layout: Layout,
  read: ReadPeople,
  outside: OutsideTable,
): RosterDoubt[] {
  const { people } = read;
  const about = (found: { row: number; name?: string }[], words: Wording): RosterDoubt[] => {
    const rows = found.map(({ row }) => row);
    return found[0] ? [{ about: 'rows', message: words({ name: '', ...found[0] }), rows }] : [];
  };
  return [
    ...about(
      possibleTitles(table, layout, people),
      ({ row, name }) => t`"${name}" in row ${row} may be a title or a heading, not a person.`,
    ),
    ...about(
      oddNames(people),
      ({ row, name }) => t`"${name}" in row ${row} may hold more than one name, or a remark.`,
    ),
    ...about(
      markedNames(people),
      ({ row, name }) =>
        t`"${name}" in row ${row} may have a letter or a word that is not part of the name.`,
    ),
    ...about(
      possiblePeople(table, layout, read, outside),
      ({ row, name }) => t`"${name}" in row ${row} is skipped, but may be a person.`,
    ),
    ...about(
      repeats(people),
      ({ row, name }) => t`Many names are listed more than once, such as "${name}" in row ${row}.`,
    ),
  ];
}

type Wording = (first: { row: number; name: string }) => string;

/** Those who are written unlike the rest, above all at the head of the list or of a part of it. */
function possibleTitles(
  { rows }: Table,
  { header }: Layout,
  people: RosterPerson[],
): RosterPerson[] {
  const isWide = shareOf(rows, (row) => filledCount(row) > 1) > 0.6;
  const lone = new Set(rows.filter((row) => filledCount(row) === 1).map(({ number }) => number));
  const starts = rows.filter((row) => row.isAfterGap && row !== header).map(({ number }) => number);
  const isStart = new Set(starts);
  const others = people.filter(({ row }) => !isStart.has(row) && !(isWide && lone.has(row)));
  const mostly = (isSo: (name: string) => boolean): boolean =>
    others.length > 1 && shareOf(others, ({ name }) => isSo(name)) >= 0.8;
  const [areFull, areMixedCase] = [mostly(isFullName), mostly((name) => /\p{Ll}/u.test(name))];
  const arePlain = shareOf(people, ({ name }) => looksLikeName(name)) > 0.6;
  const names = new Set(people.map(({ name }) => name));
  return people.filter(({ row, name }) => {
    // "Sam Lee 2" is the second Sam Lee.
    const isNumbered = / \d/.test(name) && !names.has(name.replace(/ \d+$/, ''));
    if (isNumbered && arePlain) return lone.has(row) || isLabel(name);
    if (!looksLikeName(name)) return false;
    if (lone.has(row) && TITLE_START.test(fold(name))) return true;
    const isUnlike = (areFull && !isFullName(name)) || (areMixedCase && /^[\p{Lu} ]+$/u.test(name));
    if (isWide && lone.has(row)) return isUnlike || isStart.has(row) || mentionsGroup(name);
    if (!isStart.has(row) || (isWide && header)) return false;
    // The first line, with a gap between it and the list.
    const standsAlone = row === starts[0] && rows[1]?.isAfterGap && others.length > starts.length;
    return isUnlike || standsAlone || mentionsGroup(name);
  });
}

/** Names with a separator in them, where a second name or a remark may begin. */
function oddNames(people: RosterPerson[]): RosterPerson[] {
  const SEPARATOR =
    /\p{L}(,(?! \S{1,5}$)|;| [-–—&+/|]| and) \S|\p{L}[;|]\p{L}|\p{L}.* \S+@\S|[)\]]$/u;
  // Among names without a comma, "Eve Adams, Fay Wong" is hardly "Family, Given".
  const areTurned = shareOf(people, ({ givenName }) => givenName !== null) >= 0.5;
  const isTurnedAlone = ({ name, givenName }: RosterPerson): boolean =>
    !areTurned && givenName !== null && name.slice(givenName.length + 1).includes(' ');
  return people.filter((person) => SEPARATOR.test(person.name) || isTurnedAlone(person));
}

/** Names with what may be a list's letter in front, or a mark, a sex or a house behind. */
function markedNames(all: RosterPerson[]): RosterPerson[] {
  const people = all.filter(({ givenName }) => givenName === null);
  const matching = (pattern: RegExp): RosterPerson[] =>
    people.filter(({ name }) => pattern.test(name));
  const areMost = (some: RosterPerson[]): boolean => some.length > all.length / 2;
  if (isLettered(all.map(({ name }) => name))) return matching(/^\S{1,5} /u);
  const lettered = matching(/^[A-Za-z][.:]? \S+ \S/u);
  if (areMost(lettered)) return lettered;

  const lastWord = ({ name }: RosterPerson): string => name.slice(name.lastIndexOf(' ') + 1);
  const long = matching(/^\S+ \S+ .*\p{L}$/u);
  const endings = new Set(long.map(lastWord));
  if (areMost(long) && long.length > 2 && endings.size <= long.length / 2) return long;

  // Among "Ada L" and "Ben O", or beside another Sam Lee, a last letter is an initial.
  if (areMost(matching(/^\S+ \p{L}\.?$/u))) return [];
  const stem = ({ name }: RosterPerson): string => name.replace(/ \p{L}$/u, '');
  const namesakes = Map.groupBy(all, stem);
  return matching(/\S \S+ [A-Za-z]$|\p{L} ?[*?!✓✔✗✘]+$/u).filter(
    (person) => namesakes.get(stem(person))?.length === 1,
  );
}

/** Skipped for their place or their shape alone, with nothing to show that it was right. */
function possiblePeople(
  { rows }: Table,
  { header }: Layout,
  { people, skipped }: ReadPeople,
  outside: OutsideTable,
): ReadPeople['skipped'] {
  const listed = new Set(people.map(({ name }) => fold(name)));
  const byNumber = new Map(rows.map((row) => [row.number, row]));
  const lastRow = people.at(-1)?.row ?? 0;
  const unlisted = skipped.filter(({ name = '' }) => !listed.has(fold(name)));
  const cellsOf = (row: number): string[] => byNumber.get(row)?.cells.filter(Boolean) ?? [];
  const above = unlisted.filter(({ row, name = '' }) => {
    const isAsWide = header && cellsOf(row).length >= Math.min(filledCount(header), 3);
    return outside.above.has(row) && isAsWide && isFullName(name);
  });
  const below = unlisted
    .filter(({ row }) => outside.below.has(row))
    .map((line) => ({ ...line, name: cellsOf(line.row).find(looksLikeName) }))
    .filter(({ name }) => name && !listed.has(fold(name)));
  const amongPeople = unlisted.filter(({ row, name = '' }) => {
    const isInside = row > (people[0]?.row ?? 0) && row < lastRow && !byNumber.get(row)?.isAfterGap;
    return isInside && isLabel(name) && /^\p{L}/u.test(name) && !mentionsGroup(name);
  });
  // A school's name and a teacher's may well stand above the headings.
  return [...(above.length > 2 ? above : []), ...below, ...amongPeople];
}

/** A few namesakes are usual. Many mean a log, with a row for each visit or answer. */
function repeats(people: RosterPerson[]): RosterPerson[] {
  const groups = Map.groupBy(people, (p) => [p.name, p.externalId, p.className].join('\n'));
  const again = [...groups.values()].flatMap((group) => group.slice(1));
  return again.length > Math.max(1, people.length / 5) ? again : [];
}
