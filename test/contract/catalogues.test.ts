import { expect, test } from 'vitest';
import { catalogueFaults, translationFault } from '../../scripts/catalogue-faults.js';

const ROUNDS = '{name} played {count, plural, one {# round} other {# rounds}}';

test.each([
  ['{count, plural, one {# Runde} other {# Runden}} von {name}', null],
  [' ', 'is not translated'],
  ['{count, plural, one {# Runde} other {# Runden}}', 'lacks {name}'],
  ['{name}: {count, plural, one {# Runde}}', 'lacks the case "other" of {count}'],
  ['{name} {wer} {count, plural, other {#}}', 'has {wer}, which the English has not'],
  ['{name} {count, plural, other {#}', expect.stringContaining('cannot be read')],
])('the translation "%s"', (translation, fault) => {
  expect(translationFault(ROUNDS, translation)).toEqual(fault);
});

test('a catalogue that is behind the source is at fault', () => {
  const source = { a: { message: 'Hit' }, b: { message: 'Stand' } };
  const catalogue = {
    a: { message: 'Hit', translation: 'Karte' },
    c: { message: 'Fold', translation: 'Passen' },
  };
  expect(catalogueFaults(source, catalogue)).toEqual([
    expect.stringContaining('"Stand" is new'),
    expect.stringContaining('"Fold" is no longer used'),
  ]);
});
