import { fold, phrases, roleOf, type HeadingRole } from './headings';
import { filledCount, isEmail, looksLikeName, type Row } from './table';

const MAX_NAME_LENGTH = 40;

/** Rows of Canvas, Google Classroom and Moodle gradebooks, and what people put under a list. */
const SUMMARIES = phrases(`points possible, mögliche Punkte, points possibles, puntos posibles,
  punti possibili, pontos possíveis, mogelijke punten, points, date, due date, max points, total,
  totals, grand total, subtotal, count, average, class average, overall average, group average,
  median, Summe, Gesamt, Anzahl, Durchschnitt, Mittelwert, moyenne, promedio, totale, totaal,
  gemiddelde, students, total students, number of students`);
const TEST_ACCOUNTS = phrases(`test student, Testteilnehmer, étudiant test, estudiante de prueba`);
const NOT_COMING = phrases(`not attending, refunded, cancelled, canceled, deleted, declined,
  transferred, withdrawn, dropped`);
const TITLE = new RegExp(
  '^(class|klasse|classe|clase|klas|period|grade|year|group|section|list|liste|lista|page(?= \\d)|' +
    'exported|generated|printed|created|report|source) |' +
    '(^| )(roster|klassenliste|(class|student|name|guest|attendance) list|sign ups?|' +
    'chance fair|casino night)( |$)| .* class$',
);
const HEADINGS: (HeadingRole | null)[] = ['name', 'id', 'login', 'email'];
const DATE = /\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}/;

export interface RowContext {
  headings: string[];
  nameColumns: number[];
  statusColumns: number[];
  delimiter?: string;
}

/** Why a row under the headings is nobody to add, or null if it is someone. */
export function skipReason(row: Row, name: string, context: RowContext): string | null {
  const { headings, nameColumns, statusColumns } = context;
  const length = [...name].length;
  const folded = fold(name);
  if (name === '') return 'No name';
  if (length > MAX_NAME_LENGTH) {
    return `The name is longer than ${MAX_NAME_LENGTH} characters: "${[...name].slice(0, MAX_NAME_LENGTH).join('')}…"`;
  }
  if (nameColumns.every((at) => row.cells[at] === headings[at])) return 'The headings again';
  if (SUMMARIES.has(folded.replace(/^\d+ | \d+$/, '')) || isNote(row, name, folded)) {
    return `"${name}" is a title or a total, not a person`;
  }
  if (TEST_ACCOUNTS.has(folded) || /_previewuser/i.test(name)) return `"${name}" is a test account`;
  if (folded === 'info requested info requested') return 'The ticket has no name on it yet';
  if (isEmail(name)) return 'An email address, not a name';
  if (/^[\d\s\p{P}=_]+$|^#[A-Z/\d]+[!?]?$|^n\/a$/iu.test(name)) return `"${name}" is not a name`;
  if (/\uFFFD|Ã[\x80-¿]/.test(name)) return `The accents of "${name}" are garbled in the file`;
  if (isSplitAtComma(row, context)) {
    return 'More cells than headings: a name with a comma in it needs quotation marks';
  }
  const status = statusColumns
    .map((at) => row.cells[at] ?? '')
    .find((s) => NOT_COMING.has(fold(s)));
  return status === undefined ? null : `${name} is marked "${status}"`;
}

function isNote(row: Row, name: string, folded: string): boolean {
  if (/^# |:( |$)/.test(name)) return true;
  if (filledCount(row) > 1) return false;
  return TITLE.test(folded) || DATE.test(name) || HEADINGS.includes(roleOf(name));
}

function isSplitAtComma({ cells }: Row, { headings, nameColumns, delimiter }: RowContext): boolean {
  const [column = 0] = nameColumns;
  if (delimiter !== ',' || nameColumns.length > 1 || headings.length === 0) return false;
  return cells.slice(headings.length).some(Boolean) && looksLikeName(cells[column + 1] ?? '');
}
