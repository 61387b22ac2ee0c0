import type { Roster, RosterPerson, RosterPlan } from '../../contract/roster';
import type { Store } from '../../storage/store';
import { nameKey, shortName, tidyName } from './names';
import { insertPlayer, requireRoomFor } from './players';

interface Known {
  id: number;
  name: string;
  key: string;
  firstKey: string;
  externalId: string | null;
}

function knownPlayers(store: Store): Known[] {
  return store.all<Known>(
    `SELECT player_id AS id, name, name_key AS key, first_key AS firstKey, external_id AS externalId
     FROM names ORDER BY player_id`,
  );
}

/** Two student numbers that differ are two people. A number and an address prove nothing. */
function idsDiffer(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && a.startsWith('email-') === b.startsWith('email-');
}

/** Pairs each person with the player that they already are: by id, else one for one by name. */
function match(players: Known[], people: RosterPerson[]): Map<RosterPerson, Known> {
  const byId = new Map(players.map((player) => [player.externalId, player]));
  byId.delete(null);
  const matches = new Map<RosterPerson, Known>();
  for (const person of people) {
    const player = byId.get(person.externalId);
    if (player) matches.set(person, player);
  }

  const claimed = new Set(matches.values());
  const unclaimed = players.filter((player) => !claimed.has(player));
  for (const keyName of ['key', 'firstKey'] as const) {
    const byKey = Map.groupBy(unclaimed, (player) => player[keyName]);
    for (const person of people.filter((person) => !matches.has(person))) {
      const player = byKey
        .get(nameKey(person.name))
        ?.find((other) => !claimed.has(other) && !idsDiffer(other.externalId, person.externalId));
      if (!player) continue;
      matches.set(person, player);
      claimed.add(player);
    }
  }
  return matches;
}

/** With no store, it is the plan for an empty fair. */
export function planRoster(store: Store | null, { people, skipped }: Roster): RosterPlan {
  const players = store ? knownPlayers(store) : [];
  const matches = match(players, people);
  const added = people.filter((person) => !matches.has(person));
  if (store) requireRoomFor(store, added.length);
  const keys = [...players.map(({ key }) => key), ...added.map(({ name }) => nameKey(name))];
  const namesakes = Map.groupBy(keys, (key) => key);
  const repeats = [...matches].map(([{ row, name }, player]) => ({
    row,
    reason: `${name} is already in the fair${player.name === name ? '' : `, as ${player.name}`}`,
  }));
  return {
    added: added.map((person) => ({
      ...person,
      hasNamesake: namesakes.get(nameKey(person.name))?.length !== 1,
    })),
    skipped: [...skipped, ...repeats].sort((a, b) => a.row - b.row),
    known: [...matches.keys()],
  };
}

/** Adds those whom the fair does not have yet, and returns how many they were. */
export function addRoster(store: Store, people: RosterPerson[]): number {
  const matches = match(knownPlayers(store), people);
  requireRoomFor(store, people.length - matches.size);
  for (const person of people) {
    const { givenName, externalId } = person;
    const player = matches.get(person);
    if (!player) {
      const name = tidyName(person.name);
      const publicName = shortName(name, givenName);
      insertPlayer(store, { name, publicName, externalId, source: 'roster' });
    } else if (player.externalId === null) {
      // From now on their id tells them from a namesake in another class.
      store.run('UPDATE names SET external_id = ? WHERE player_id = ?', externalId, player.id);
    }
  }
  return people.length - matches.size;
}
