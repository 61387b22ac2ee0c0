import { createHash } from 'node:crypto';
import { roleOf, type HeadingRole } from './headings';
import { columnOf, isEmail, type Row } from './table';

/** Stand-ins for "no id", and long numbers that Excel has rounded to 1.23E+11. */
const NOT_AN_ID = /^(0|-+|\?+|#?n\/?a|none|null|tb[ad]|\d[.,]?\d*e\+\d+)$/i;

/** Finds the column that tells people apart, and gives the way to read a row's id from it. */
export function idReader(
  headings: string[],
  rows: Row[],
): (row: Row, name: string) => string | null {
  const roles = headings.map(roleOf);
  const withRole = (wanted: HeadingRole): number[] =>
    roles.flatMap((role, column) => (role === wanted ? [column] : []));
  const candidates = [...withRole('id'), ...withRole('login'), ...withRole('email')].slice(0, 20);
  const column = candidates.find((at) => identifies(columnOf(rows, at), rows.length));
  return (row, name) => {
    const id = column === undefined ? '' : (row.cells[column] ?? '');
    if (id === '' || NOT_AN_ID.test(id)) return null;
    return isEmail(id) ? digest(id, name) : id;
  };
}

function identifies(values: string[], rowCount: number): boolean {
  const ids = values.filter((value) => !NOT_AN_ID.test(value));
  // Rows numbered 1, 2, 3 would clash with the next class's list.
  const isCounter = ids.every((id, index) => id === String(index + 1));
  return !isCounter && new Set(ids).size >= rowCount / 3;
}

/** The address itself is not kept. The name goes in because a family often shares an address. */
function digest(email: string, name: string): string {
  const hash = createHash('sha256').update(`${email} ${name}`.toLowerCase());
  return `email-${hash.digest('hex').slice(0, 16)}`;
}
