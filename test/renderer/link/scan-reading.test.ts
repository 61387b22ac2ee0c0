import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isCharacter, isSurelyScanned, readingsOf } from '../../../renderer/link/scan-reading';

const US = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** What each layout types for those keys, with Shift on the letters. */
const LAYOUTS = {
  us: US,
  french: 'à&é"\'(-è_çQBCDEFGHJK?NPARSTVZXYW',
  german: '0123456789ABCDEFGHJKMNPQRSTVWXZY',
  czech: 'é+ěščřžýáíABCDEFGHJKMNPQRSTVWXZY',
  russian: '0123456789ФИСВУАПРОЛЬТЗЙКЫЕМЦЧНЯ',
  dvorak: '0123456789AXJE>UIDHTMBL"POYK<QF:',
};

/** The US keys of `text`, pressed on a layout. */
function press(text, { layout = US, gapMs = 5, capsLock = false } = {}) {
  return [...text].map((character, index) => {
    const upper = character.toUpperCase();
    const shiftKey = /[A-Z]/.test(character);
    const key = layout[US.indexOf(upper)] ?? upper;
    const code = /\d/.test(upper) ? `Digit${upper}` : /[A-Z]/.test(upper) ? `Key${upper}` : '';
    const timeStamp = index * gapMs;
    return { key: shiftKey === capsLock ? key.toLowerCase() : key, code, shiftKey, timeStamp };
  });
}

test('any ticket is read on any layout, whatever its prefix, pace or Caps Lock', () => {
  const ticket = fc.string({ unit: fc.constantFrom(...US), minLength: 12, maxLength: 12 });
  const prefix = fc.constantFrom('', ']Q1', 'QR:', '#', 'id 7', 'http://10.0.0.7:27183/#t=');
  const scanner = fc.record({
    layout: fc.constantFrom(...Object.values(LAYOUTS)),
    gapMs: fc.constantFrom(0, 20, 150),
    capsLock: fc.boolean(),
  });
  const isRead = (code, before, options, focus) =>
    readingsOf(press(before + code, options), focus).includes(code);
  fc.assert(fc.property(ticket, prefix, scanner, fc.constantFrom('none', 'text'), isRead), {
    seed: 15,
    numRuns: 2000,
  });
});

test('a German keyboard gives two readings, and a US one only one', () => {
  const keys = (layout) => press('YZ3456789ABC', { layout });
  expect(readingsOf(keys(LAYOUTS.german), 'none')).toEqual(['YZ3456789ABC', 'ZY3456789ABC']);
  expect(readingsOf(keys(US), 'none')).toEqual(['YZ3456789ABC']);
});

test('a key counts by its position too, but Shift and Caps Lock do not count', () => {
  const counts = (key, code) => isCharacter({ key, code, shiftKey: false });
  expect([counts('Process', 'KeyA'), counts('Dead', 'BracketLeft')]).toEqual([true, true]);
  expect([counts('Shift', 'ShiftLeft'), counts('CapsLock', 'CapsLock')]).toEqual([false, false]);
});

test.each(Object.keys(LAYOUTS))('the longest PIN is no scan on a %s keyboard', (name) => {
  const keys = press('246810135790', { layout: LAYOUTS[name] });
  expect([readingsOf(keys, 'digits'), isSurelyScanned(keys, 'digits')]).toEqual([[], false]);
});

test.each([
  ['Margaret Hayes', 'text', 5, false],
  ['MARGARETHAYES', 'text', 5, false],
  ['TEAM2B345678', 'text', 120, false],
  ['202700123456', 'text', 5, false],
  ['hello there', 'none', 120, false],
  ['asdfghjkasdfg', 'none', 90, false],
  ['246810135790', 'none', 120, false],
  ['2468a10', 'digits', 120, false],
  ['ABCD2345EFGH', 'text', 5, true],
  ['ABCD2345EFGH', 'none', 150, true],
  ['ABCDEFGHJKMN', 'none', 150, true],
  ['ABCD2345E', 'digits', 150, true],
  ['12345', 'none', 5, true],
  ['4006381333931', 'none', 150, true],
  ['https://example.org/menu', 'none', 5, true],
])('%s into %s, %i ms apart, is surely a scanner: %s', (text, focus, gapMs, isScan) => {
  expect(isSurelyScanned(press(text, { gapMs }), focus)).toBe(isScan);
});
