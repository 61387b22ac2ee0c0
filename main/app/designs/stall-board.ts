// The stalls ranked by profit. While the fair is open it stays behind the tables, as the players'
// board does, so that it gives away no play that is still being shown.
import type { StallStanding } from '../../contract/games/stall-results';
import { lastTransferSeq } from '../../ledger/ledger';
import type { Store } from '../../storage/store';

/** Longer than six spins take to show. */
const BEHIND_MS = 11_000;

const PROFITS = `
  SELECT stall_games.id AS stallId, design ->> 'name' AS name, design ->> 'team' AS team,
    design ->> 'colour' AS colour, balance_cents - float_cents - (
      SELECT coalesce(sum(iif(to_account = account, cents, -cents)), 0) FROM transfers
      WHERE seq > ? AND round_id NOT NULL AND account IN (from_account, to_account)
    ) AS profitCents
  FROM stall_games JOIN accounts ON accounts.id = account
    JOIN stall_versions ON stall_versions.id = version_id
  ORDER BY profitCents DESC, stallId`;

export class StallBoard {
  /** How far the ledger had got, at each recent look. */
  private readonly seen: { ms: number; seq: number }[] = [];

  constructor(readonly store: Store) {}

  look(nowMs: number): void {
    const { seen } = this;
    if (nowMs - (seen.at(-1)?.ms ?? -Infinity) >= 1000)
      seen.push({ ms: nowMs, seq: lastTransferSeq(this.store) });
    while (seen[1] && nowMs - seen[1].ms >= BEHIND_MS) seen.shift();
  }

  standings(isInPlay: boolean): StallStanding[] {
    const seq = (isInPlay ? this.seen[0]?.seq : undefined) ?? lastTransferSeq(this.store);
    const rows = this.store.all<Omit<StallStanding, 'rank'>>(PROFITS, seq);
    return rows.map((row) => ({
      ...row,
      rank: 1 + rows.findIndex(({ profitCents }) => profitCents === row.profitCents),
    }));
  }
}
