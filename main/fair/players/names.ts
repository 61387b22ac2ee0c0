// Tidies the names that people type, and makes the keys by which names are compared and found.
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';

const LONGEST_NAME = 40;
const NAME_REFUSALS = {
  player: {
    empty: msg`Please type a name.`,
    long: msg`A name can have up to ${LONGEST_NAME} characters.`,
  },
  class: {
    empty: msg`Please type a class name.`,
    long: msg`A class name can have up to ${LONGEST_NAME} characters.`,
  },
  fair: {
    empty: msg`Please type a name for the fair.`,
    long: msg`A name for the fair can have up to ${LONGEST_NAME} characters.`,
  },
  stall: {
    empty: msg`Please type a name for the stall.`,
    long: msg`A name for the stall can have up to ${LONGEST_NAME} characters.`,
  },
};
type Named = keyof typeof NAME_REFUSALS;

/** Controls, and the marks that reorder or hide text. Joiners stay: some scripts need them. */
const UNSEEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff]/gu;
/** Letters that Unicode does not take apart into a plain letter and a mark. */
const PLAIN_LETTERS: Record<string, string> = {
  ...{ ł: 'l', ø: 'o', đ: 'd', ð: 'd', ħ: 'h', ŧ: 't', ŋ: 'n', þ: 'th', æ: 'ae', œ: 'oe' },
  ...{ ə: 'e', ǝ: 'e', ɛ: 'e', ɔ: 'o', ɓ: 'b', ɗ: 'd', ɖ: 'd', ƙ: 'k', ƴ: 'y', ɨ: 'i', ʉ: 'u' },
};
/** Accents, the vowel marks of Hebrew and Arabic, and the punctuation within names. */
const UNTYPED = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u0655]|['‘’ʻʼ`´.,·\p{Pd}]/gu;
/** Cyrillic and Greek letters, and the Latin ones that they pass for. */
const TWINS = 'авекмнорстухіјѕαβεζηικμνορτυχ';
const LATIN_TWINS = 'abekmhopctyxijsabezhikmnoptyx';

const segmenter = new Intl.Segmenter();

/** What a reader takes for single letters, so that no accent is cut from its own. */
export function lettersOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** On one line, with single spaces and nothing that hides or reorders it. */
export function withoutUnseen(typed: string): string {
  return typed.replace(/\s/g, ' ').replace(UNSEEN, '').replace(/ +/g, ' ').trim().normalize();
}

function tidy(typed: string, of: Named): string {
  const name = withoutUnseen(typed);
  if (nameKey(name) === '') throw new Refusal('invalid', NAME_REFUSALS[of].empty);
  return name;
}

function fits(name: string): boolean {
  return [...name].length <= LONGEST_NAME;
}

/** For what someone types, who can be asked for something shorter. */
export function tidyName(typed: string, of: Named = 'player'): string {
  const name = tidy(typed, of);
  if (fits(name)) return name;
  throw new Refusal('invalid', NAME_REFUSALS[of].long);
}

/** Both ends are kept, since either may be what tells it from another. */
function cutMiddle(name: string): string {
  const letters = lettersOf(name);
  for (let kept = LONGEST_NAME / 2; kept > 0; kept--) {
    const cut = `${letters.slice(0, kept).join('')}…${letters.slice(-kept).join('')}`;
    if (fits(cut)) return cut;
  }
  return [...name].slice(0, LONGEST_NAME).join('');
}

/** For a name from a list. One that is too long has its middle names cut to initials, then left out. */
export function fitName(listed: string): string {
  const words = tidy(listed, 'player').split(' ');
  const isTooLong = (): boolean => !fits(words.join(' '));
  for (let at = 1; at < words.length - 1 && isTooLong(); at++) {
    const [initial, ...rest] = lettersOf(words[at] ?? '');
    if (rest.length > 2) words[at] = `${initial}.`;
  }
  while (words.length > 2 && isTooLong()) words.splice(1, 1);
  return isTooLong() ? cutMiddle(words.join(' ')) : words.join(' ');
}

/** Equal for names that differ only in case or spacing. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ');
}

/** For finding a name by a few letters, typed without accents or strokes. */
export function searchKey(name: string): string {
  return nameKey(name)
    .normalize('NFD')
    .replace(UNTYPED, '')
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Equal for names that would be taken for each other across a room. */
export function lookKey(name: string): string {
  const key = searchKey(name) || nameKey(name);
  return key.replace(/[^ -~]/g, (letter) => LATIN_TWINS[TWINS.indexOf(letter)] ?? letter);
}

/** The search keys of a name with its last words moved to the front, as a list may have them. */
export function turnedKeys(name: string): string[] {
  const words = name.split(' ').map(searchKey).filter(Boolean);
  return words
    .slice(1)
    .map((_, at) => [...words.slice(at + 1), ...words.slice(0, at + 1)].join(''));
}
