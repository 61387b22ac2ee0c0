import type { Catalogue } from '../../../main/contract/language';
import type { CatalogueSource } from '../../link/locale';

const FILES = import.meta.glob<() => Catalogue>('../../../assets/locales/*.po', {
  query: '?first',
  import: 'default',
});

/** Only the words that joining needs. The rest come with the screens that say them. */
export const joiningCatalogue: CatalogueSource = (language) =>
  FILES[`../../../assets/locales/${language}.po`]?.();
