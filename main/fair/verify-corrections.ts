import { dollars, signedDollars } from '../contract/money';
import { OF_PLAYER_SQL, PLAYER_GAIN_SQL } from '../ledger/ledger';
import type { Store } from '../storage/store';
import { CORRECTIONS } from './corrections';
import type { CorrectionDetail, CorrectionKind } from './corrections';
import type { StoredRound } from './rounds';

interface Decision {
  seq: number;
  kind: CorrectionKind | 'cancel';
  playerId: number | null;
  roundId: number | null;
  noteId: number | null;
  detail: string | null;
}

interface Move {
  seq: number;
  kind: string;
  playerId: number;
  roundId: number | null;
  noteId: number | null;
  cents: number;
}

const COLUMNS = 'seq, kind, player_id AS playerId, round_id AS roundId, note_id AS noteId';

function keyOf(entry: Omit<Move, 'seq' | 'cents'>): string {
  return [entry.kind, entry.playerId, entry.roundId, entry.noteId].join();
}

/** Matches what the journal says that staff decided with what the ledger moved for it. */
export class CorrectionAudit {
  private readonly decisionsByRound: Map<number | null, Decision[]>;
  private readonly unmatched: Map<string, Move[]>;

  constructor(private readonly store: Store) {
    const decisions = store.all<Decision>(
      `SELECT ${COLUMNS}, detail FROM journal
       WHERE kind IN ('cancel', 'void', 'correct', 'adjust') ORDER BY seq`,
    );
    const moves = store.all<Move>(
      `SELECT ${COLUMNS}, ${PLAYER_GAIN_SQL} AS cents FROM transfers
       WHERE kind IN ('void', 'correction', 'adjustment')`,
    );
    this.decisionsByRound = Map.groupBy(decisions, ({ roundId }) => roundId);
    this.unmatched = Map.groupBy(moves, keyOf);
  }

  wasCancelled(roundId: number): boolean {
    return this.decisionsByRound.get(roundId)?.[0]?.kind === 'cancel';
  }

  /** `paid` is what playing the round paid each of its players. */
  checkRound({ id, status }: StoredRound, paid: Map<number, number>): string[] {
    const problems: string[] = [];
    let isVoid = false;
    for (const decision of this.decisionsByRound.get(id) ?? []) {
      if (isVoid) problems.push('it was changed after it was voided');
      isVoid ||= decision.kind !== 'correct';
      if (decision.kind === 'cancel') continue;
      for (const [playerId, cents] of paid) {
        if (decision.kind === 'correct' && decision.playerId !== playerId) continue;
        const { movedCents, problem } = this.match(decision, playerId, cents);
        paid.set(playerId, cents + movedCents);
        if (problem) problems.push(problem);
      }
    }
    if (isVoid !== (status === 'void')) {
      problems.push(
        isVoid ? `it was voided, but is ${status}` : 'it is void, but nobody voided it',
      );
    }
    return problems;
  }

  /** Call it last: it also lists the entries that no round accounted for. */
  checkTheRest(): string[] {
    const problems: string[] = [];
    for (const decision of this.decisionsByRound.get(null) ?? []) {
      if (decision.kind === 'cancel') continue;
      const { problem } = this.match(decision, decision.playerId ?? 0, 0);
      if (problem) problems.push(`Journal entry ${decision.seq}: ${problem}.`);
    }
    for (const { seq, kind } of [...this.unmatched.values()].flat()) {
      problems.push(`Ledger entry ${seq} (${kind}) matches no decision in the journal.`);
    }
    return problems;
  }

  private match(
    decision: Decision,
    playerId: number,
    paidCents: number,
  ): { movedCents: number; problem: string | null } {
    const kind = CORRECTIONS[decision.kind as CorrectionKind];
    const move = this.unmatched.get(keyOf({ ...decision, kind, playerId }))?.shift();
    const movedCents = move?.cents ?? 0;
    const detail = JSON.parse(decision.detail ?? '{}') as Partial<CorrectionDetail>;
    const shortCents = detail.shortCents?.[playerId] ?? 0;
    const dueCents = (detail.cents ?? 0) - paidCents + shortCents;
    const what = `the ${kind} for player ${playerId}`;
    let problem: string | null = null;
    if (movedCents !== dueCents) {
      problem = `${what} should move ${signedDollars(dueCents)} but moved ${signedDollars(movedCents)}`;
    } else if (move && shortCents !== 0 && (shortCents < 0 || this.balanceAfter(move) > 0)) {
      problem = `${what} let ${dollars(shortCents)} go, though the player had money left`;
    }
    return { movedCents, problem };
  }

  private balanceAfter({ playerId, seq }: Move): number {
    const sql = `SELECT total(${PLAYER_GAIN_SQL}) FROM transfers WHERE ${OF_PLAYER_SQL} AND seq <= ?`;
    return this.store.value(sql, playerId, seq);
  }
}
