export const CHIP_CENTS = [100, 500, 1000, 2500] as const;
export type ChipCents = (typeof CHIP_CENTS)[number];

/** `$50`, `$7.50`, `−$3`. */
export function dollars(cents: number): string {
  const size = Math.abs(Math.round(cents));
  // Not `toLocaleString`, whose first use would add 20 ms to the start of each process.
  const whole = String(Math.floor(size / 100)).replace(/\B(?=(\d{3})+$)/g, ',');
  const fraction = size % 100 === 0 ? '' : `.${String(size % 100).padStart(2, '0')}`;
  return `${cents < 0 && size > 0 ? '−' : ''}$${whole}${fraction}`;
}

/** `+$5`, `−$5`, `$0`. */
export function signedDollars(cents: number): string {
  return Math.round(cents) > 0 ? `+${dollars(cents)}` : dollars(cents);
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}
