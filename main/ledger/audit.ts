import { moneyText } from '../contract/money';
import type { Store } from '../storage/store';
import { misshapenEntries } from './entry-shapes';
import { POTS } from './ledger';
import type { AccountKind } from './ledger';

interface TransferRow {
  seq: number;
  source: number;
  target: number;
  cents: number;
  playerId: number | null;
  roundId: number;
  previousSeq: number | null;
}

interface AccountRow {
  id: number;
  kind: AccountKind;
  cents: number;
  lastSeq: number | null;
}

/** What the transfers alone say. */
interface Totals {
  centsByAccount: Map<number, number>;
  /** Leaves out the pots that are empty. */
  centsByPot: Map<number, number>;
  lastSeqByPlayer: Map<number, number>;
}

function add(sums: Map<number, number>, id: number, cents: number): void {
  sums.set(id, (sums.get(id) ?? 0) + cents);
}

function addUpTransfers(store: Store, problems: string[]): Totals {
  const totals: Totals = {
    centsByAccount: new Map(),
    centsByPot: new Map(),
    lastSeqByPlayer: new Map(),
  };
  const transfers = store.iterate<TransferRow>(
    `SELECT seq, from_account AS source, to_account AS target, cents, player_id AS playerId,
       round_id AS roundId, previous_seq AS previousSeq FROM transfers ORDER BY seq`,
  );
  let expectedSeq = 1;
  for (const { seq, source, target, cents, playerId, roundId, previousSeq } of transfers) {
    if (seq !== expectedSeq) problems.push(`Ledger entry ${expectedSeq} is missing.`);
    expectedSeq = seq + 1;
    add(totals.centsByAccount, source, -cents);
    add(totals.centsByAccount, target, cents);
    if (source === POTS) add(totals.centsByPot, roundId, -cents);
    if (target === POTS) add(totals.centsByPot, roundId, cents);
    if (totals.centsByPot.get(roundId) === 0) totals.centsByPot.delete(roundId);
    if (playerId === null) continue;
    if (previousSeq !== (totals.lastSeqByPlayer.get(playerId) ?? null)) {
      problems.push(`Ledger entry ${seq} does not lead back to its player's entry before it.`);
    }
    totals.lastSeqByPlayer.set(playerId, seq);
  }
  return totals;
}

function checkAccounts(store: Store, totals: Totals, problems: string[]): void {
  let totalCents = 0;
  const accounts = store.iterate<AccountRow>(
    'SELECT id, kind, balance_cents AS cents, last_seq AS lastSeq FROM accounts',
  );
  for (const { id, kind, cents, lastSeq } of accounts) {
    totalCents += cents;
    const sum = totals.centsByAccount.get(id) ?? 0;
    const holds = `Account ${id} (${kind}) holds ${moneyText(cents)}`;
    if (sum !== cents) problems.push(`${holds}, but its entries add up to ${moneyText(sum)}.`);
    if (cents < 0 && kind === 'player') problems.push(`${holds}.`);
    if (lastSeq !== (totals.lastSeqByPlayer.get(id) ?? null)) {
      problems.push(`Account ${id} (${kind}) does not lead to its newest entry.`);
    }
  }
  if (totalCents !== 0)
    problems.push(`All accounts add up to ${moneyText(totalCents)}, not ${moneyText(0)}.`);
}

function checkPots(store: Store, { centsByPot }: Totals, problems: string[]): void {
  const pots = store.all<{ id: number; cents: number }>(
    'SELECT id, pot_cents AS cents FROM rounds WHERE pot_cents <> 0',
  );
  const held = new Map(pots.map(({ id, cents }) => [id, cents]));
  for (const id of new Set([...held.keys(), ...centsByPot.keys()])) {
    const [cents, sum] = [held.get(id) ?? 0, centsByPot.get(id) ?? 0];
    const holds = `Round ${id}'s pot holds ${moneyText(cents)}`;
    if (sum !== cents) problems.push(`${holds}, but its entries add up to ${moneyText(sum)}.`);
    if (cents < 0) problems.push(`${holds}.`);
  }
}

/** Adds up every transfer afresh, and lists each way in which the books fail to balance. */
export function auditLedger(store: Store): string[] {
  const problems: string[] = [];
  const totals = addUpTransfers(store, problems);
  checkAccounts(store, totals, problems);
  checkPots(store, totals, problems);
  return [...problems, ...misshapenEntries(store)];
}
