// Who gets a printed ticket.
import type { Store } from '../../storage/store';
import { classNamed, inReadingOrder } from './classes';

const NEVER_TICKETED = 'NOT EXISTS (SELECT 1 FROM tickets WHERE tickets.player_id = players.id)';

/** Whoever a list or the desk added, and anyone else whom staff left with no way to sign in. */
const ON_THE_LIST = `(source <> 'walk-up' OR (pin_hash ISNULL AND ${NEVER_TICKETED}))`;
const UNTICKETED = `${ON_THE_LIST} AND NOT excluded AND ${NEVER_TICKETED}`;

/** For a query of `players` joined to `names`. */
export const LIST_COUNTS_SQL = `total(${ON_THE_LIST}) AS onRoster, total(${UNTICKETED}) AS unticketed`;

interface Holder {
  id: number;
  className: string | null;
}

/** Class by class, each in the order of its list, and then those with no class. */
export function ticketHolders(
  store: Store,
  holders: 'roster' | 'unticketed',
  typedClass?: string,
): number[] {
  return store
    .all<Holder>(
      `SELECT id, class_name AS className FROM players JOIN names ON names.player_id = id
       WHERE ${holders === 'roster' ? `${ON_THE_LIST} AND NOT excluded` : UNTICKETED}
         AND (?1 ISNULL OR class_name = ?1) ORDER BY id`,
      typedClass === undefined ? null : classNamed(store, typedClass),
    )
    .sort(
      ({ className: a }, { className: b }) =>
        Number(a === null) - Number(b === null) || inReadingOrder(a ?? '', b ?? ''),
    )
    .map(({ id }) => id);
}

/** Someone who gets their first ticket with the list's stays on it, for when it is printed again. */
export function keepOnTheList(store: Store, playerId: number): void {
  const sql = `UPDATE players SET source = 'desk' WHERE id = ? AND source = 'walk-up' AND ${ON_THE_LIST}`;
  store.run(sql, playerId);
}
