import { select, t } from '@lingui/core/macro';
import { colourOf } from '../../../main/contract/games/roulette';
import type { Pocket } from '../../../main/contract/games/roulette';

export function colourInWords(pocket: Pocket): string {
  const colour = colourOf(pocket);
  return select(colour, { red: 'red', black: 'black', other: 'green' });
}

export function pocketInWords(pocket: Pocket): string {
  const colour = colourOf(pocket);
  return select(colour, {
    red: `${pocket} red`,
    black: `${pocket} black`,
    other: `${pocket} green`,
  });
}

export function spinningIn(seconds: number | string): string {
  return t`Spinning in ${seconds}`;
}
