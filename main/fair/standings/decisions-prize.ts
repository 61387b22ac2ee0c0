// The prize for the best decisions. Weighing them is slow, so the app does it on another thread once
// the results are final, and the journal keeps the answer.
import { msg } from '@lingui/core/macro';
import type { Decider } from '../../contract/prizes';
import { Refusal } from '../../contract/refusal';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import type { FairRecord } from '../fair-record';
import { latestDetail, latestSeq, writeJournal } from '../journal';

export type DecisionRecord = Omit<Decider, 'name'>;
type NameColumn = 'staff_name' | 'public_name';

function isOnOffer({ state, settings }: FairRecord): boolean {
  return state === 'finalised' && settings.decisionsPrize;
}

/** An award from before the results were reopened no longer counts. */
export function awardIsDue(store: Store, fair: FairRecord): boolean {
  return isOnOffer(fair) && latestSeq(store, 'decisions-prize') < latestSeq(store, 'state');
}

export function awardDecisions({ store, fair, author }: Context, winners: DecisionRecord[]): void {
  if (!awardIsDue(store, fair)) throw new Refusal('not-now', msg`That prize is not due now.`);
  writeJournal(store, author, { kind: 'decisions-prize', detail: winners });
}

export function withNames(store: Store, records: DecisionRecord[], column: NameColumn): Decider[] {
  const sql = `SELECT ${column} FROM names WHERE player_id = ?`;
  return records.map((record) => ({ ...record, name: store.value<string>(sql, record.playerId) }));
}

/** Null if there is no such prize, or it is not yet awarded. */
export function awardedRecords(store: Store, fair: FairRecord): DecisionRecord[] | null {
  if (!isOnOffer(fair) || awardIsDue(store, fair)) return null;
  return latestDetail<DecisionRecord[]>(store, 'decisions-prize');
}

/** Empty if there is no such prize, it is not yet awarded, or nobody made enough decisions. */
export function decidersOf(store: Store, fair: FairRecord, column: NameColumn): Decider[] {
  return withNames(store, awardedRecords(store, fair) ?? [], column);
}
