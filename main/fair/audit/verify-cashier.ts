import { moneyText, signedMoneyText } from '../../contract/money';
import { PLAYER_GAIN_SQL } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { CASHIER_KINDS_SQL, signOf, storedEntry } from '../cashier/cashier-entries';
import { chipsHeldBy } from '../cashier/chips-held';
import type { ChipsClosing, EntryCorrection } from '../cashier/chips-held';
import type { CorrectionDetail } from '../history/corrections';
import { decisionsOf } from './decisions';
import type { Decision } from './decisions';
import { wrongMove } from './verify-corrections';

interface Move {
  seq: number;
  playerId: number;
  noteId: number;
  account: number;
  cents: number;
}

/** Matches the cashier's decisions in the journal with the ledger. */
class CashierAudit {
  readonly unmatched: Map<number | null, Move[]>;
  /** What each corrected entry has given its player so far. */
  private readonly gains = new Map<number, number>();

  constructor(private readonly store: Store) {
    const moves = store.all<Move>(
      `SELECT seq, player_id AS playerId, note_id AS noteId, ${PLAYER_GAIN_SQL} AS cents,
         from_account + to_account - player_id AS account
       FROM transfers WHERE round_id IS NULL AND kind IN ${CASHIER_KINDS_SQL} AND note_id NOT NULL`,
    );
    this.unmatched = Map.groupBy(moves, ({ noteId }): number | null => noteId);
  }

  checkCorrection({ playerId, noteId, detail }: Decision): string | null {
    const said = JSON.parse(detail ?? '{}') as Partial<EntryCorrection & CorrectionDetail>;
    const entry = storedEntry(this.store, said.seq ?? 0);
    if (entry?.playerId !== playerId) return `it corrects no cashier entry of player ${playerId}`;
    const cents = said.cents ?? -1;
    if (cents < 0) return `it gives entry ${entry.seq} no proper amount`;
    const what = `the correction of entry ${entry.seq}`;
    const move = this.unmatched.get(noteId)?.shift();
    if (move && (move.playerId !== playerId || move.account !== entry.account)) {
      return `${what} moved ${signedMoneyText(move.cents)} between other accounts`;
    }
    const gainCents = this.gains.get(entry.seq) ?? signOf(entry.kind) * entry.cents;
    this.gains.set(entry.seq, gainCents + (move?.cents ?? 0));
    const wantedCents = signOf(entry.kind) * cents - gainCents;
    return wrongMove(this.store, what, move, wantedCents, said.shortCents?.[playerId] ?? 0);
  }

  checkClosing({ seq, kind, playerId, detail }: Decision): string | null {
    const { afterSeq = 0, cents = 0 } = JSON.parse(detail ?? '{}') as Partial<ChipsClosing>;
    const asOf = { transferSeq: afterSeq, journalSeq: seq - 1 };
    const held = chipsHeldBy(this.store, playerId, asOf);
    if (afterSeq === 0 || held.latestSeq !== afterSeq) {
      return `it follows no entry of player ${playerId}'s chips`;
    }
    const trueCents = kind === 'close-chips' ? held.outCents : held.closedCents;
    if (cents === trueCents) return null;
    return `it says ${moneyText(cents)} of player ${playerId}'s chips, where there were ${moneyText(trueCents)}`;
  }
}

export function checkCashier(store: Store): string[] {
  const audit = new CashierAudit(store);
  const problems: string[] = [];
  for (const decision of decisionsOf(store, 'correct-entry', 'close-chips', 'reopen-chips')) {
    const problem =
      decision.kind === 'correct-entry'
        ? audit.checkCorrection(decision)
        : audit.checkClosing(decision);
    if (problem) problems.push(`Journal entry ${decision.seq}: ${problem}.`);
  }
  for (const { seq } of [...audit.unmatched.values()].flat()) {
    problems.push(
      `Ledger entry ${seq} (a cashier's correction) matches no decision in the journal.`,
    );
  }
  return problems;
}
