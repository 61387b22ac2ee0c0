import { plural } from '@lingui/core/macro';

export function prizeName(prize: number): string {
  return plural(prize, {
    1: 'First prize',
    2: 'Second prize',
    3: 'Third prize',
    4: 'Fourth prize',
    5: 'Fifth prize',
    6: 'Sixth prize',
    7: 'Seventh prize',
    8: 'Eighth prize',
    9: 'Ninth prize',
    10: 'Tenth prize',
    other: 'Prize #',
  });
}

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
