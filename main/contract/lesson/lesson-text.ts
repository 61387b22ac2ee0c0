// The lesson's numbers and names, as the screens and the printed pages both write them.
import { msg } from '@lingui/core/macro';
import { i18n } from '../language';
import type { Message } from '../language';
import { moneyText } from '../money';
import type { Apart } from './lesson';

export const APART_NAMES: Record<keyof Apart, Message> = {
  'no-cards': msg`Rounds with no cards recorded`,
  skill: msg`Games of skill`,
  cashier: msg`Cashier`,
  corrections: msg`Corrections`,
  'under-way': msg`A round still under way`,
};

function written(value: number, options: Intl.NumberFormatOptions): string {
  return value
    .toLocaleString(i18n.locale, { signDisplay: 'negative', ...options })
    .replace('-', '−');
}

export function numberText(value: number, mostDecimals = 1): string {
  return written(value, { maximumFractionDigits: mostDecimals });
}

export function signedNumberText(value: number, mostDecimals = 1): string {
  return written(value, { maximumFractionDigits: mostDecimals, signDisplay: 'exceptZero' });
}

/** It takes more digits rather than round a share that is not nothing to 0%. */
export function percentText(share: number, decimals = 1, isSigned = false): string {
  const wouldVanish = Math.abs(share) > 1e-9 && Math.abs(share) < 0.005 / 10 ** decimals;
  const digits = wouldVanish
    ? { maximumSignificantDigits: 1 }
    : { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const signDisplay = isSigned ? 'exceptZero' : 'negative';
  return written(share, { style: 'percent', signDisplay, ...digits });
}

export function signedPercentText(share: number, decimals = 2): string {
  return percentText(share, decimals, true);
}

export function pValueText(p: number): string {
  const [sign, shown] = p < 0.001 ? ['<', 0.001] : ['=', p];
  return `p\u00a0${sign}\u00a0${numberText(shown, p < 0.1 ? 3 : 2)}`;
}

/** An axis is written in one way throughout, which its largest tick decides. */
function notationOf(ticks: readonly number[]): 'standard' | 'compact' {
  return ticks.every((tick) => Math.abs(tick) < 1_000_000) ? 'standard' : 'compact';
}

/** `−$20`, `$15K`: short enough for an axis. Plot passes each tick, its index and all the ticks. */
export function axisDollars(cents: number, _index?: number, ticks = [cents]): string {
  return moneyText(cents, notationOf(ticks));
}

/** A tick between two whole numbers means nothing, so it is left bare. */
export function axisCount(count: number, _index?: number, ticks = [count]): string {
  return Number.isInteger(count) ? written(count, { notation: notationOf(ticks) }) : '';
}

export function axisPercent(share: number): string {
  return written(share, { style: 'percent', maximumFractionDigits: 3 });
}

/** To the dollar, unless it is small. */
export function roughDollars(cents: number): string {
  return moneyText(Math.abs(cents) < 1000 ? cents : 100 * Math.round(cents / 100));
}
