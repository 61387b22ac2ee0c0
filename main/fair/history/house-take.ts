// The house's take: what players lost less what they won, with corrections to a round's facts
// counted. Quick rounds are left out: they record no cards, so their odds cannot be worked out.
// So are stalls' plays, in which the house has no part.
import type { GameRecord } from '../../contract/games/records';
import { sumOf } from '../../contract/money';
import { balanceOf, HOUSE, lastTransferSeq } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { openRounds } from '../tables/table';
import { Tables } from '../tables/tables';
import { withFacts } from './round-facts';
import type { FactsChange } from './round-facts';
import { bankOf, netByPlayer, roundById } from './rounds';
import type { StoredRound } from './rounds';

export interface HouseTake {
  takeCents: number;
  /** The rest of the house's balance: quick rounds, corrections by amount and adjustments. */
  apartCents: number;
}

/** The desk, the live charts and the debrief all go by this. */
export function countsInTake({ status, record }: Pick<StoredRound, 'status' | 'record'>): boolean {
  return status === 'settled' && record.kind !== 'quick' && bankOf(record) === HOUSE;
}

const PLAYED_SINCE = `
  SELECT total(iif(kind = 'loss', cents, -cents)) FROM transfers CROSS JOIN rounds ON id = round_id
  WHERE seq > ? AND kind IN ('loss', 'win') AND mode <> 'quick' AND ${HOUSE} IN (from_account, to_account)`;

const REVISED_ROUNDS = `
  SELECT round_id AS id, kind, detail, min(seq) FROM journal
  WHERE kind IN ('change', 'void') GROUP BY round_id`;

const counts = new WeakMap<Store, { seq: number; cents: number }>();

/** What play moved to the house. The desk asks often, so only new entries are read. */
function playedCents(store: Store): number {
  const known = counts.get(store) ?? { seq: 0, cents: 0 };
  const seq = lastTransferSeq(store);
  const cents = known.cents + store.value(PLAYED_SINCE, known.seq);
  // What a transaction sees may yet be undone.
  if (!store.database.isTransaction) counts.set(store, { seq, cents });
  return cents;
}

function lostIn(record: GameRecord): number {
  return -sumOf([...netByPlayer(record).values()], (cents) => cents);
}

/** What changing and voiding rounds has added to the take. */
function revisedCents(store: Store): number {
  const revisions = store.all<{ id: number; kind: string; detail: string }>(REVISED_ROUNDS);
  return sumOf(revisions, ({ id, kind, detail }) => {
    const round = roundById(store, id);
    const { record } = round;
    if (record.kind === 'quick' || bankOf(record) !== HOUSE) return 0;
    const asPlayed =
      kind === 'change' ? withFacts(record, (JSON.parse(detail) as FactsChange).before) : record;
    return (countsInTake(round) ? lostIn(record) : 0) - lostIn(asPlayed);
  });
}

/** What has been won by seats that were paid while their round goes on. */
function wonEarlyCents(store: Store): number {
  return sumOf(new Tables(store).all().flatMap(openRounds), ({ record, booked }) =>
    sumOf([...booked.entries()], ([position, { netCents }]) =>
      record.seats[position]?.playerId ? (netCents ?? 0) : 0,
    ),
  );
}

/** The sum of the rounds that count, read from the ledger so that no round need be played again. */
export function houseTake(store: Store): HouseTake {
  const earlyCents = wonEarlyCents(store);
  const takeCents = playedCents(store) + revisedCents(store) + earlyCents;
  return { takeCents, apartCents: balanceOf(store, HOUSE) + earlyCents - takeCents };
}
