// What only a stall's books can get wrong. Its plays are settled again with all other rounds.
import { isDeepStrictEqual } from 'node:util';
import type { StallRules } from '../../contract/games/stall-design';
import { moneyText } from '../../contract/money';
import { HOUSE } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { approvedAs } from '../stalls/offer';
import { findStall, listStalls } from '../stalls/stall-store';

const STALLS_RULES = "SELECT id, rules FROM rule_sets WHERE rules ->> 'stallId' NOT NULL";

const FLOAT_GIVEN = `
  SELECT total(iif(to_account = ?1, cents, -cents)) FROM transfers
  WHERE round_id IS NULL AND kind = 'float' AND ?1 IN (from_account, to_account)`;

const BANKED_BY_THE_HOUSE = `
  SELECT seq FROM transfers JOIN rounds ON rounds.id = round_id
  WHERE ${HOUSE} IN (from_account, to_account) AND rule_set_id IN (SELECT id FROM (${STALLS_RULES}))`;

function wasApproved(store: Store, rules: StallRules): boolean {
  const { stallId, versionId } = rules;
  const stall = findStall(store, stallId);
  const sql = 'SELECT 1 FROM stall_versions WHERE id = ? AND stall_id = ?';
  if (!stall?.account || !store.get(sql, versionId, stallId)) return false;
  return isDeepStrictEqual(rules, approvedAs(store, stall, versionId).rules);
}

export function checkStalls(store: Store): string[] {
  const problems: string[] = [];
  for (const { id, account, floatCents, balanceCents } of listStalls(store)) {
    const givenCents = store.value(FLOAT_GIVEN, account);
    if (givenCents !== floatCents) {
      problems.push(
        `Stall ${id} has a float of ${moneyText(floatCents)}, but was given ${moneyText(givenCents)}.`,
      );
    }
    if (balanceCents < 0) problems.push(`Stall ${id} is overdrawn, at ${moneyText(balanceCents)}.`);
  }
  const played = store.all<{ rules: string }>(STALLS_RULES);
  if (played.length === 0) return problems;
  for (const rules of played.map(({ rules }) => JSON.parse(rules) as StallRules)) {
    if (wasApproved(store, rules)) continue;
    problems.push(`Stall ${rules.stallId} was played by rules that were never approved.`);
  }
  for (const { seq } of store.all<{ seq: number }>(BANKED_BY_THE_HOUSE)) {
    problems.push(`Ledger entry ${seq} moves the house's money in a stall's play.`);
  }
  return problems;
}
