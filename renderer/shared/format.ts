// Numbers, times and lists, written in the way of this screen's language.
import { i18n } from '../../main/contract/language';

export function numberText(value: number): string {
  return value.toLocaleString(i18n.locale);
}

/** `0.0526` is `5.26%`, with two decimals. */
export function percentText(share: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return share.toLocaleString(i18n.locale, { style: 'percent', ...digits }).replace('-', '−');
}

export function dayText(at: number): string {
  return new Date(at).toLocaleDateString(i18n.locale, { dateStyle: 'medium' });
}

export function timeText(at: number): string {
  return new Date(at).toLocaleTimeString(i18n.locale, { timeStyle: 'short' });
}

export function dayAndTimeText(at: number, timeStyle: 'short' | 'medium' = 'short'): string {
  return new Date(at).toLocaleString(i18n.locale, { dateStyle: 'medium', timeStyle });
}

/** `Ana, Ben, Cy`, or as a conjunction, `Ana, Ben, and Cy`. */
export function listText(items: string[], type: 'unit' | 'conjunction' = 'unit'): string {
  return new Intl.ListFormat(i18n.locale, { type }).format(items);
}
