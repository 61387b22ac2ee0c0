// Finds the groups that bet on nearly every outcome between them, so that one of them had to win.
import type { Finding } from '../../contract/commands/contest';
import type { GameRecord } from '../../contract/games/records';
import { sumOf } from '../../contract/money';
import { must } from '../../contract/refusal';
import { keepingOf, moneyOf } from '../../games/list';
import { OF_PLAYER_SQL } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { roundById } from '../history/rounds';
import { playerById } from '../players/players';

/** Of all outcomes, for a group to count; and of a member's own, which no other may have had. */
const MOSTLY = 0.75;

interface Stake {
  playerId: number;
  backed: string[];
  outcomes: number;
  stakedCents: number;
  netCents: number;
}

function stakesIn(record: GameRecord): Stake[] {
  const coverage = keepingOf(record).coverage?.(record);
  if (!coverage) return [];
  return moneyOf(record).flatMap(({ stakedCents, netCents }, position) => {
    const playerId = record.seats[position]?.playerId;
    if (!playerId || netCents === null) return [];
    const backed = must(coverage.backed[position], "seat's outcomes");
    return { playerId, backed, outcomes: coverage.outcomes, stakedCents, netCents };
  });
}

/** The stakes of each round that the player was in. All the parts of a room's round are one. */
function tablesOf(store: Store, playerId: number): Stake[][] {
  const recordsOf = (sql: string, key: number | string): GameRecord[] =>
    store.all<{ id: number }>(sql, key).map(({ id }) => roundById(store, id).record);
  const own = recordsOf(
    `SELECT DISTINCT id FROM transfers JOIN rounds ON id = round_id
     WHERE ${OF_PLAYER_SQL} AND status = 'settled'`,
    playerId,
  ).filter((record) => keepingOf(record).coverage !== undefined);
  const alone = own.filter(({ shared }) => shared === undefined).map(stakesIn);
  const numbers = own.flatMap(({ shared }) => shared ?? []);
  if (numbers.length === 0) return alone;
  const parts = recordsOf(
    `SELECT id FROM rounds
     WHERE status = 'settled' AND record ->> 'shared' IN (SELECT value FROM json_each(?))`,
    JSON.stringify(numbers),
  );
  const together = [...Map.groupBy(parts, ({ shared }) => shared).values()];
  return [...alone, ...together.map((records) => records.flatMap(stakesIn))];
}

/**
 * Any crowd covers the wheel. A group is those who kept off one another's outcomes with stakes like
 * the winner's, and those whose bets are most like the winner's are tried first.
 */
function groupAround(own: Stake, table: Stake[]): { others: Stake[]; covered: number } {
  const apart = (of: (stake: Stake) => number, a: Stake, b: Stake): number =>
    Math.abs(of(a) - of(own)) - Math.abs(of(b) - of(own));
  const candidates = table
    .filter((stake) => stake !== own && stake.stakedCents * 2 >= own.stakedCents)
    .sort(
      (a, b) =>
        apart(({ stakedCents }) => stakedCents, a, b) ||
        apart(({ backed }) => backed.length, a, b) ||
        apart(({ playerId }) => playerId, a, b),
    );
  const covered = new Set(own.backed);
  const others: Stake[] = [];
  for (const stake of candidates) {
    const added = stake.backed.filter((outcome) => !covered.has(outcome));
    if (added.length < stake.backed.length * MOSTLY) continue;
    others.push(stake);
    for (const outcome of added) covered.add(outcome);
  }
  return { others, covered: covered.size };
}

/** Only groups with which the player won at least `leastCents` in all. */
export function coveringGroups(store: Store, playerId: number, leastCents: number): Finding[] {
  const rounds = tablesOf(store, playerId).flatMap((table) => {
    const own = table.find((stake) => stake.playerId === playerId);
    if (!own) return [];
    const { others, covered } = groupAround(own, table);
    if (others.length === 0 || covered < own.outcomes * MOSTLY) return [];
    return {
      own,
      others,
      covered,
      ids: others.map((other) => other.playerId).sort((a, b) => a - b),
    };
  });
  return [...Map.groupBy(rounds, ({ ids }) => ids.join()).values()].flatMap((same): Finding[] => {
    const netCents = sumOf(same, ({ own }) => own.netCents);
    if (netCents < leastCents) return [];
    const best = same.reduce((a, b) => (b.own.netCents > a.own.netCents ? b : a));
    return [
      {
        kind: 'covered',
        others: best.ids.map((id) => playerById(store, id).name),
        rounds: same.length,
        covered: best.covered,
        outcomes: best.own.outcomes,
        netCents,
        othersNetCents: sumOf(same, ({ others }) => sumOf(others, (other) => other.netCents)),
      },
    ];
  });
}
