import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { setLocale } from '../../main/contract/language';
import { giftText, moneyText } from '../../main/contract/money';

afterEach(() => setLocale({}));

test('dollars are written as Intl writes them, with a true minus and no empty cents', () => {
  const options = { style: 'currency', currency: 'USD', trailingZeroDisplay: 'stripIfInteger' };
  const { format } = new Intl.NumberFormat('en-US', options);
  const agrees = (cents) =>
    void expect(moneyText(cents)).toBe(format(cents / 100).replace('-', '−'));
  const examples = [[0], [5], [99_999], [100_000], [-100_000_050]];
  const amounts = fc.integer({ min: -1e13, max: 1e13 });
  fc.assert(fc.property(amounts, agrees), { seed: 1, examples });
});

test.each([
  ['en', 'GBP', '£12,345.50', '−£3'],
  ['en', 'EUR', '€12,345.50', '−€3'],
  ['de', 'EUR', '12.345,50 €', '−3 €'],
  ['es', 'EUR', '12.345,50 €', '−3 €'],
  ['es', 'USD', '$12,345.50', '−$3'],
  ['en', 'points', '12,345.50 pts', '−3 pts'],
])('money in %s and %s is written in the local way', (language, currency, ...texts) => {
  setLocale({ language, currency });
  const unbroken = texts.map((text) => text.replace(' ', '\u00a0'));
  expect([moneyText(1_234_550), moneyText(-300)]).toEqual(unbroken);
});

test('a gift is real money, even where play is in points', () => {
  setLocale({ currency: 'points', giftCurrency: 'GBP' });
  expect([giftText(1000), moneyText(100)]).toEqual(['£10', '1\u00a0pt']);
});
