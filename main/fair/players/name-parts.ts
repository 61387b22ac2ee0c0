// Which words of a listed name are the given name, and which the family's.

export interface NameParts {
  given: string;
  /** Further names between the two, which are shown only to tell people apart. */
  middle: string;
  /** From the word that gives the initial: "Berg", of "van der Berg". */
  family: string;
  /** Such as "Jr." or "III". Also shown only to tell people apart. */
  suffix: string;
  /** A number that the list put after the name. It is always shown. */
  number: string;
}

const TITLE = /^(mr|mrs|ms|miss|mx|dr|prof|rev|sir|dame|mme|mlle|herr|frau)\.?$/i;
const SUFFIX = /^(jr|sr|jnr|snr|ii|iii|iv|ph\.?d|esq)\.?$/i;
const PARTICLE =
  /^(van|von|vom|der|den|ter|ten|te|'t|zu|zur|de|del|della|di|da|das|do|dos|du|des|la|las|le|los|af|al|el|bin|binti|bint|ibn)$/i;
/** The "d'" of d'Arcy, or the "al-" of al-Rashid. */
const JOINED_PARTICLE = /^(?:\p{Ll}{1,4}['’-]|[AE]l-)(?=\p{Lu})/u;
const NICKNAME = / (\([^)]*\)|\[[^\]]*\]|["“][^"”]*["”])(?= |$)/g;
/** These are written family name first, and have no initials. */
const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hangul}]/u;

/** Many lists put the family name in capitals. "AJ" and "JRR" are initials, but "LI" and "NG" are not. */
function isInCapitals(word: string): boolean {
  const plain = word.replace(JOINED_PARTICLE, '').replace(/^Ma?c/, '').normalize('NFD');
  const isInitials = /^([A-Z]J|[B-DF-HJ-NP-TV-XZ]{2,3})$/.test(plain) && plain !== 'NG';
  return /^\p{Lu}[\p{Lu}\p{M}ß'’-]+$/u.test(plain) && !isInitials;
}

/** The given names and the family names, if anything says where the one ends. */
function knownHalves(words: string[], givenName: string | null): [string[], string[]] | null {
  const given = givenName?.replace(NICKNAME, '').split(' ') ?? [];
  const count = given.length;
  if (count > 0 && count < words.length) {
    if (given.every((word, at) => word === words[at])) return [given, words.slice(count)];
    if (given.every((word, at) => word === words.at(at - count)))
      return [given, words.slice(0, -count)];
  }
  const first = words.findIndex(isInCapitals);
  if (first < 0 || !words.some((word) => /\p{Ll}/u.test(word) && !isInCapitals(word))) return null;
  const end = words.findLastIndex(isInCapitals) + 1;
  const before = words.slice(0, first);
  if (end < words.length && before.every((word) => PARTICLE.test(word))) {
    return [words.slice(end), words.slice(0, end)];
  }
  while (before.length > 1 && PARTICLE.test(before.at(-1) ?? '')) before.pop();
  return before.length > 0 ? [before, words.slice(first)] : null;
}

/** Null for a name with no family name to shorten, such as "Madonna", "李明" or "Guest 12". */
export function partsOf(name: string, givenName: string | null): NameParts | null {
  const words = name.replace(NICKNAME, '').replaceAll(', ', ' ').split(' ');
  const takeLast = (pattern: RegExp): string =>
    pattern.test(words.at(-1) ?? '') ? (words.pop() ?? '') : '';
  const number = takeLast(/\d/);
  // With only two words the second is the family name, even if that is "Ii".
  const suffix = words.length > 2 ? takeLast(SUFFIX) : '';
  if (words.length > 2 && TITLE.test(words[0] ?? '')) words.shift();

  const halves = knownHalves(words, givenName);
  if (words.length < 2 || (!halves && EAST_ASIAN.test(name))) return null;
  const [given, family] = halves ?? [words.slice(0, 1), words.slice(-1)];
  const start = family.findIndex((word, at) => !PARTICLE.test(word) || at === family.length - 1);
  const stem = family.slice(start).join(' ').replace(JOINED_PARTICLE, '');
  if (!/^\p{L}/u.test(stem)) return null;
  const middle = halves ? family.slice(0, start) : words.slice(1, -1);
  return { given: given.join(' '), middle: middle.join(' '), family: stem, suffix, number };
}
