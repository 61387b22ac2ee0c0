// Which accounts each kind of transfer may move money between, and what else it must record.
import type { Store } from '../storage/store';
import type { AccountKind, TransferKind } from './ledger';

interface Shape {
  from: AccountKind;
  to: AccountKind;
  eitherWay?: true;
  inRound?: true;
  byStaff?: true;
  hasReason?: true;
  hasNoPlayer?: true;
}

const CORRECTION = {
  from: 'house',
  to: 'player',
  eitherWay: true,
  byStaff: true,
  hasReason: true,
} as const;

const SHAPES: Record<TransferKind, Shape> = {
  grant: { from: 'bank', to: 'player' },
  removal: { from: 'player', to: 'bank', byStaff: true },
  'top-up': { from: 'bank', to: 'player', byStaff: true },
  'top-up-undone': { from: 'player', to: 'bank', byStaff: true, hasReason: true },
  stake: { from: 'player', to: 'pots', inRound: true },
  return: { from: 'pots', to: 'player', inRound: true },
  win: { from: 'house', to: 'player', inRound: true },
  loss: { from: 'pots', to: 'house', inRound: true },
  void: { ...CORRECTION, inRound: true },
  correction: { ...CORRECTION, inRound: true },
  adjustment: CORRECTION,
  'buy-chips': { from: 'player', to: 'chips', byStaff: true },
  'cash-in': { from: 'chips', to: 'player', byStaff: true },
  float: { from: 'bank', to: 'stall', eitherWay: true, byStaff: true, hasNoPlayer: true },
  'to-stall': { from: 'player', to: 'stall', byStaff: true },
  'from-stall': { from: 'stall', to: 'player', byStaff: true },
};

const MOST_FAULTS = 1000;

/**
 * At a dealer's table, only a round that the screen was dealing can be finished by the clock. The
 * room's table has a clock even with a real wheel.
 */
const NEEDS_DEALER = `mode <> 'self'
  AND NOT (role = 'clock' AND (mode = 'screen' OR record ->> 'shared' NOTNULL))`;

const ROUNDS_STALL = "SELECT rules ->> 'account' FROM rule_sets WHERE id = rule_set_id";

/** A player's account must be the very one that the entry names. */
function isAccount(side: 'source' | 'target', kind: AccountKind): string {
  if (kind === 'house') return `(${side}.kind = 'house' OR ${side}.id IS (${ROUNDS_STALL}))`;
  return kind === 'player' ? `${side}.id IS player_id` : `${side}.kind = '${kind}'`;
}

function faultSql({
  from,
  to,
  eitherWay,
  inRound,
  byStaff,
  hasReason,
  hasNoPlayer,
}: Shape): string {
  const route = (from: AccountKind, to: AccountKind): string =>
    `(${isAccount('source', from)} AND ${isAccount('target', to)})`;
  return `CASE
    WHEN player_id IS ${hasNoPlayer ? "NOT NULL THEN 'names a player'" : "NULL THEN 'names no player'"}
    WHEN round_id IS ${inRound ? "NULL THEN 'names no round'" : "NOT NULL THEN 'names a round'"}
    WHEN NOT (${route(from, to)} OR ${eitherWay ? route(to, from) : 0})
      THEN 'moves money between the wrong accounts'
    WHEN ${byStaff ? 1 : NEEDS_DEALER} AND role NOT IN ('dealer', 'organiser')
      THEN 'was not made by staff'
    WHEN ${hasReason ? 1 : 0} AND note_id IS NULL THEN 'has no reason' END`;
}

/** Lists the entries that are not what their kind says. SQLite does the sifting, for speed. */
export function misshapenEntries(store: Store): string[] {
  const cases = Object.entries(SHAPES).map(
    ([kind, shape]) => `WHEN '${kind}' THEN ${faultSql(shape)}`,
  );
  const faults = store.all<{ seq: number; kind: string; fault: string }>(`
    SELECT seq, transfers.kind,
      CASE transfers.kind ${cases.join(' ')} ELSE 'is of no known kind' END AS fault
    FROM transfers
      JOIN accounts source ON source.id = from_account
      JOIN accounts target ON target.id = to_account
      LEFT JOIN rounds ON rounds.id = round_id
    WHERE fault IS NOT NULL ORDER BY seq LIMIT ${MOST_FAULTS}`);
  return faults.map(({ seq, kind, fault }) => `Ledger entry ${seq} (${kind}) ${fault}.`);
}
