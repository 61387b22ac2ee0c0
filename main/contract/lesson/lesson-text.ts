import type { Action } from '../games/blackjack';
import type { ValueName } from '../games/coach';
import { moneyText } from '../money';
import type { Apart, Mistake } from './lesson';

export const APART_NAMES: Record<keyof Apart, string> = {
  'no-cards': 'Rounds with no cards recorded',
  cashier: 'Cashier',
  corrections: 'Corrections',
  'under-way': 'A round still under way',
};

const DOING: Record<Action, string> = {
  hit: 'Hitting',
  stand: 'Standing on',
  double: 'Doubling',
  split: 'Splitting',
  surrender: 'Surrendering',
  insure: 'Taking insurance',
  decline: 'Declining insurance',
};

/** `1 round`, `1,200 rounds`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

export function faceOf(value: ValueName): string {
  return value === 'T' ? '10' : value;
}

export function aCard(value: ValueName): string {
  if (value === 'A') return 'an ace';
  return `${value === '8' ? 'an' : 'a'} ${faceOf(value)}`;
}

/** `Standing on hard 16 against a 10`. Insurance is the same mistake with any hand. */
export function mistakeText({ hand, upcard, chosen }: Omit<Mistake, 'costCents'>): string {
  if (chosen === 'insure' || chosen === 'decline') return DOING[chosen];
  return `${DOING[chosen]} ${hand} against ${aCard(upcard)}`;
}

/** `−$20`, `$1.5k`: short enough for an axis. */
export function axisDollars(cents: number): string {
  if (Math.abs(cents) < 1_000_000) return moneyText(cents);
  const size = (Math.abs(cents) / 100).toLocaleString('en-US', { notation: 'compact' });
  return `${cents < 0 ? '−' : ''}$${size}`;
}

/** For an axis of counts, where a tick between two whole numbers means nothing. */
export function axisCount(count: number): string {
  return Number.isInteger(count) ? count.toLocaleString('en-US') : '';
}

/** To the dollar, unless it is small. */
export function roughDollars(cents: number): string {
  return moneyText(Math.abs(cents) < 1000 ? cents : 100 * Math.round(cents / 100));
}

/** `up $12`, `down $3`, `level`. */
export function upOrDown(cents: number, format = moneyText): string {
  if (Math.round(cents) === 0) return 'level';
  return `${cents > 0 ? 'up' : 'down'} ${format(Math.abs(cents))}`;
}
