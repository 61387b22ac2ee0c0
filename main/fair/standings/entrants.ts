import type { Store } from '../../storage/store';
import type { FairRecord } from '../fair-record';
import { allDetails } from '../journal';
import type { Entrant, Settlement } from './ranking';

/** A player's top-ups, if the fair leaves them out of the ranking. */
const UNRANKED_CENTS = `iif((SELECT settings ->> 'rankTopUps' FROM fair) IS 0,
  (SELECT coalesce(sum(iif(kind = 'top-up', cents, -cents)), 0) FROM transfers
   WHERE kind IN ('top-up', 'top-up-undone') AND player_id = players.id), 0)`;

/**
 * Rounds with real chips are not counted, so no minimum applies to whoever had any. Results that were
 * made final before this rule, and so without its entry in the journal, keep their ranking.
 */
export const CHIP_PLAYERS = `
  SELECT player_id FROM transfers
  WHERE round_id IS NULL AND kind IN ('buy-chips', 'cash-in') AND note_id IS NULL
    AND coalesce((SELECT detail ->> 'cents' FROM journal WHERE kind = 'correct-entry'
      AND detail ->> 'seq' = transfers.seq ORDER BY journal.seq DESC LIMIT 1), cents) > 0
    AND ((SELECT state FROM fair) <> 'finalised'
      OR EXISTS (SELECT 1 FROM journal WHERE kind = 'chips-ranked'))`;

/** Who is ranked, given the fewest rounds that count. A stake is the player's until it is settled. */
export const LIVE_ENTRANTS = `
  SELECT id AS playerId, balance_cents + in_play_cents - ${UNRANKED_CENTS} AS balanceCents, rounds
  FROM players CROSS JOIN accounts USING (id) WHERE took_part AND NOT excluded 
    AND (rounds >= ? OR id IN (${CHIP_PLAYERS}))`;

/** The best `count` of a query like `LIVE_ENTRANTS`, or all of them for -1. */
export function bestOf(
  store: Store,
  { settings }: FairRecord,
  entrantsSql: string,
  nameColumn: 'name' | 'staff_name' | 'public_name',
  count: number,
): Entrant[] {
  return store.all<Entrant>(
    `SELECT playerId, ${nameColumn} AS name, class_name AS className, balanceCents, rounds
     FROM (${entrantsSql} ORDER BY balanceCents DESC, playerId LIMIT ?)
     JOIN names ON player_id = playerId`,
    ...[settings.minRounds, count],
  );
}

export function settlementsOf(store: Store): Settlement[] {
  return allDetails<Settlement>(store, 'tie');
}

/** How many must be ranked to get the first `count` right. A settlement needs its whole tie. */
export function depthFor(count: number, fair: FairRecord, settlements: Settlement[]): number {
  return settlements.length > 0 ? -1 : Math.max(count, fair.settings.prizeCount) + 1;
}
