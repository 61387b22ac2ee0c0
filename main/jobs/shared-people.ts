import { Store } from '../storage/store';

/** Each fair is given as its files, since a backup may name someone who has since been removed. */
export interface SharedPeopleOrder {
  fair: string[];
  others: string[][];
}

const UNERASED = `
  SELECT name_key AS name, first_key AS firstName, external_id AS id FROM names
  WHERE name <> 'Player ' || player_id`;

function keysIn(files: string[]): Set<string> {
  const keys = new Set<string>();
  for (const file of files) {
    try {
      for (const row of Store.reading(file, (store) =>
        store.all<Record<string, string | null>>(UNERASED),
      )) {
        keys.add(`name ${row.name}`).add(`name ${row.firstName}`);
        if (row.id) keys.add(`id ${row.id}`);
      }
    } catch {
      // A damaged copy names nobody that we can find. Erasing deletes it.
    }
  }
  return keys;
}

/** For each of the others, how many names and ids it has in common with the fair. */
export function countSharedPeople({ fair, others }: SharedPeopleOrder): number[] {
  const keys = keysIn(fair);
  return others.map((files) => keysIn(files).intersection(keys).size);
}
