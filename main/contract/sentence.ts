import { i18n } from './language';

/** "Ana, Ben, Zoë", with the commas of the reader's language. */
export function listText(items: readonly string[]): string {
  return new Intl.ListFormat(i18n.locale, { type: 'unit', style: 'short' }).format(items);
}

/** For a message that ends in a name, so that "won by Zoë A." gets no second full stop. */
export function oneFullStop(text: string): string {
  return text.replace(/\.\.$/, '.');
}

/** For a sentence that ends in a name, which may have a full stop of its own: "Zoë A." */
export function fullStopAfter(words: string): string {
  return words.endsWith('.') ? '' : '.';
}

export function sentence(words: string): string {
  return words + fullStopAfter(words);
}
