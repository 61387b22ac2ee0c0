import { dollars } from '../contract/money';
import type { Store } from '../storage/store';
import { misshapenEntries } from './entry-shapes';
import type { AccountKind } from './ledger';

interface AccountRow {
  id: number;
  kind: AccountKind;
  cents: number;
}

/** Adds up every transfer afresh, and lists each way in which the books fail to balance. */
export function auditLedger(store: Store): string[] {
  const problems: string[] = [];
  const sums = new Map<number, number>();
  const transfers = store.iterate<{ seq: number; source: number; target: number; cents: number }>(
    'SELECT seq, from_account AS source, to_account AS target, cents FROM transfers ORDER BY seq',
  );
  let expectedSeq = 1;
  for (const { seq, source, target, cents } of transfers) {
    if (seq !== expectedSeq) problems.push(`Ledger entry ${expectedSeq} is missing.`);
    expectedSeq = seq + 1;
    sums.set(source, (sums.get(source) ?? 0) - cents);
    sums.set(target, (sums.get(target) ?? 0) + cents);
  }

  let totalCents = 0;
  const accounts = store.iterate<AccountRow>(
    'SELECT id, kind, balance_cents AS cents FROM accounts',
  );
  for (const { id, kind, cents } of accounts) {
    totalCents += cents;
    const sum = sums.get(id) ?? 0;
    const holds = `Account ${id} (${kind}) holds ${dollars(cents)}`;
    if (sum !== cents) problems.push(`${holds}, but its entries add up to ${dollars(sum)}.`);
    if (cents < 0 && (kind === 'player' || kind === 'round')) problems.push(`${holds}.`);
  }
  if (totalCents !== 0) problems.push(`All accounts add up to ${dollars(totalCents)}, not $0.`);
  return [...problems, ...misshapenEntries(store)];
}
