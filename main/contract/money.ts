import { t } from '@lingui/core/macro';
import { currentLocale, i18n } from './language';
import type { Currency } from './locale';

const STYLES = {
  standard: { trailingZeroDisplay: 'stripIfInteger' },
  compact: { notation: 'compact', minimumFractionDigits: 0, maximumFractionDigits: 1 },
  'with-cents': {},
} as const;
type MoneyStyle = keyof typeof STYLES;

const formats = new Map<string, Intl.NumberFormat>();

function formatFor(style: MoneyStyle, currency: Currency): Intl.NumberFormat {
  const key = `${i18n.locale} ${style} ${currency}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(i18n.locale, {
      ...(currency === 'points'
        ? { minimumFractionDigits: 2, maximumFractionDigits: 2 }
        : { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }),
      signDisplay: 'negative',
      ...STYLES[style],
    });
  formats.set(key, format);
  return format;
}

function pointsText(number: string): string {
  const text =
    number === '1'
      ? t({ message: `${number} pt`, comment: 'One point, as play money. Keep it short.' })
      : t({ message: `${number} pts`, comment: 'Points, as play money. Keep it short.' });
  return text.replaceAll(' ', '\u00a0');
}

/** All money that people read is written here, in the way of their language. */
function written(cents: number, style: MoneyStyle, currency: Currency): string {
  const text = formatFor(style, currency)
    .format(Math.round(cents) / 100)
    .replace('-', '−');
  return currency === 'points' ? pointsText(text) : text;
}

/** `$50`, `7,50 €` and `−3 pts`; if compact, `$15K`; and with cents, for a column, `$50.00`. */
export function moneyText(cents: number, style: MoneyStyle = 'standard'): string {
  return written(cents, style, currentLocale().currency);
}

/** Real money that someone gave, which is never points. */
export function giftText(cents: number, style: MoneyStyle = 'standard'): string {
  const { currency, giftCurrency } = currentLocale();
  return written(cents, style, currency === 'points' ? giftCurrency : currency);
}

/** `+$5`, `−$5`, `$0`. */
export function signedMoneyText(cents: number): string {
  return Math.round(cents) > 0 ? `+${moneyText(cents)}` : moneyText(cents);
}

/** What stands before and after an amount's digits, for whatever writes those itself. */
export function moneyAffixes(write = moneyText): [before: string, after: string] {
  const [before = '', after = ''] = write(0).split('0');
  return [before, after];
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}
