// A class may as well be a team or a dinner table. It is only a name that some players share.
import { msg } from '@lingui/core/macro';
import type { ClassLine } from '../../contract/commands/players';
import { i18n } from '../../contract/language';
import { Refusal } from '../../contract/refusal';
import { listText } from '../../contract/sentence';
import type { Store } from '../../storage/store';
import { nameKey } from './names';

const MOST_CLASSES_NAMED = 20;

const collators = new Map<string, Intl.Collator>();

/** As people sort: Table 2 comes before Table 10, and Émile among the Es. */
export function inReadingOrder(a: string, b: string): number {
  const collator = collators.get(i18n.locale) ?? new Intl.Collator(i18n.locale, { numeric: true });
  collators.set(i18n.locale, collator);
  return collator.compare(a, b);
}

export function classesOf(store: Store): ClassLine[] {
  return store
    .all<ClassLine>(
      'SELECT class_name AS name, count(*) AS players FROM names WHERE class_name NOTNULL GROUP BY 1',
    )
    .sort((a, b) => inReadingOrder(a.name, b.name));
}

/** Gives a class the spelling that it first had, so that "7b" joins 7B. */
export function classSpeller(store: Store): (name: string) => string {
  const spellings = new Map(classesOf(store).map(({ name }) => [nameKey(name), name]));
  return (name) => {
    const spelling = spellings.get(nameKey(name)) ?? name;
    spellings.set(nameKey(name), spelling);
    return spelling;
  };
}

/** The class that is meant. One that the fair lacks is refused, rather than shown as empty. */
export function classNamed(store: Store, typed: string): string {
  const names = classesOf(store).map(({ name }) => name);
  const name = names.find((name) => nameKey(name) === nameKey(typed));
  if (name !== undefined) return name;
  if (names.length === 0) {
    throw new Refusal(
      'not-found',
      msg`There is no class "${typed}": nobody in this fair has a class.`,
    );
  }
  const list = listText(names.slice(0, MOST_CLASSES_NAMED));
  throw new Refusal(
    'not-found',
    names.length > MOST_CLASSES_NAMED
      ? msg`There is no class "${typed}". This fair has: ${list}…`
      : msg`There is no class "${typed}". This fair has: ${list}.`,
  );
}

export function membersOf(store: Store, className: string): Set<number> {
  const sql = 'SELECT player_id AS id FROM names WHERE class_name = ?';
  return new Set(store.all<{ id: number }>(sql, className).map(({ id }) => id));
}
