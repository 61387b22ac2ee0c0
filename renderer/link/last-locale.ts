// A fair that cannot be opened, or a host that cannot be reached, sends no settings.
import { effect } from '@preact/signals';
import { localeOf } from '../../main/contract/locale';
import type { Locale } from '../../main/contract/locale';
import { shownView } from './booth';
import { assumeLocale } from './locale';

const LOCALE_KEY = 'last locale';

/** Without a view, the screen goes on in the language of the last one. */
export async function keepLastLocale(): Promise<void> {
  let kept = localStorage.getItem(LOCALE_KEY);
  if (kept) await assumeLocale(JSON.parse(kept) as Locale);
  effect(() => {
    const shown = shownView.value && JSON.stringify(localeOf(shownView.value.fair.settings));
    if (shown && shown !== kept) localStorage.setItem(LOCALE_KEY, (kept = shown));
  });
}
