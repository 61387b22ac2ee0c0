import { bundledCatalogue } from '../../catalogues';
import { widenCatalogue } from '../../link/locale';

/** Wrap each `import()` of a screen in this, or its words would be English. */
export async function withWords<Screens>(loading: Promise<Screens>): Promise<Screens> {
  return (await Promise.all([loading, widenCatalogue(bundledCatalogue)]))[0];
}
