// "A. Ada Lovelace" is the first line of a lettered list, and "F. Scott Fitzgerald" is a name. Only the
// lines together can tell which.
import { isFullName, shareOf } from '../table';

const LETTERED = /^([A-Za-z]{1,2}|[IVX]+)(?:[.:\]] ?| [-–—] | )(?=\p{L}.)/u;
const ROMAN_UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** What each way of lettering gives the line at that place. After Z comes AA, then AB or BB. */
function marksAt(place: number): string[] {
  const letter = (at: number): string => String.fromCharCode(65 + (at % 26));
  const roman = 'X'.repeat((place + 1) / 10) + (ROMAN_UNITS[(place + 1) % 10] ?? '');
  if (place < 26) return [letter(place), roman];
  return [letter(place / 26 - 1) + letter(place), letter(place).repeat(2), roman];
}

/** Whether most lines begin with letters that run in order. They may start again for each class. */
export function isLettered(lines: string[]): boolean {
  const marks = lines.flatMap((line) => LETTERED.exec(line)?.[1]?.toUpperCase() ?? []);
  let place = 0;
  const runsOn = (mark: string): boolean => {
    if (place > 1 && !marksAt(place).includes(mark)) place = 0;
    return marksAt(place++).includes(mark);
  };
  return marks.length > Math.max(1, lines.length / 2) && marks.every(runsOn);
}

export function withoutLetter(line: string): string {
  return line.replace(LETTERED, '');
}

/** Before one word, as in "A. Smith" and "B. Jones", even letters in order may be initials. */
export function lettersAreMarks(lines: string[]): boolean {
  const lettered = lines.filter((line) => LETTERED.test(line));
  return (
    isLettered(lines) &&
    shareOf(lettered.map(withoutLetter), (rest) => / \p{L}/u.test(rest) || isFullName(rest)) > 0.5
  );
}
