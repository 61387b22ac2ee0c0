export interface PersonName {
  name: string;
  givenName: string | null;
}

const SUFFIX = /^(jr|sr|jnr|snr|ii|iii|iv|ph\.?d|md|esq)\.?$/i;
const LIST_MARK = /^(\d{1,5}[.)] ?(?=\p{L})|[-–*] (?=\p{L})|[•·▪◦●☐] ?)/u;
const TRAILING_EMAIL = / [<(]?[^\s@]+@[^\s@]+$/;
const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hangul}]+$/u;

/** From the cells of the name columns, given name first. */
export function personName(cells: string[], isGivenFirst: boolean): PersonName {
  // Systems that insist on both halves get a dot or a dash for the one a person lacks.
  const parts = cells.filter((cell) => !/^[-–.]?$/.test(cell));
  if (parts.length <= 1) return fromOneCell(parts[0] ?? '', isGivenFirst);
  const givenName = parts[0] === cells[0] ? (parts[0] ?? null) : null;
  const isFamilyFirst = parts.every((part) => UNSPACED_SCRIPT.test(part));
  return { name: isFamilyFirst ? parts.toReversed().join('') : parts.join(' '), givenName };
}

function fromOneCell(cell: string, isGivenFirst: boolean): PersonName {
  const pieces = cell
    .replace(LIST_MARK, '')
    .replace(/^([^&]*);$/, '$1')
    .replace(TRAILING_EMAIL, '')
    .split(',')
    .map((piece) => piece.trim())
    .filter(Boolean);
  const suffixes = pieces.filter((piece, index) => index > 0 && SUFFIX.test(piece));
  const halves = pieces.filter((piece) => !suffixes.includes(piece));
  if (halves.length !== 2 || !halves.every((half) => /^\p{L}/u.test(half))) {
    return { name: pieces.join(', '), givenName: null };
  }
  const { name, givenName } = personName(isGivenFirst ? halves : halves.toReversed(), true);
  return { name: [name, ...suffixes].join(' '), givenName };
}
