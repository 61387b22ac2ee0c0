// Real names hold rude words far more often than people type rude names: Harshit, Anusha, Fukuda.
// So a word counts only where nothing but more rudeness surrounds it. Staff can rename the rest.
import {
  assignIncrementingIds,
  englishDataset,
  englishRecommendedBlacklistMatcherTransformers,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from 'obscenity';
import { searchKey } from './names';

const listOf = (words: string): string[] => words.trim().split(/\s+/);

/** In no name, so rude wherever they are. A bar is the edge of a word. */
const UNMISTAKABLE = listOf(`
  fuck fck phuck bitch nigger |nigga nigga| |cunt| |cunts| cunt| faggot whore| |wanker| pussy
  retard vagina asshole arsehole dumbass jackass fatass bullshit dipshit horseshit cocksuck |jiz|`);
/** A listed word of this many letters is not in a name by chance. */
const TOO_LONG_FOR_CHANCE = 7;

/** Words that make an insult when they are joined to a rude word, or stand beside it. */
const INSULT_PARTS = listOf(`
  big bag ball balls bandit boy brain breath butt dumb eat eater face fart fat girl hair hard hat
  head hole huge king lick licker lord lover man master me mister mr muncher my off queen shot
  small smelly star stain suck sucker sucks the tiny ur wad wipe xx xxx you your`);
const ENDINGS = listOf('s z y er ers ing ed ies hub ty ter ting');
const RUDE_REST = new RegExp(`^(${[...INSULT_PARTS, ...ENDINGS].join('|')})*$`);

/** Names that are a listed word, or one with an ending. */
const NAMES = new Set(
  listOf(
    'fu bich annus uranus abbos abeed tiit tiits dickman cumming cummings shiting assman hooker',
  ),
);
/** These pass only as part of a longer name. */
const NAMES_WITH_ANOTHER = new Set(
  listOf('abo cock dick dicks dicky dyke dykes fuk kike negro porn semen'),
);

/** A word of another script is not English, however its letters look. */
const OTHER_SCRIPT_WORD =
  /(?<![\p{L}\p{M}])(?:(?![\p{sc=Latin}\p{sc=Common}])[\p{L}\p{M}])+(?![\p{L}\p{M}])/gu;
const WORD_START = /[\p{L}\p{M}]*$/u;
const WORD_END = /^[\p{L}\p{M}]*/u;

let matchers: { listed: RegExpMatcher; unmistakable: RegExpMatcher } | undefined;

function buildMatchers(): NonNullable<typeof matchers> {
  return {
    listed: new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers }),
    unmistakable: new RegExpMatcher({
      blacklistedTerms: assignIncrementingIds(UNMISTAKABLE.map(parseRawPattern)),
      blacklistMatcherTransformers: englishRecommendedBlacklistMatcherTransformers,
    }),
  };
}

function isRealName(word: string, text: string): boolean {
  // The list has "anal" after almost any letter, which is Sanal and Janal too.
  if (NAMES.has(word) || /^.anal$/.test(word)) return true;
  const words = text.match(/[\p{L}\p{M}]+/gu)?.map(searchKey) ?? [];
  return (
    NAMES_WITH_ANOTHER.has(word) &&
    words.some((other) => !NAMES_WITH_ANOTHER.has(other)) &&
    !words.some((other) => other === 'u' || INSULT_PARTS.includes(other))
  );
}

function holdsListedWord(text: string, matcher: RegExpMatcher): boolean {
  return matcher.getAllMatches(text).some(({ startIndex, endIndex, matchLength }) => {
    const found = searchKey(text.slice(startIndex, endIndex + 1));
    const before = searchKey(WORD_START.exec(text.slice(0, startIndex))?.[0] ?? '');
    const after = searchKey(WORD_END.exec(text.slice(endIndex + 1))?.[0] ?? '');
    if (isRealName(before + found + after, text)) return false;
    const isRudeRest = (rest: string): boolean => RUDE_REST.test(rest) || matcher.hasMatch(rest);
    // Holding down the last letter hides nothing.
    const ending = after.replace(/^(.)\1*/, (run, letter) =>
      found.endsWith(String(letter)) ? '' : run,
    );
    return (
      matchLength >= TOO_LONG_FOR_CHANCE ||
      (isRudeRest(before) && (isRudeRest(after) || isRudeRest(ending)))
    );
  });
}

export function isRude(name: string): boolean {
  const { listed, unmistakable } = (matchers ??= buildMatchers());
  const text = name.replace(OTHER_SCRIPT_WORD, 'name');
  const readings = [
    text,
    // BigDick, but not McAnally
    text.replace(/(?<=\p{Ll})(?<!Ma?c)(?=\p{Lu})|_/gu, ' '),
    // S.H.I.T.
    text.replace(/(?<=(?<!\p{L})\p{L})[ ._-]+(?=\p{L}(?!\p{L}))/gu, ''),
  ];
  return [...new Set(readings)].some(
    (reading) => unmistakable.hasMatch(reading) || holdsListedWord(reading, listed),
  );
}
