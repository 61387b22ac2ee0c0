import { halvesAtComma, unmarked } from '../people/person-name';
import { isLabel, SAMPLED_ROWS, shareOf, widthOf, type Row, type Table } from '../table';
import { lettersAreMarks, withoutLetter } from './list-letters';

const BARE_NUMBER = /^\d{1,3} (?=\p{L}.)/u;
/** What people type between a name and whatever else is on its line. */
const JOINTS = [
  /^(.+?)(?: [-–—/|]|:) (.+)$/u,
  /^(.+?) ?[([]([^()[\]]+)[)\]]$/u,
  /^(\S*\d\S*) (\D+)$/u,
];
const CODE_AFTER = /^(\D+ \D+?),? (\S*\d.{0,8})$/u;
const WORD_AND_CODE_AFTER = /^(\D+ \D+?),? (\S+ \S*\d.{0,8})$/u;
const LETTER_AFTER = /^(\D+ \D+?),? (\p{L})$/u;
const SEX_AFTER = /^(\D+ \D+?),? ([FMWDX]|(?:fe)?male|girl|boy)$/iu;

/**
 * Where most lines of a one-column list have the same joint, it divides columns. Then a number, a
 * class or a second person stays out of the name, and the organiser can choose among them.
 */
export function splitLines(rows: Row[], mayCutAtCommas = false): Table {
  if (widthOf(rows) !== 1) return { rows };
  const sample = rows.slice(0, SAMPLED_ROWS);
  const isNumbered = shareOf(sample, ({ cells }) => BARE_NUMBER.test(cells[0] ?? '')) > 0.5;
  const hasLetters = lettersAreMarks(sample.map(({ cells: [line = ''] }) => line));
  const lineOf = ({ cells: [line = ''] }: Row): string =>
    unmarked(isNumbered ? line.replace(BARE_NUMBER, '') : hasLetters ? withoutLetter(line) : line);
  const lines = sample.map(lineOf);
  const cuts = [...JOINTS, ...endings(rows.map(lineOf)), ...sexes(lines)].map(
    (joint) => (line: string) => joint.exec(line)?.slice(1) ?? null,
  );
  const cut = [...cuts, ...(mayCutAtCommas ? [halvesAtComma] : [])].find(
    (cut) => shareOf(lines, (line) => !isLabel(line) && cut(line) !== null) > 0.5,
  );
  if (!cut)
    return {
      rows: isNumbered || hasLetters ? rows.map((row) => ({ ...row, cells: [lineOf(row)] })) : rows,
    };
  // A line without the joint is a title or a name alone, and goes in the column with more letters.
  const letters = (at: number): number =>
    lines.map((line) => cut(line)?.[at]?.replace(/\S*\d\S*/g, '') ?? '').join('').length;
  const isNameSecond = letters(0) < letters(1) / 2;
  const cellsOf = (line: string): string[] =>
    (!isLabel(line) && cut(line)) || (isNameSecond && cut !== halvesAtComma ? ['', line] : [line]);
  return {
    rows: rows.map((row) => ({ ...row, cells: cellsOf(lineOf(row)) })),
    isCommaList: cut === halvesAtComma,
  };
}

/** A number that tells namesakes apart is part of the name. A word that all share, as in "Year 8", is not. */
function endings(lines: string[]): RegExp[] {
  const names = lines.flatMap((line) => CODE_AFTER.exec(line)?.[1] ?? []);
  if (new Set(names).size <= Math.max(1, names.length * 0.9)) return [];
  const lastWords = new Set(names.map((name) => name.split(' ').at(-1)));
  return [lastWords.size === 1 ? WORD_AND_CODE_AFTER : CODE_AFTER];
}

/** Where no line ends in any other letter, an F or an M is hardly an initial. */
function sexes(lines: string[]): RegExp[] {
  const marked = lines.filter((line) => SEX_AFTER.test(line));
  const hasInitials = lines.some((line) => LETTER_AFTER.test(line) && !SEX_AFTER.test(line));
  return marked.length > 2 && !hasInitials ? [SEX_AFTER] : [];
}
