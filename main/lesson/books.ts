import type { Apart, PathPoint } from '../contract/lesson/lesson';
import { netByPlayer, roundById } from '../fair/history/rounds';
import type { RoundStatus } from '../fair/history/rounds';
import type { Player } from '../fair/players/players';
import { OF_PLAYER_SQL, PLAYER_GAIN_SQL } from '../ledger/ledger';
import type { TransferKind } from '../ledger/ledger';
import type { Store } from '../storage/store';
import { hasOdds, isSkill, mayBeSkill } from './appraiser';
import { extendTrail, pointsOf, startTrail } from './trail';

/** What the ledger alone says of a player. */
export interface Books {
  startingCents: number;
  balanceCents: number;
  apart: Apart;
  path: PathPoint[];
  /** The settled rounds that have odds. */
  roundIds: number[];
}

/** All of a round's transfers to and from a player, or any other single transfer. */
interface Entry {
  kind: TransferKind;
  cents: number;
  roundId: number | null;
  status: RoundStatus | null;
  recordKind: string | null;
  wasChanged: 0 | 1 | null;
}

// A correction is normally an entry of its own. In a void or changed round it is grouped with the
// round's other transfers, so that the entry is what the round finally came to.
const ENTRIES = `
  SELECT transfers.kind, round_id AS roundId, status, record ->> 'kind' AS recordKind, min(seq) AS first,
    round_id IN (SELECT round_id FROM journal WHERE kind = 'change') AS wasChanged,
    sum(${PLAYER_GAIN_SQL}) AS cents
  FROM transfers LEFT JOIN rounds ON rounds.id = round_id
  WHERE ${OF_PLAYER_SQL}
  GROUP BY iif(round_id IS NULL OR (transfers.kind = 'correction' AND status <> 'void' AND NOT wasChanged),
    -seq, round_id)
  ORDER BY first`;

export function nothingApart(): Apart {
  return { 'no-cards': 0, skill: 0, cashier: 0, corrections: 0, 'under-way': 0 };
}

function apartKind(store: Store, { kind, status, recordKind, roundId }: Entry): keyof Apart | null {
  if (kind === 'correction' || kind === 'adjustment' || status === 'void') return 'corrections';
  if (recordKind === null) return 'cashier';
  if (status === 'open') return 'under-way';
  if (mayBeSkill(recordKind) && isSkill(roundById(store, roundId!))) return 'skill';
  return hasOdds(recordKind) ? null : 'no-cards';
}

/** What a changed round paid beyond its true result, such as a loss that could not be taken. */
function correctedCentsOf(store: Store, { id }: Player, entry: Entry): number {
  if (!entry.wasChanged || entry.status !== 'settled') return 0;
  return entry.cents - netByPlayer(roundById(store, entry.roundId!).record).get(id)!;
}

export function booksOf(store: Store, player: Player, mostPoints: number): Books {
  const entries = store.all<Entry>(ENTRIES, player.id);
  const startingCents = entries.find(({ kind }) => kind === 'grant')?.cents ?? 0;
  const trail = startTrail({ step: 0, cents: startingCents }, mostPoints);
  const apart = nothingApart();
  const roundIds: number[] = [];
  for (const entry of entries) {
    if (entry.kind === 'grant') continue;
    const cents = entry.cents + (entry.status === 'open' ? player.inPlayCents : 0);
    if (cents === 0 && entry.status !== 'settled') continue;
    const kind = apartKind(store, entry);
    const correctedCents = correctedCentsOf(store, player, entry);
    apart.corrections += correctedCents;
    if (kind) apart[kind] += cents - correctedCents;
    else roundIds.push(entry.roundId!);
    extendTrail(trail, { step: trail.count + 1, cents: trail.latest.cents + cents });
  }
  const balanceCents = player.balanceCents + player.inPlayCents;
  return { startingCents, balanceCents, apart, path: pointsOf(trail), roundIds };
}
