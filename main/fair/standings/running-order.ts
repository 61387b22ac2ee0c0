// The live ranking, kept in memory and updated as money moves.
import { lastTransferSeq } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { FairRecord } from '../fair-record';
import { lastJournalSeq } from '../journal';
import { bestOf, LIVE_ENTRANTS } from './entrants';
import { bestFirst } from './ranking';
import type { Entrant } from './ranking';

export interface RunningOrder {
  /** Best first. */
  entrants: Entrant[];
  byId: Map<number, Entrant>;
}

interface KeptOrder extends RunningOrder {
  transferSeq: number;
  journalSeq: number;
}

/** Past this many new transfers, sorting afresh is quicker than moving players one by one. */
const MOST_MOVES = 500;

const orders = new WeakMap<Store, KeptOrder>();

/** Where the entrant stands, or would stand. */
function placeOf(entrant: Entrant, entrants: Entrant[]): number {
  let [low, high] = [0, entrants.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (bestFirst(entrants[middle] as Entrant, entrant) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function move(
  store: Store,
  { settings }: FairRecord,
  { entrants, byId }: RunningOrder,
  id: number,
): void {
  const before = byId.get(id);
  if (before) entrants.splice(placeOf(before, entrants), 1);
  byId.delete(id);
  const row = store.get<Entrant>(
    `SELECT playerId, public_name AS name, class_name AS className, balanceCents, rounds
     FROM (${LIVE_ENTRANTS} AND id = ?) JOIN names ON player_id = playerId`,
    ...[settings.minRounds, id],
  );
  if (!row) return;
  const entrant = { ...row };
  entrants.splice(placeOf(entrant, entrants), 0, entrant);
  byId.set(id, entrant);
}

function sortAfresh(store: Store, fair: FairRecord): RunningOrder {
  const rows = bestOf(store, fair, LIVE_ENTRANTS, 'public_name', -1);
  const entrants = rows.map((row) => ({ ...row })).sort(bestFirst);
  return { entrants, byId: new Map(entrants.map((entrant) => [entrant.playerId, entrant])) };
}

/**
 * Everyone who is ranked, best first, with public names. Every booth asks for it every few seconds,
 * so it is kept, and only those whose money has moved are read again. All else that can change it
 * is in the journal. Results and prizes never come from here.
 */
export function runningOrder(store: Store, fair: FairRecord): RunningOrder {
  const transferSeq = lastTransferSeq(store);
  const journalSeq = lastJournalSeq(store);
  // What a transaction sees may yet be undone.
  if (store.database.isTransaction) return sortAfresh(store, fair);

  const known = orders.get(store);
  const isNear = known?.journalSeq === journalSeq && transferSeq - known.transferSeq <= MOST_MOVES;
  const order = isNear ? known : sortAfresh(store, fair);
  if (isNear) {
    const sql = 'SELECT player_id AS id FROM transfers WHERE seq > ?';
    const moved = store.all<{ id: number }>(sql, known.transferSeq).map(({ id }) => id);
    for (const id of new Set(moved)) move(store, fair, order, id);
  }
  orders.set(store, { ...order, transferSeq, journalSeq });
  return order;
}
