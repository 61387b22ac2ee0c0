import type { Catalogue } from '../main/contract/language';
import type { CatalogueSource } from './link/locale';

const FILES = import.meta.glob<() => Catalogue>('../assets/locales/*.po', { import: 'default' });

/** Each language is a file of its own, which is fetched only by a screen that shows it. */
export const bundledCatalogue: CatalogueSource = (language) =>
  FILES[`../assets/locales/${language}.po`]?.();
