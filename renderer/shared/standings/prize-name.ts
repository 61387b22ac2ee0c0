import { plural } from '@lingui/core/macro';

/** For the middle of a sentence. */
export function prizeInSentence(prize: number): string {
  return plural(prize, {
    1: 'first prize',
    2: 'second prize',
    3: 'third prize',
    4: 'fourth prize',
    5: 'fifth prize',
    6: 'sixth prize',
    7: 'seventh prize',
    8: 'eighth prize',
    9: 'ninth prize',
    10: 'tenth prize',
    other: 'prize #',
  });
}
