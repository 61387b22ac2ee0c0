import { msg } from '@lingui/core/macro';
import type { Message } from '../../../contract/language';
import { isLaterHeader } from '../layout/header';
import { fold, phrases, roleOf } from '../layout/headings';
import type { HeadingRole } from '../layout/headings';
import { filledCount, isEmail, isLabel, looksLikeName, SAMPLED_ROWS, shareOf } from '../table';
import type { Layout, Row, Table } from '../table';
import type { PersonName } from './person-name';

/** What a row's name columns hold, which may or may not be a person. */
export interface Entry extends PersonName {
  row: Row;
  columns: number[];
}

/** Letters that were lost, or UTF-8 that was once read as Windows-1252. */
export const GARBLED = /\uFFFD|Ã[\x80-¿]/;
export const ABOVE_HEADINGS = msg`Above the headings`;
export const IN_ANOTHER_TABLE = msg`In another table, with other headings`;

/** Rows of Canvas, Google Classroom and Moodle gradebooks, and what people put under a list. */
const SUMMARIES = phrases(`points possible, mögliche Punkte, points possibles, puntos posibles,
  punti possibili, pontos possíveis, mogelijke punten, points, date, due date, max points, total,
  totals, grand total, subtotal, count, average, class average, overall average, group average,
  median, Summe, Gesamt, Anzahl, Durchschnitt, Mittelwert, moyenne, promedio, totale, totaal,
  gemiddelde, students, total students, number of students`);
const TEST_ACCOUNTS = phrases(`test student, Testteilnehmer, étudiant test, estudiante de prueba`);
const NOT_COMING = phrases(`not attending, refunded, cancelled, canceled, deleted, declined,
  transferred, withdrawn, dropped`);
/** Before one more word these may begin a name too, so that is asked about and not skipped. */
export const TITLE_START =
  /^(class|klasse|classe|clase|period|grade|year|group|section|list|liste|lista|report|source) /;
const TITLE = new RegExp(
  `${TITLE_START.source}(?!\\p{L}{2,}$)|^(page(?= \\d)|exported|generated|printed|created) |` +
    '(^| )(roster|klassenliste|(class|student|name|guest|attendance) list|sign ups?|' +
    'chance fair|casino night)( |$)| .* class$',
  'u',
);
const HEADINGS: (HeadingRole | null)[] = ['name', 'id', 'login', 'email'];
const DATE = /\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}/;
/** A capital, then several long words without one: a remark, where a name has "van der". */
const SENTENCE = /^(?=.{30})\p{Lu}(.*? \p{Ll}{4}){3}/u;

/** Why each entry that is nobody to add is skipped. */
export function skipReasons(entries: Entry[], table: Table, layout: Layout): Map<Entry, Message> {
  const { header } = layout;
  const headings = header?.cells ?? [];
  const roles = headings.map(roleOf);
  const statusColumns = roles.flatMap((role, at) => (role === 'status' ? at : []));
  const context = { headings, statusColumns, delimiter: table.delimiter };
  const sample = entries.slice(0, SAMPLED_ROWS);
  // In a list of "Player 1" and "Player 2", a number is no sign of a title.
  const hasPlainNames = shareOf(sample, ({ name }) => /\d/.test(name)) <= 0.5;
  const isWide = shareOf(sample, ({ row }) => filledCount(row) > 1) > 0.5;

  const reasons = new Map<Entry, Message>();
  let isInTable = true;
  let hasBegun = header !== null;
  for (const [index, entry] of entries.entries()) {
    const { row, name } = entry;
    const isHeader = header !== null && row.cells.length > 1 && isLaterHeader(row);
    if (isHeader && row.number > header.number) {
      isInTable = roles.every(
        (role, at) => !role || role === 'other' || role === roleOf(row.cells[at] ?? ''),
      );
    }
    const next = entries[index + 1]?.row;
    const isNumbered = isLabel(name) || (!hasBegun && /\p{L}.* \d/u.test(name));
    const isTitle =
      filledCount(row) === 1 &&
      ((hasPlainNames && isNumbered) ||
        (isWide && row.isAfterGap && next !== undefined && isLaterHeader(next)) ||
        (isWide && !hasBegun && row.cells.length === 1 && !table.isCommaList));

    let reason: Message | null;
    if (header && row.number < header.number) reason = ABOVE_HEADINGS;
    else if (isHeader)
      reason = isInTable ? msg`The headings again` : msg`The headings of another table`;
    else if (isTitle) reason = msg`A title, not a person`;
    else if (!isInTable) reason = IN_ANOTHER_TABLE;
    else reason = skipReason(entry, context);
    if (reason === null) hasBegun = true;
    else reasons.set(entry, reason);
  }
  return reasons;
}

interface RowContext {
  headings: string[];
  statusColumns: number[];
  delimiter?: string;
}

function skipReason(entry: Entry, context: RowContext): Message | null {
  const { row, name, columns } = entry;
  const { headings, statusColumns } = context;
  const folded = fold(name);
  if (name === '') return msg`No name`;
  if (columns.every((at) => row.cells[at] === headings[at])) return msg`The headings again`;
  if (SUMMARIES.has(folded.replace(/^\d+ | \d+$/, '')) || isNote(row, name, folded)) {
    return msg`"${name}" is a title or a total, not a person`;
  }
  if (TEST_ACCOUNTS.has(folded) || /_previewuser/i.test(name))
    return msg`"${name}" is a test account`;
  if (folded === 'info requested info requested') return msg`The ticket has no name on it yet`;
  if (isEmail(name)) return msg`An email address, not a name`;
  if (/^[\d\s\p{P}\p{Default_Ignorable_Code_Point}=_]+$|^#[A-Z/\d]+[!?]?$|^n\/a$/iu.test(name))
    return msg`"${name}" is not a name`;
  if (GARBLED.test(name)) return msg`The accents of "${name}" are garbled in the file`;
  if (isSplitAtComma(entry, context)) {
    return msg`More cells than headings: a name with a comma in it needs quotation marks`;
  }
  const status = statusColumns
    .map((at) => row.cells[at] ?? '')
    .find((s) => NOT_COMING.has(fold(s)));
  return status === undefined ? null : msg`${name} is marked "${status}"`;
}

function isNote(row: Row, name: string, folded: string): boolean {
  if (/^# |:( |$)/.test(name)) return true;
  if (filledCount(row) > 1) return false;
  return (
    TITLE.test(folded) || DATE.test(name) || SENTENCE.test(name) || HEADINGS.includes(roleOf(name))
  );
}

function isSplitAtComma({ row, columns }: Entry, { headings, delimiter }: RowContext): boolean {
  const [{ cells }, [column = 0]] = [row, columns];
  if (delimiter !== ',' || columns.length > 1 || headings.length === 0) return false;
  return cells.slice(headings.length).some(Boolean) && looksLikeName(cells[column + 1] ?? '');
}
