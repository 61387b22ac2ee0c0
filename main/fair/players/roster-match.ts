// Which people on a list are players whom the fair already has.
import { REGISTER_NUMBER, type RosterPerson } from '../../contract/roster';
import type { Store } from '../../storage/store';
import { nameKey, searchKey } from './names';

export interface Known {
  id: number;
  name: string;
  key: string;
  firstKey: string;
  externalId: string | null;
  className: string | null;
}

export interface Match {
  player: Known;
  shares: 'id' | 'name';
  /** Nothing speaks against it, so there is nothing to ask. */
  isSure: boolean;
  isSame: boolean;
}

/** Something that a person and a player can have in common. */
interface Link {
  shares: Match['shares'];
  ofPlayer: (player: Known) => string | null;
  ofPerson: (person: RosterPerson) => string | null;
}

const idOf = ({ externalId }: Known | RosterPerson): string | null => externalId;
const keyOf = ({ name }: Known | RosterPerson): string => nameKey(name).replaceAll('’', "'");
const wordsOf = ({ name }: Known | RosterPerson): string[] =>
  name.split(/[ ,-]/).map(searchKey).filter(Boolean);
const sortedWordsOf = (named: Known | RosterPerson): string | null =>
  wordsOf(named).sort().join(' ') || null;
const firstKeyOf = ({ firstKey }: Known): string => firstKey.replaceAll('’', "'");

const ID: Link = { shares: 'id', ofPlayer: idOf, ofPerson: idOf };
const NAME: Link = { shares: 'name', ofPlayer: keyOf, ofPerson: keyOf };
const NAME_BEFORE_RENAMING: Link = { ...NAME, ofPlayer: firstKeyOf };
const LIKE_NAME: Link = { shares: 'name', ofPlayer: sortedWordsOf, ofPerson: sortedWordsOf };

export function knownPlayers(store: Store): Known[] {
  return store.all<Known>(
    `SELECT player_id AS id, name, name_key AS key, first_key AS firstKey, external_id AS externalId,
       class_name AS className
     FROM names ORDER BY player_id`,
  );
}

/** Pairs people with players one for one, the surest pairs first. */
export function matchPeople(players: Known[], people: RosterPerson[]): Map<RosterPerson, Match> {
  const pairs = new Map<RosterPerson, Omit<Match, 'isSame'>>();
  const claimed = new Set<Known>();
  const pairBy = (
    by: Link,
    fits: (player: Known, person: RosterPerson) => boolean,
    isSure: boolean,
  ): void => {
    if (pairs.size === people.length) return;
    const { shares, ofPlayer, ofPerson } = by;
    const groups = Map.groupBy(players, ofPlayer);
    groups.delete(null);
    for (const person of people.filter((person) => !pairs.has(person))) {
      const player = groups
        .get(ofPerson(person))
        ?.find((other) => !claimed.has(other) && fits(other, person));
      if (!player) continue;
      pairs.set(person, { player, shares, isSure });
      claimed.add(player);
    }
  };
  pairBy(ID, (...pair) => hasName(...pair) && !isOtherRegister(...pair), true);
  pairBy(NAME, isCompatible, true);
  pairBy(NAME_BEFORE_RENAMING, isCompatible, true);
  pairBy(ID, isPlausible, false);
  pairBy(NAME, () => true, false);
  pairBy(LIKE_NAME, () => true, false);
  pairBy(ID, () => true, false);

  // When most of the names are in the fair, it is the same list with new classes or numbers.
  const named = [...pairs].filter(
    ([person, { player, shares }]) => shares === 'name' || hasName(player, person),
  );
  const namedCount = new Set(named.map(([{ name }]) => name)).size;
  const isListAgain = namedCount >= 3 && namedCount > people.length / 2;
  return new Map(
    [...pairs].map(([person, pair]) => {
      const { player, shares, isSure } = pair;
      const mayHaveMoved = isListAgain && (!idsDiffer(player, person) || isInRegister(person));
      const isLikely = isSure || (shares === 'id' ? isPlausible(player, person) : mayHaveMoved);
      return [person, { ...pair, isSame: person.isSame ?? isLikely }];
    }),
  );
}

function hasName(player: Known, person: RosterPerson): boolean {
  return [keyOf(player), firstKeyOf(player)].includes(keyOf(person));
}

function isCompatible(player: Known, person: RosterPerson): boolean {
  return !idsDiffer(player, person) && !classesDiffer(player, person);
}

/** Two student numbers that differ are two people. A number and an address prove nothing. */
function idsDiffer({ externalId: a }: Known, { externalId: b }: RosterPerson): boolean {
  return a !== null && b !== null && a !== b && a.startsWith('email-') === b.startsWith('email-');
}

function classesDiffer({ className: a }: Known, { className: b }: RosterPerson): boolean {
  return !!a && !!b && nameKey(a) !== nameKey(b);
}

function isInRegister({ externalId }: RosterPerson): boolean {
  return REGISTER_NUMBER.test(externalId ?? '');
}

function isOtherRegister(player: Known, person: RosterPerson): boolean {
  return isInRegister(person) && classesDiffer(player, person);
}

/** Whether a name that comes with a player's id could be another way to write theirs. */
function isPlausible(player: Known, person: RosterPerson): boolean {
  if (hasName(player, person)) return true;
  if (isOtherRegister(player, person)) return false;
  const [fewer = [], more = []] = [wordsOf(player), wordsOf(person)].sort(
    (a, b) => a.length - b.length,
  );
  const unshared = fewer.filter((word) => !more.includes(word));
  const spare = more.filter((word) => !fewer.includes(word));
  // Registers are in order of name, so Maria and Mario Lopez may both be number 12.
  const isLike = isInRegister(person) ? isShortFor : isSpeltLike;
  const hasCounterpart = (word: string): boolean => spare.some((other) => isLike(word, other));
  return unshared.length < fewer.length && unshared.every(hasCounterpart);
}

/** "Sam" or "S" for "Samuel", either way round, but not "Paul" for "Paula". */
function isShortFor(a: string, b: string): boolean {
  return Math.abs(a.length - b.length) > 1 && (a.startsWith(b) || b.startsWith(a));
}

/** Short for it, or one letter apart. */
function isSpeltLike(a: string, b: string): boolean {
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  const rests = (word: string): string[] => [word.slice(at), word.slice(at + 1)];
  return (
    at < 0 || isShortFor(a, b) || (a.length > 2 && rests(a).some((rest) => rests(b).includes(rest)))
  );
}
