import type { Store } from '../../storage/store';
import type { FairRecord } from '../fair-record';
import { allDetails } from '../journal';
import type { Entrant, Settlement } from './ranking';

/** A player's top-ups, if the fair leaves them out of the ranking. */
const UNRANKED_CENTS = `iif((SELECT settings ->> 'rankTopUps' FROM fair) IS 0,
  (SELECT coalesce(sum(iif(kind = 'top-up', cents, -cents)), 0) FROM transfers
   WHERE kind IN ('top-up', 'top-up-undone') AND player_id = players.id), 0)`;

/** The cashier's entries for real chips, as last corrected. */
const CHIP_ENTRIES = `
  SELECT player_id, kind, coalesce((SELECT detail ->> 'cents' FROM journal WHERE kind = 'correct-entry'
    AND detail ->> 'seq' = transfers.seq ORDER BY journal.seq DESC LIMIT 1), cents) AS cents
  FROM transfers WHERE round_id IS NULL AND kind IN ('buy-chips', 'cash-in') AND note_id IS NULL`;

/** Of any of the house's games. */
const SMALLEST_BET = "(SELECT min(value) FROM json_each(settings) WHERE key GLOB '*MinCents')";

/**
 * Nobody counts rounds with real chips. So the minimum is met by whoever won at them, or bought enough
 * to play the missing rounds at the smallest bet. Results that were made final before this rule, and
 * so without its entry in the journal, keep their ranking.
 */
export const CHIP_PLAYERS = `
  SELECT player_id FROM (
    SELECT player_id, total(cents * (kind = 'buy-chips')) AS bought, total(cents * (kind = 'cash-in')) AS back
    FROM (${CHIP_ENTRIES}) GROUP BY player_id)
  CROSS JOIN accounts ON accounts.id = player_id CROSS JOIN fair
  WHERE (state <> 'finalised' OR EXISTS (SELECT 1 FROM journal WHERE kind = 'chips-ranked'))
    AND (back > bought OR bought > 0 AND bought >= (settings ->> 'minRounds' - rounds) * ${SMALLEST_BET})`;

/** Who is ranked, given the fewest rounds that count. A stake is the player's until it is settled. */
export const LIVE_ENTRANTS = `
  SELECT id AS playerId, balance_cents + in_play_cents - ${UNRANKED_CENTS} AS balanceCents, rounds
  FROM players CROSS JOIN accounts USING (id) WHERE took_part AND NOT excluded
    AND (rounds >= ? OR id IN (${CHIP_PLAYERS}))`;

/** By player, what their ranked balance leaves out. */
export function unrankedTopUps(store: Store): Map<number, number> {
  const rows = store.all<{ id: number; cents: number }>(
    `SELECT id, ${UNRANKED_CENTS} AS cents FROM players`,
  );
  return new Map(rows.map(({ id, cents }) => [id, cents]));
}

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
