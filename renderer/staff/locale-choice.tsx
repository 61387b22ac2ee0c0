import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { LANGUAGE_NAMES, LANGUAGES } from '../../main/contract/locale';
import type { Currency, Locale, RealCurrency } from '../../main/contract/locale';
import { Choice } from '../controls/choice';

interface LocaleChoiceProps {
  locale: Locale;
  onChange: (changes: Partial<Locale>) => unknown;
}

export const CURRENCY_SIGNS: [RealCurrency, string][] = [
  ['USD', '$'],
  ['GBP', '£'],
  ['EUR', '€'],
];

export function LanguageChoice({ locale, onChange }: LocaleChoiceProps): VNode {
  return (
    <Choice
      label={t`Language`}
      options={LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]])}
      value={locale.language}
      onChoose={(language) => onChange({ language })}
    />
  );
}

export function CurrencyChoice({ locale, onChange }: LocaleChoiceProps): VNode {
  const points = t({ message: 'Points', context: 'in place of a currency' });
  return (
    <Choice<Currency>
      label={t`Currency`}
      options={[...CURRENCY_SIGNS, ['points', points]]}
      value={locale.currency}
      onChoose={(currency) =>
        onChange(currency === 'points' ? { currency } : { currency, giftCurrency: currency })
      }
    />
  );
}
