// A USB scanner is a keyboard. These say what a run of its keys spells, and whether it was one.

export type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'timeStamp'>;

/** What a person could be typing into: a text field, a number pad, or neither. */
export type Focus = 'text' | 'digits' | 'none';

/** A ticket's alphabet, all in one case. Whatever comes before it is the scanner's prefix. */
const TICKET_AT_END = /[0-9A-HJKMNP-TV-Z]{12}$|[0-9a-hjkmnp-tv-z]{12}$/;
/** Nobody types this fast for long. */
const MACHINE_GAP_MS = 35;
const SHORTEST_BURST = 4;
const SHORTEST_CODE = 8;
const LONGEST_PIN = 12;

/** What the key would type on a US keyboard, which is what most scanners believe they are. */
function byPosition({ code, shiftKey }: Key): string {
  const [, letter] = /^Key([A-Z])$/.exec(code) ?? [];
  if (letter) return shiftKey ? letter : letter.toLowerCase();
  const [, digit] = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? [];
  if (digit && !shiftKey) return digit;
  return code === 'Minus' ? '-' : '?';
}

/** What it did type, which is right for a scanner that has been told the computer's layout. */
const byLayout = ({ key }: Key): string => (key.length === 1 ? key : '?');

const spellingsOf = (keys: Key[]): string[] =>
  [byPosition, byLayout].map((read) => keys.map(read).join(''));

/** Some layouts have an accent that waits for its letter where others have a character. */
export const isCharacter = (key: Key): boolean =>
  key.key.length === 1 || key.key === 'Dead' || /\w/.test(byPosition(key));

export const isLetter = (key: Key): boolean => /[a-z]/i.test(byPosition(key) + byLayout(key));

const isPin = (keys: Key[], focus: Focus): boolean => focus === 'digits' && !keys.some(isLetter);

/** The ticket codes that the keys may spell. There can be two: German swaps Y and Z, for one. */
export function readingsOf(keys: Key[], focus: Focus): string[] {
  if (isPin(keys, focus)) return [];
  const codes = spellingsOf(keys).flatMap((spelling) => {
    const bare = spelling.replace(/-|[^a-z\d]+$/gi, '');
    return TICKET_AT_END.exec(bare)?.[0].toUpperCase() ?? [];
  });
  return [...new Set(codes)];
}

function isAtMachineSpeed(keys: Key[]): boolean {
  const gaps = keys.slice(1).map((key, index) => key.timeStamp - (keys[index] as Key).timeStamp);
  return gaps.filter((gap) => gap < MACHINE_GAP_MS).length > gaps.length / 2;
}

/** Capitals and digits with no space, as nobody types where there is nothing to type into. */
function looksLikeCode(keys: Key[]): boolean {
  const isCapital = ({ key, shiftKey }: Key): boolean => shiftKey || key !== key.toLowerCase();
  return (
    keys.length >= SHORTEST_CODE &&
    keys.every((key) => key.key !== ' ' && (!isLetter(key) || isCapital(key))) &&
    (spellingsOf(keys).some((spelling) => /\d/.test(spelling)) ||
      readingsOf(keys, 'none').length > 0)
  );
}

/**
 * Whether keys that are no ticket of this fair came from a scanner all the same. A slow scanner
 * keeps a person's pace, so in doubt the answer is no.
 */
export function isSurelyScanned(keys: Key[], focus: Focus): boolean {
  if (keys.length < SHORTEST_BURST || isPin(keys, focus)) return false;
  const isFast = isAtMachineSpeed(keys);
  if (focus === 'text') {
    return isFast && readingsOf(keys, focus).some((code) => /\d/.test(code) && /\D/.test(code));
  }
  return isFast || (keys.some(isLetter) ? looksLikeCode(keys) : keys.length > LONGEST_PIN);
}
