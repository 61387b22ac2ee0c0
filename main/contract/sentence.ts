/** For a sentence that ends in a name, which may have a full stop of its own: "Zoë A." */
export function fullStopAfter(words: string): string {
  return words.endsWith('.') ? '' : '.';
}

export function sentence(words: string): string {
  return words + fullStopAfter(words);
}
