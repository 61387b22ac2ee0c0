// A wrong choice at blackjack, in words.
import { t } from '@lingui/core/macro';
import { moneyText } from '../money';
import type { Action } from './blackjack';
import type { ValueName } from './coach';

export interface Mistake {
  /** In English, as the first release gave it: `hard 16`, `soft 18` or `a pair of 8s`. */
  hand: string;
  /** The same for a program. `points` is the total, or the value of one card of a pair. */
  holding: { kind: 'hard' | 'soft' | 'pair'; points: number };
  upcard: ValueName;
  chosen: Action;
  best: Action;
  /** On average, so not whole. */
  costCents: number;
}

export function faceOf(value: ValueName): string {
  return value === 'T' ? '10' : value;
}

export function upcardText(value: ValueName): string {
  const face = faceOf(value);
  if (value === 'A') return t`an ace`;
  return value === '8' ? t`an 8` : t`a ${face}`;
}

function holdingText({ kind, points }: Mistake['holding']): string {
  if (kind === 'pair') return points === 1 ? t`a pair of aces` : t`a pair of ${points}s`;
  return kind === 'soft' ? t`soft ${points}` : t`hard ${points}`;
}

/** `Standing on hard 16 against a 10`. Insurance is the same mistake with any hand. */
export function mistakeText({ holding, upcard, chosen }: Mistake): string {
  const hand = holdingText(holding);
  const card = upcardText(upcard);
  return {
    hit: () => t`Hitting ${hand} against ${card}`,
    stand: () => t`Standing on ${hand} against ${card}`,
    double: () => t`Doubling ${hand} against ${card}`,
    split: () => t`Splitting ${hand} against ${card}`,
    surrender: () => t`Surrendering ${hand} against ${card}`,
    insure: () => t`Taking insurance`,
    decline: () => t`Declining insurance`,
  }[chosen]();
}

export function mistakeCostText(mistake: Mistake): string {
  const choice = mistakeText(mistake);
  const cost = moneyText(mistake.costCents);
  return mistake.costCents < 0.5
    ? t`${choice} cost under ${{ cost: moneyText(1) }} on average.`
    : t`${choice} cost ${cost} on average.`;
}

export function bestPlayText({ best }: Mistake): string {
  return {
    hit: () => t`The best play was to hit.`,
    stand: () => t`The best play was to stand.`,
    double: () => t`The best play was to double.`,
    split: () => t`The best play was to split.`,
    surrender: () => t`The best play was to surrender.`,
    insure: () => t`The best play was to insure.`,
    decline: () => t`The best play was to decline.`,
  }[best]();
}
