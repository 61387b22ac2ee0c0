import type { NameOrder } from '../../../contract/roster';

export interface PersonName {
  name: string;
  givenName: string | null;
}

/** "Md" is a given name, so only its capitals are a doctor's letters. */
const SUFFIX = /^([JjSs][Nn]?[Rr]|I[IV]|III|iii?|P[Hh]\.?D|M\.?D|E[Ss][Qq])\.?$/;
const LIST_NUMBER = /^(No\.? |#|[([])?\d{1,5}([-.):\]/、] ?| [-–—] | (?=\S+ \p{L}))(?=\p{L}.)/u;
const BULLET =
  /^([-–—*>+] |[•·▪◦●☐] ?|[←-⯿]\uFE0F? |\[[ x]?\] |\(?(\p{L}|[ivx]+)\) |([a-z]|[ivx]+)\. (?=\p{Lu}))+/u;
const TRAILING_EMAIL = / [<(]?[^\s@]+@[^\s@]+$/;
const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hangul}]+$/u;

/** From the cells of the name columns, given name first. */
export function personName(cells: string[], order: NameOrder): PersonName {
  // Systems that insist on both halves get a dot or a dash for the one a person lacks.
  const parts = cells.map(unmarked).filter((cell) => !/^[-–.]?$/.test(cell));
  if (parts.length <= 1) return fromOneCell(parts[0] ?? '', order);
  const givenName = parts[0] === unmarked(cells[0] ?? '') ? (parts[0] ?? null) : null;
  const isFamilyFirst = parts.every((part) => UNSPACED_SCRIPT.test(part));
  return { name: isFamilyFirst ? parts.toReversed().join('') : parts.join(' '), givenName };
}

/** The two sides of a name's one comma, with any suffix after the first: "King Jr.", "Martin". */
export function halvesAtComma(cell: string): [string, string] | null {
  const [first = '', ...rest] = piecesOf(cell);
  // After a single word, what looks like a suffix is the given name.
  const suffixes = rest.length > 1 || first.includes(' ') ? rest.filter((p) => SUFFIX.test(p)) : [];
  const [second, ...more] = rest.filter((piece) => !suffixes.includes(piece));
  return second && more.length === 0 ? [[first, ...suffixes].join(' '), second] : null;
}

export function isInCapitals(text: string): boolean {
  return /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** Without a list's number or bullet, or an address after the name. */
export function unmarked(cell: string): string {
  return cell
    .replace(BULLET, '')
    .replace(LIST_NUMBER, '')
    .replace(/^([^&]*);$/, '$1')
    .replace(TRAILING_EMAIL, '');
}

function piecesOf(cell: string): string[] {
  return cell
    .split(',')
    .map((piece) => piece.trim())
    .filter(Boolean);
}

function fromOneCell(cell: string, order: NameOrder): PersonName {
  const halves = halvesAtComma(cell);
  if (halves?.every((half) => /^\p{L}/u.test(half))) {
    return personName(order === 'given-first' ? halves : halves.toReversed(), 'usual');
  }
  const name = piecesOf(cell).join(', ');
  const words = name.split(' ');
  if (order !== 'family-first' || words.length < 2) return { name, givenName: null };
  // The family name ends with its capitals, or else before the last word.
  const afterCapitals = words.findIndex((word) => !isInCapitals(word));
  const cut = afterCapitals > 0 ? afterCapitals : -1;
  return personName([words.slice(cut).join(' '), words.slice(0, cut).join(' ')], 'usual');
}
