import { t } from '@lingui/core/macro';
import type { Roster, RosterPerson, RosterPlan, RosterQuestion } from '../../contract/roster';
import type { Author } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { addListed } from './imports';
import { fitName, nameKey } from './names';
import { requireRoomFor } from './players';
import { knownPlayers, matchPeople } from './roster-match';

/** As the fair would store them, which is what a later list must be compared with. */
function fitted(person: RosterPerson): RosterPerson {
  const { className, givenName } = person;
  return {
    ...person,
    name: fitName(person.name),
    givenName: givenName && nameKey(givenName) ? fitName(givenName) : null,
    ...(className && { className: nameKey(className) ? fitName(className) : null }),
  };
}

/** The organiser's answer to whether someone is the player whom they resemble. */
type Answer = Pick<RosterQuestion, 'row' | 'name' | 'isSame'>;

/** With no store, it is the plan for an empty fair. */
export function planRoster(
  store: Store | null,
  roster: Pick<Roster, 'people' | 'skipped'>,
  answers: Answer[] = [],
): RosterPlan {
  const answered = Map.groupBy(answers, ({ row }) => row);
  const shortened = new Set<RosterPerson>();
  const people = roster.people.map((listed) => {
    const person = fitted(listed);
    const answer = answered.get(person.row)?.findLast(({ name }) => name === person.name);
    if (answer) person.isSame = answer.isSame;
    if (nameKey(person.name) !== nameKey(listed.name)) shortened.add(person);
    return person;
  });
  const players = store ? knownPlayers(store) : [];
  const matches = matchPeople(players, people);
  const added = people.filter((person) => !matches.get(person)?.isSame);
  if (store) requireRoomFor(store, added.length);
  const keys = [...players.map(({ key }) => key), ...added.map(({ name }) => nameKey(name))];
  const namesakes = Map.groupBy(keys, (key) => key);

  const plan: RosterPlan = {
    added: added.map((person) => ({
      ...person,
      hasNamesake: namesakes.get(nameKey(person.name))?.length !== 1,
      isShortened: shortened.has(person),
    })),
    skipped: [...roster.skipped],
    known: [],
    questions: [],
  };
  for (const person of people) {
    const match = matches.get(person);
    if (!match) continue;
    const { row, name, className = null } = person;
    const { shares, isSure, isSame } = match;
    const player = { name: match.player.name, className: match.player.className };
    if (!isSure) plan.questions.push({ row, name, className, player, shares, isSame });
    if (!isSame) continue;
    const knownName = player.name;
    const reason =
      knownName === name
        ? t`${name} is already in the fair`
        : t`${name} is already in the fair, as ${knownName}`;
    plan.known.push({ ...person, getsClass: !!className && !player.className });
    plan.skipped.push({ row, reason, ...(isSure && { name, isKnown: true }) });
  }
  plan.skipped.sort((a, b) => a.row - b.row);
  return plan;
}

/** Adds those whom the fair does not have yet, and returns how many they were. */
export function addRoster(store: Store, author: Author, listed: RosterPerson[]): number {
  const people = listed.map(fitted);
  const matches = matchPeople(knownPlayers(store), people);
  return addListed(store, author, {
    newcomers: people.filter((person) => !matches.get(person)?.isSame),
    known: [...matches]
      .filter(([, { isSame }]) => isSame)
      .map(([person, { player }]) => ({ ...person, playerId: player.id })),
  });
}
