import { createHash } from 'node:crypto';
import type { Entry } from '../people/skip-reason';
import { columnOf, isEmail, type Layout } from '../table';
import { roleOf, type HeadingRole } from './headings';

/** Stand-ins for "no id", and long numbers that Excel has rounded to 1.23E+11. */
const NOT_AN_ID = /^(0|-+|\?+|#?n\/?a|none|null|tb[ad]|\d[.,]?\d*e\+\d+)$/i;

/** Finds the column that tells people apart, and gives the way to read someone's id from it. */
export function idReader(layout: Layout, people: Entry[]): (entry: Entry) => string | null {
  // In a row of several people, nothing says whose the id is.
  const roles = layout.isOnePerCell ? [] : (layout.header?.cells.map(roleOf) ?? []);
  const rows = people.map(({ row }) => row);
  const withRole = (wanted: HeadingRole): number[] =>
    roles.flatMap((role, at) => (role === wanted && !layout.nameColumns.includes(at) ? [at] : []));
  const candidates = [...withRole('id'), ...withRole('login'), ...withRole('email')].slice(0, 20);
  const column = candidates.find((at) => identifies(columnOf(rows, at), rows.length));
  return ({ row, name }) => {
    const id = column === undefined ? '' : (row.cells[column] ?? '');
    if (id === '' || NOT_AN_ID.test(id)) return null;
    return isEmail(id) ? digest(id, name) : id;
  };
}

function identifies(values: string[], rowCount: number): boolean {
  const ids = values.filter((value) => !NOT_AN_ID.test(value));
  // Rows numbered 1, 2, 3, perhaps from 1 again in each class, would clash with the next list.
  const isCounter = ids.every((id, at) => id === '1' || id === String(Number(ids[at - 1]) + 1));
  return !(isCounter && ids[0] === '1') && new Set(ids).size >= rowCount / 3;
}

/** The address itself is not kept. The name goes in because a family often shares an address. */
function digest(email: string, name: string): string {
  const hash = createHash('sha256').update(`${email} ${name}`.toLowerCase());
  return `email-${hash.digest('hex').slice(0, 16)}`;
}
