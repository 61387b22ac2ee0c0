// Fails unless each catalogue, or each one named, has a sound translation of just today's messages.
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { catalogueFaults } from './catalogue-faults.js';

const MOST_LISTED = 40;

const config = getConfig();
const [catalogues] = await getCatalogs(config);
const source = await catalogues.collect();
const named = process.argv.slice(2);

for (const locale of named.length > 0 ? named : config.locales) {
  const faults = catalogueFaults(source, (await catalogues.read(locale)) ?? {});
  for (const fault of faults.slice(0, MOST_LISTED)) console.error(`${locale}.po: ${fault}`);
  if (faults.length === 0) continue;
  console.error(`${locale}.po has ${faults.length} faults.`);
  process.exitCode = 1;
}
