import { i18n } from './language';

export const CHIP_CENTS = [100, 500, 1000, 2500] as const;
export type ChipCents = (typeof CHIP_CENTS)[number];

const STYLES = {
  standard: { trailingZeroDisplay: 'stripIfInteger' },
  compact: { trailingZeroDisplay: 'stripIfInteger', notation: 'compact' },
  'with-cents': {},
} as const;
type MoneyStyle = keyof typeof STYLES;

const formats = new Map<string, Intl.NumberFormat>();

/** All money that people read is written here, in the way of their language. */
function formatFor(style: MoneyStyle): Intl.NumberFormat {
  const key = `${i18n.locale} ${style}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(i18n.locale, {
      style: 'currency',
      currency: 'USD',
      currencyDisplay: 'narrowSymbol',
      signDisplay: 'negative',
      ...STYLES[style],
    });
  formats.set(key, format);
  return format;
}

/** `$50`, `$7.50` and `−$3`; if compact, `$15K`; and with cents, for a column, `$50.00`. */
export function moneyText(cents: number, style: MoneyStyle = 'standard'): string {
  return formatFor(style)
    .format(Math.round(cents) / 100)
    .replace('-', '−');
}

/** The sign alone, for a spreadsheet that writes the amounts itself. */
export function currencySign(): string {
  const parts = formatFor('standard').formatToParts(0);
  return parts.find(({ type }) => type === 'currency')?.value ?? '';
}

/** `+$5`, `−$5`, `$0`. */
export function signedMoneyText(cents: number): string {
  return Math.round(cents) > 0 ? `+${moneyText(cents)}` : moneyText(cents);
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}
