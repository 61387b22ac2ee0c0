import { distance } from 'fastest-levenshtein';
import { searchKey } from './names';

const MOST_SIMILAR = 3;

function lettersOf(key: string): string {
  return [...key].sort().join('');
}

/** Two neighbouring letters swapped count as one slip. */
function slipsBetween(one: string, other: string): number {
  const slips = distance(one, other);
  return slips === 2 && lettersOf(one) === lettersOf(other) ? 1 : slips;
}

/** Those whose name, or a word of it, is what was typed but for a slip or two. Nearest first. */
export function similarTo<Named extends { name: string }>(typed: string, all: Named[]): Named[] {
  const key = searchKey(typed);
  const mostSlips = key.length < 3 ? 0 : key.length < 6 ? 1 : 2;
  return all
    .map((each) => {
      const parts = [each.name, ...each.name.split(' ')];
      return { each, slips: Math.min(...parts.map((part) => slipsBetween(key, searchKey(part)))) };
    })
    .filter(({ slips }) => key !== '' && slips <= mostSlips)
    .sort((a, b) => a.slips - b.slips)
    .slice(0, MOST_SIMILAR)
    .map(({ each }) => each);
}
