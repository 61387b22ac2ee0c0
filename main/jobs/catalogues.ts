// Apart from the rest of main, since only a bundler can read a catalogue.
import { addCatalogue } from '../contract/language';
import type { Catalogue } from '../contract/language';
import { LANGUAGES } from '../contract/locale';

const FILES = import.meta.glob<() => Catalogue>('../../assets/locales/*.po', {
  eager: true,
  import: 'default',
});

/** Until a thread has called this, its words are English. */
export function addEveryCatalogue(): void {
  for (const language of LANGUAGES) {
    const read = FILES[`../../assets/locales/${language}.po`];
    if (read) addCatalogue(language, read);
  }
}
