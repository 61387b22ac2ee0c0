import { msg, t } from '@lingui/core/macro';
import { expect, test } from 'vitest';
import { inEnglish } from '../../main/contract/language';

test.each(['D:\\xdata\\u0041bc\\x5c', '{name} # <b>', "O'Neil '{0}'"])(
  'the value %s stays text',
  (value) => {
    expect(t`Saved in ${value}.`).toBe(`Saved in ${value}.`);
    expect(inEnglish(msg`Saved in ${value}.`)).toBe(`Saved in ${value}.`);
  },
);
