// Which language and money a fair is in. It has no schemas, so that a phone can import it.

/** Each by its own name for itself. */
export const LANGUAGE_NAMES = { en: 'English', de: 'Deutsch', es: 'Español' } as const;
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

export const REAL_CURRENCIES = ['USD', 'GBP', 'EUR'] as const;
export type RealCurrency = (typeof REAL_CURRENCIES)[number];
export const CURRENCIES = [...REAL_CURRENCIES, 'points'] as const;
export type Currency = (typeof CURRENCIES)[number];

/** A fair's settings are one. */
export interface Locale {
  language: Language;
  currency: Currency;
  /** What donations are in, where play is in points. */
  giftCurrency: RealCurrency;
}

export const DEFAULT_LOCALE: Locale = { language: 'en', currency: 'USD', giftCurrency: 'USD' };

/** The host of a released version sends settings that have none of these. */
export function localeOf(settings: Partial<Locale>): Locale {
  const { language, currency, giftCurrency } = { ...DEFAULT_LOCALE, ...settings };
  return { language, currency, giftCurrency };
}

export function localeKey({ language, currency, giftCurrency }: Locale): string {
  return `${language} ${currency} ${giftCurrency}`;
}

/** The money says where a language is spoken, and so how dates and numbers are written there. */
const REGIONAL: Record<string, string> = {
  'en GBP': 'en-GB',
  'en EUR': 'en-IE',
  'es USD': 'es-US',
};

/** The tag that `Intl` takes. */
export function languageTag({ language, currency }: Locale): string {
  return REGIONAL[`${language} ${currency}`] ?? language;
}

/** The first of a person's languages, such as `de-AT`, that we have. */
export function languageAmong(tags: readonly string[]): Language | undefined {
  return tags.flatMap((tag) => LANGUAGES.filter((ours) => ours === tag.split('-')[0]))[0];
}
