import { readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';
import { translationFault } from './catalogue-faults.js';

const PLACEHOLDER = /(["'`])TRANSLATIONS\1/;
const ID = /\bid: "([\w+/-]{6})"/g;

/** A translation that is missing or broken is left out, so that its English is shown. */
function soundTranslations(file) {
  const entries = Object.entries(formatter().parse(readFileSync(file, 'utf8'), {}));
  return entries
    .filter(([, { message, translation }]) => !translationFault(message, translation))
    .map(([id, { translation }]) => [id, translation]);
}

const asLiteral = (entries) => JSON.stringify(JSON.stringify(Object.fromEntries(entries)));
const moduleOf = (literal) => `export default () => JSON.parse(${literal});`;

/** Makes a .po file a module, whose default export reads the catalogue. */
export const wholeCatalogues = {
  name: 'whole-catalogues',
  load: {
    filter: { id: /\.po$/ },
    handler: (file) => moduleOf(asLiteral(soundTranslations(file))),
  },
};

/** The chunks that load with the page, leaving out those behind an `import()`. */
function firstChunks(chunks) {
  const first = new Set(Object.values(chunks).filter(({ isEntry }) => isEntry));
  for (const { imports } of first) for (const name of imports) first.add(chunks[name]);
  return [...first];
}

/**
 * The same with only the messages in the page's own code, which is known once that is bundled.
 * With `?first`, only those in the code that loads with the page.
 */
export const ownCatalogues = {
  name: 'own-catalogues',
  load: { filter: { id: /\.po(\?first)?$/ }, handler: () => moduleOf('"TRANSLATIONS"') },
  renderChunk(code, { moduleIds }, _, { chunks }) {
    const [file, query] = moduleIds.find((id) => /\.po(\?first)?$/.test(id))?.split('?') ?? [];
    if (!file) return null;
    const wanted = query ? firstChunks(chunks) : Object.values(chunks);
    const modules = wanted.flatMap((chunk) => Object.values(chunk.modules));
    const used = new Set(
      modules.flatMap((each) => Array.from(each.code?.matchAll(ID) ?? [], ([, id]) => id)),
    );
    if (used.size === 0) this.error('No message was found in the bundle.');
    const own = soundTranslations(file).filter(([id]) => used.has(id));
    return code.replace(PLACEHOLDER, () => asLiteral(own));
  },
};
