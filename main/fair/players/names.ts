import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { Refusal } from '../../contract/refusal';

const LONGEST_NAME = 40;
/** Controls, and the marks that reorder or hide text. Joiners stay: some scripts need them. */
const UNSEEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff]/gu;

/** Real names that hold a listed word. */
const INNOCENT =
  /\b(analy|anal[iu]|annal|assa|assi|assu|cummin|dick(ens|inson|son|erson)|fagan|fagin|negron|negrete|shit(al|ole)|titus|cockburn|cumber|wankel|kikelomo)\p{L}*/giu;

let profanity: RegExpMatcher | undefined;

export function tidyName(typed: string, what = 'name'): string {
  const name = typed.replace(/\s/g, ' ').replace(UNSEEN, '').replace(/ +/g, ' ').trim().normalize();
  if (nameKey(name) === '') throw new Refusal('invalid', `Please type a ${what}.`);
  if ([...name].length > LONGEST_NAME) {
    throw new Refusal('invalid', `A ${what} can have up to ${LONGEST_NAME} characters.`);
  }
  return name;
}

/** Equal for names that differ only in case or spacing. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ');
}

/** For finding a name by a few letters, typed without accents. */
export function searchKey(name: string): string {
  return nameKey(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’.-]/g, '');
}

export function isRude(name: string): boolean {
  profanity ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return profanity.hasMatch(name.replace(INNOCENT, ''));
}

/** First name and initial, which is how public screens show someone from a roster. */
export function shortName(name: string, givenName: string | null = null): string {
  const words = name.split(' ');
  const hasGiven = givenName !== null && name.startsWith(`${givenName} `);
  const family = hasGiven ? name.slice(givenName.length + 1) : words.slice(1).at(-1);
  const [initial] = new Intl.Segmenter().segment(family ?? '');
  return initial ? `${hasGiven ? givenName : words[0]} ${initial.segment}.` : name;
}
