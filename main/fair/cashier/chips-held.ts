// The real chips that players hold, worked out from the cashier's entries and later decisions.
import type { Store } from '../../storage/store';

/** What `correct-entry` in the journal holds: the entry, and what its amount should have been. */
export interface EntryCorrection {
  seq: number;
  cents: number;
}

/** What `close-chips` and `reopen-chips` in the journal hold. */
export interface ChipsClosing {
  /** The player's latest purchase or cashing in. */
  afterSeq: number;
  /** What was still out. */
  cents: number;
  /** The chips were closed along with that entry, so reversing the entry reopens them. */
  withEntry?: boolean;
}

export interface ChipsHeld {
  outCents: number;
  /** What was closed as lost, if the player has not been back since. */
  closedCents: number;
  latestSeq: number;
}

interface Move {
  seq: number;
  playerId: number;
  sign: 1 | -1;
  cents: number;
}

/** An entry with a reason is the correction of another, which then counts as corrected. */
const SELECT_MOVES = `
  SELECT seq, player_id AS playerId, iif(kind = 'buy-chips', 1, -1) AS sign, cents FROM transfers
  WHERE round_id IS NULL AND kind IN ('buy-chips', 'cash-in') AND note_id IS NULL
    AND seq <= ?1 AND player_id = coalesce(?2, player_id) ORDER BY seq`;

const SELECT_DECISIONS = `
  SELECT kind, detail FROM journal
  WHERE kind IN ('correct-entry', 'close-chips', 'reopen-chips')
    AND seq <= ?1 AND player_id = coalesce(?2, player_id) ORDER BY seq`;

const NOW = { transferSeq: Number.MAX_SAFE_INTEGER, journalSeq: Number.MAX_SAFE_INTEGER };

/**
 * By player, for one or for all. Cashing in more than was bought is winnings from a real table, so
 * it is not set against the next purchase.
 */
export function chipsHeld(
  store: Store,
  onlyPlayerId: number | null = null,
  { transferSeq, journalSeq } = NOW,
): Map<number, ChipsHeld> {
  const corrected = new Map<number, number>();
  const closings = new Map<number, ChipsClosing>();
  for (const { kind, detail } of store.all<{ kind: string; detail: string }>(
    SELECT_DECISIONS,
    ...[journalSeq, onlyPlayerId],
  )) {
    const said = JSON.parse(detail) as EntryCorrection & ChipsClosing;
    if (kind === 'correct-entry') corrected.set(said.seq, said.cents);
    else if (kind === 'close-chips') closings.set(said.afterSeq, said);
    else closings.delete(said.afterSeq);
  }
  const held = new Map<number, ChipsHeld>();
  for (const move of store.all<Move>(SELECT_MOVES, transferSeq, onlyPlayerId)) {
    const { seq, playerId, sign } = move;
    const cents = corrected.get(seq) ?? move.cents;
    const leftCents = Math.max(0, (held.get(playerId)?.outCents ?? 0) + sign * cents);
    const closing = closings.get(seq);
    const closedCents = closing && !(closing.withEntry && cents === 0) ? leftCents : 0;
    held.set(playerId, { outCents: leftCents - closedCents, closedCents, latestSeq: seq });
  }
  return held;
}

export function chipsHeldBy(store: Store, playerId: number, asOf = NOW): ChipsHeld {
  const held = chipsHeld(store, playerId, asOf).get(playerId);
  return held ?? { outCents: 0, closedCents: 0, latestSeq: 0 };
}
