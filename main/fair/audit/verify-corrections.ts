import type { GameRecord } from '../../contract/games/records';
import { moneyText, signedMoneyText } from '../../contract/money';
import { isRealMode } from '../../contract/table';
import { OF_PLAYER_SQL, PLAYER_GAIN_SQL } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { CORRECTIONS } from '../history/corrections';
import type { CorrectionDetail, CorrectionKind } from '../history/corrections';
import { changedNets } from '../history/round-changes';
import { areSameFacts, factsOf, withFacts } from '../history/round-facts';
import type { FactsChange } from '../history/round-facts';
import type { StoredRound } from '../history/rounds';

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

function changeIn({ detail }: Decision): FactsChange {
  const { before, after } = JSON.parse(detail ?? '{}') as Partial<FactsChange>;
  if (!before || !after) throw new Error('a change to it does not say what changed');
  return { before, after };
}

/** What is wrong, if anything, with the transfer that was to give its player `wantedCents`. */
export function wrongMove(
  store: Store,
  what: string,
  move: Pick<Move, 'seq' | 'playerId' | 'cents'> | undefined,
  wantedCents: number,
  shortCents: number,
): string | null {
  const [dueCents, movedCents] = [wantedCents + shortCents, move?.cents ?? 0];
  if (movedCents !== dueCents) {
    return `${what} should move ${signedMoneyText(dueCents)} but moved ${signedMoneyText(movedCents)}`;
  }
  if (!move || shortCents === 0) return null;
  const sql = `SELECT total(${PLAYER_GAIN_SQL}) FROM transfers WHERE ${OF_PLAYER_SQL} AND seq <= ?`;
  if (shortCents > 0 && store.value(sql, move.playerId, move.seq) <= 0) return null;
  return `${what} let ${moneyText(shortCents)} go, though the player had money left`;
}

/** Matches what the journal says that staff decided with what the ledger moved for it. */
export class CorrectionAudit {
  private readonly decisionsByRound: Map<number | null, Decision[]>;
  private readonly unmatched: Map<string, Move[]>;

  constructor(private readonly store: Store) {
    const decisions = store.all<Decision>(
      `SELECT ${COLUMNS}, detail FROM journal
       WHERE kind IN ('cancel', 'void', 'correct', 'change', 'adjust') ORDER BY seq`,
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

  /** The round's record as it was when the round was paid, before any change. */
  recordAsPlayed({ id, record }: StoredRound): GameRecord {
    const first = this.decisionsByRound.get(id)?.find(({ kind }) => kind === 'change');
    return first ? withFacts(record, changeIn(first).before) : record;
  }

  /** `paid` is what playing the round paid each of its players. */
  checkRound(round: StoredRound, paid: Map<number, number>): string[] {
    const { id, status, mode } = round;
    const problems: string[] = [];
    let isVoid = false;
    let record = this.recordAsPlayed(round);
    for (const decision of this.decisionsByRound.get(id) ?? []) {
      if (isVoid) problems.push('it was changed after it was voided');
      isVoid ||= decision.kind === 'void' || decision.kind === 'cancel';
      if (decision.kind === 'cancel') continue;
      let nets: Map<number, number> | undefined;
      if (decision.kind === 'change') {
        const { before, after } = changeIn(decision);
        if (!isRealMode(mode)) problems.push('the screen played it, but its facts were changed');
        if (!areSameFacts(before, factsOf(record))) problems.push('its changes do not join up');
        const changed = withFacts(record, after);
        nets = changedNets(record, changed);
        record = changed;
      }
      for (const [playerId, cents] of paid) {
        if (decision.kind === 'correct' && decision.playerId !== playerId) continue;
        if (nets && !nets.has(playerId)) continue;
        const { movedCents, problem } = this.match(decision, playerId, cents, nets?.get(playerId));
        paid.set(playerId, cents + movedCents);
        if (problem) problems.push(problem);
      }
    }
    if (record !== round.record && !areSameFacts(factsOf(record), factsOf(round.record))) {
      problems.push('its record is not what it was last changed to');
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
    netCents?: number,
  ): { movedCents: number; problem: string | null } {
    const kind = CORRECTIONS[decision.kind as CorrectionKind];
    const move = this.unmatched.get(keyOf({ ...decision, kind, playerId }))?.shift();
    const detail = JSON.parse(decision.detail ?? '{}') as Partial<CorrectionDetail>;
    const wantedCents = (netCents ?? detail.cents ?? 0) - paidCents;
    const shortCents = detail.shortCents?.[playerId] ?? 0;
    const what = `the ${kind} for player ${playerId}`;
    const problem = wrongMove(this.store, what, move, wantedCents, shortCents);
    return { movedCents: move?.cents ?? 0, problem };
  }
}
