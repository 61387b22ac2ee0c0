// The language and money that this screen shows: the fair's, unless its reader has their own.
import { signal } from '@preact/signals';
import { addCatalogue, i18n, onLocaleUse, setLocale } from '../../main/contract/language';
import type { Catalogue } from '../../main/contract/language';
import { DEFAULT_LOCALE, localeKey, localeOf } from '../../main/contract/locale';
import type { Language, Locale } from '../../main/contract/locale';

/** English has none. */
export type CatalogueSource = (language: Language) => Promise<() => Catalogue> | undefined;

/** Changes with the language or the money, so that whatever is painted with words is redone. */
export const shownLocale = signal(localeKey(DEFAULT_LOCALE));

let source: CatalogueSource = () => undefined;
let fairs: Locale | null = null;
let readers: Partial<Locale> = {};
const fetches = new Map<Language, Promise<void> | undefined>();

// A component that says anything thereby reads the signal, and is drawn again when it changes.
onLocaleUse(() => void shownLocale.value);

export function fetchCataloguesFrom(given: CatalogueSource): void {
  if (given !== source) fetches.clear();
  source = given;
}

/** For a page that began with a part of its catalogue. */
export async function widenCatalogue(whole: CatalogueSource): Promise<void> {
  // The part must not arrive after the whole, and take its place.
  await showLocale();
  fetchCataloguesFrom(whole);
  await showLocale();
}

function fetchCatalogue(language: Language): Promise<void> | undefined {
  if (!fetches.has(language)) {
    const fetching = source(language)
      ?.then((read) => addCatalogue(language, read))
      // English is better than nothing.
      .catch(reportError)
      .finally(() => fetches.set(language, undefined));
    fetches.set(language, fetching);
  }
  return fetches.get(language);
}

/** Returns something to wait for only while a catalogue is being fetched. */
function showLocale(): Promise<void> | undefined {
  const wanted = { ...(fairs ?? DEFAULT_LOCALE), ...readers };
  const fetching = fetchCatalogue(wanted.language);
  if (fetching) return fetching.then(showLocale);
  if (localeKey(wanted) === shownLocale.peek()) return undefined;
  setLocale(wanted);
  document.documentElement.lang = i18n.locale;
  shownLocale.value = localeKey(wanted);
  return undefined;
}

export function followFairsLocale(settings: Partial<Locale>): Promise<void> | undefined {
  fairs = localeOf(settings);
  return showLocale();
}

/** Never in place of the fair's own, whose catalogue may still be on its way. */
export async function assumeLocale(locale: Locale): Promise<void> {
  fairs ??= localeOf(locale);
  await showLocale();
}

/** Whatever is given here is shown in place of the fair's. */
export async function preferLocale(own: Partial<Locale>): Promise<void> {
  readers = own;
  await showLocale();
}
