// First start's language and money, which are shown at once but saved only with the fair.
import { useLayoutEffect, useState } from 'preact/hooks';
import { languageAmong, localeKey } from '../../main/contract/locale';
import type { Language, Locale, RealCurrency } from '../../main/contract/locale';
import { preferLocale } from '../link/locale';

/** A guess from the computer's own settings, which is one tap to put right. */
function likelyCurrency(language: Language): RealCurrency {
  const own = navigator.languages.find((tag) => languageAmong([tag]) === language) ?? language;
  const { region } = new Intl.Locale(own).maximize();
  if (region === 'GB') return 'GBP';
  return language === 'de' || region === 'ES' || region === 'IE' ? 'EUR' : 'USD';
}

export function useFirstLocale(isAsked: boolean): [Locale, (changes: Partial<Locale>) => void] {
  const [chosen, setChosen] = useState<Partial<Locale>>({});
  const language = chosen.language ?? languageAmong(navigator.languages) ?? 'en';
  const likely = likelyCurrency(language);
  const locale = { language, currency: likely, giftCurrency: likely, ...chosen };
  useLayoutEffect(() => void preferLocale(isAsked ? locale : {}), [localeKey(locale), isAsked]);
  useLayoutEffect(() => () => void preferLocale({}), []);
  return [locale, (changes) => setChosen({ ...chosen, ...changes })];
}
