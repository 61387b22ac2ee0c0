// The most that anyone has won in one round, for the room's boards.
import type { BiggestWin } from '../../contract/commands/running';
import { lastTransferSeq } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { lastJournalSeq } from '../journal';

interface Search {
  best: BiggestWin | null;
  /** Every transfer up to here has been weighed. */
  transferSeq: number;
  /** A void, a change, an exclusion or a new name can unseat the best, and each is in the journal. */
  journalSeq: number;
  className?: string;
}

/** A `win` is a seat's net for the whole round. The earliest of equal wins keeps the record. */
const BETTER_WINS = `
  SELECT seq, players.id AS playerId, public_name AS name, cents, status = 'open' AS isOpen
  FROM transfers CROSS JOIN rounds ON rounds.id = round_id
    CROSS JOIN players ON players.id = transfers.player_id
    CROSS JOIN names ON names.player_id = players.id
  WHERE seq > ? AND transfers.kind = 'win' AND cents > ? AND status <> 'void' AND NOT excluded
    AND class_name IS coalesce(?, class_name)
    AND round_id NOT IN (SELECT round_id FROM journal WHERE kind = 'change')
  ORDER BY cents DESC, seq`;

const searches = new WeakMap<Store, Search>();

/** It reads only the transfers since it was last asked, and comes back to a win not yet shown. */
export function biggestWin({ store, services }: Context, className?: string): BiggestWin | null {
  const journalSeq = lastJournalSeq(store);
  const known = searches.get(store);
  const isValid = known?.journalSeq === journalSeq && known.className === className;
  const from = isValid ? known : { best: null, transferSeq: 0 };
  const unshown = services.heldResults.byPlayer();
  const search: Search = {
    best: from.best,
    transferSeq: lastTransferSeq(store),
    journalSeq,
    className,
  };
  const toBeat = from.best?.cents ?? 0;
  // A natural is paid at once, while the other seats still play.
  for (const { isOpen, ...win } of store.iterate<BiggestWin & { isOpen: 0 | 1 }>(
    BETTER_WINS,
    from.transferSeq,
    toBeat,
    className ?? null,
  )) {
    if (!isOpen && !unshown.has(win.playerId)) {
      search.best = win;
      break;
    }
    search.transferSeq = Math.min(search.transferSeq, win.seq - 1);
  }
  searches.set(store, search);
  return search.best;
}
