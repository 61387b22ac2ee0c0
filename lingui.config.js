import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';

export default defineConfig({
  sourceLocale: 'en',
  // English is in the source, and has no catalogue.
  locales: ['de', 'es'],
  catalogs: [{ path: 'assets/locales/{locale}', include: ['main', 'renderer'] }],
  // Without places in the source, a catalogue changes only when its words do.
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
  runtimeConfigModule: { i18n: ['#language', 'i18n'] },
});
