import type { Store } from '../storage/store';
import { bestOf, LIVE_ENTRANTS } from './entrants';
import type { FairRecord } from './fair-record';
import { bestFirst } from './ranking';
import type { Entrant } from './ranking';

interface Order {
  transferSeq: number;
  journalSeq: number;
  entrants: Entrant[];
}

/** Past this many new transfers, sorting afresh is quicker than moving players one by one. */
const MOST_MOVES = 500;

const orders = new WeakMap<Store, Order>();

function move(store: Store, { settings }: FairRecord, entrants: Entrant[], id: number): void {
  const was = entrants.findIndex(({ playerId }) => playerId === id);
  if (was >= 0) entrants.splice(was, 1);
  const entrant = store.get<Entrant>(
    `SELECT playerId, public_name AS name, balanceCents, rounds
     FROM (${LIVE_ENTRANTS} AND id = ?) JOIN names ON player_id = playerId`,
    ...[settings.minRounds, id],
  );
  if (!entrant) return;
  const next = entrants.findIndex((other) => bestFirst(entrant, other) < 0);
  entrants.splice(next < 0 ? entrants.length : next, 0, { ...entrant });
}

/**
 * Everyone who is ranked, best first, with public names. Every booth asks for it every few seconds,
 * so it is kept, and only those whose money has moved are read again. All else that can change it
 * is in the journal. Results and prizes never come from here.
 */
export function runningOrder(store: Store, fair: FairRecord): readonly Entrant[] {
  const transferSeq = store.value('SELECT coalesce(max(seq), 0) FROM transfers');
  const journalSeq = store.value('SELECT coalesce(max(seq), 0) FROM journal');
  const afresh = (): Entrant[] =>
    bestOf(store, fair, LIVE_ENTRANTS, 'public_name', -1)
      .map((row) => ({ ...row }))
      .sort(bestFirst);
  // What a transaction sees may yet be undone.
  if (store.database.isTransaction) return afresh();

  const known = orders.get(store);
  const isNear = known?.journalSeq === journalSeq && transferSeq - known.transferSeq <= MOST_MOVES;
  const entrants = isNear ? known.entrants : afresh();
  if (isNear) {
    const sql = 'SELECT player_id AS id FROM transfers WHERE seq > ?';
    const moved = store.all<{ id: number }>(sql, known.transferSeq).map(({ id }) => id);
    for (const id of new Set(moved)) move(store, fair, entrants, id);
  }
  orders.set(store, { transferSeq, journalSeq, entrants });
  return entrants;
}
