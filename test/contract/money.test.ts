import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moneyText } from '../../main/contract/money';

test('dollars are written as Intl writes them, with a true minus and no empty cents', () => {
  const options = { style: 'currency', currency: 'USD', trailingZeroDisplay: 'stripIfInteger' };
  const { format } = new Intl.NumberFormat('en-US', options);
  const agrees = (cents) =>
    void expect(moneyText(cents)).toBe(format(cents / 100).replace('-', '−'));
  const examples = [[0], [5], [99_999], [100_000], [-100_000_050]];
  const amounts = fc.integer({ min: -1e13, max: 1e13 });
  fc.assert(fc.property(amounts, agrees), { seed: 1, examples });
});
