import { i18n } from './language';

export const CHIP_CENTS = [100, 500, 1000, 2500] as const;
export type ChipCents = (typeof CHIP_CENTS)[number];

const formats = new Map<string, Intl.NumberFormat>();

/** All money that people read is written here, in the way of their language. */
function formatFor(notation: 'standard' | 'compact'): Intl.NumberFormat {
  const key = `${i18n.locale} ${notation}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(i18n.locale, {
      style: 'currency',
      currency: 'USD',
      currencyDisplay: 'narrowSymbol',
      trailingZeroDisplay: 'stripIfInteger',
      signDisplay: 'negative',
      notation,
    });
  formats.set(key, format);
  return format;
}

/** `$50`, `$7.50`, `−$3`, or if compact, `$15K`. */
export function moneyText(cents: number, notation: 'standard' | 'compact' = 'standard'): string {
  return formatFor(notation)
    .format(Math.round(cents) / 100)
    .replace('-', '−');
}

/** `+$5`, `−$5`, `$0`. */
export function signedMoneyText(cents: number): string {
  return Math.round(cents) > 0 ? `+${moneyText(cents)}` : moneyText(cents);
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}
