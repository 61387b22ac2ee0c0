import type { TieMethod } from '../../contract/commands/desk';
import type { Standing } from '../../contract/results';

export type Entrant = Pick<Standing, 'playerId' | 'name' | 'className' | 'balanceCents' | 'rounds'>;

/** The journal's record of how a tie was settled. No winners withdraws an earlier record. */
export interface Settlement {
  /** Names the exact tie, so that the record lapses if anything about it changes. */
  tie: string;
  method: TieMethod;
  winners: number[];
}

export interface Ranking {
  standings: Standing[];
  /** The tie across the prize line, if there is one. */
  tie: { key: string; rank: number; places: number[]; settledBy: TieMethod | null } | null;
}

/** Equal balances are listed in the order of joining, never by name. */
export function bestFirst(a: Entrant, b: Entrant): number {
  return b.balanceCents - a.balanceCents || a.playerId - b.playerId;
}

function tieKey(group: Entrant[], places: number[]): string {
  const members = group.map(({ playerId, rounds }) => `${playerId}:${rounds}`);
  return `${places.join()} at ${group[0]?.balanceCents} between ${members.join()}`;
}

/** Equal balances share a rank. A tie across the prize line wins nothing until it is settled. */
export function rank(entrants: Entrant[], prizeCount: number, settlements: Settlement[]): Ranking {
  const groups = Map.groupBy(entrants.toSorted(bestFirst), (entrant) => entrant.balanceCents);
  const ranking: Ranking = { standings: [], tie: null };
  for (const group of groups.values()) {
    const rank = ranking.standings.length + 1;
    const prizesLeft = prizeCount - rank + 1;
    const prize = group.length <= prizesLeft ? rank : null;
    const tied = group.length > 1;
    const standings = group.map((entrant) => ({
      ...entrant,
      rank,
      prize,
      tied,
      contending: false,
    }));
    if (prize === null && prizesLeft > 0) {
      const places = Array.from({ length: prizesLeft }, (_, index) => rank + index);
      const key = tieKey(group, places);
      const { winners = [], method = null } = settlements.findLast(({ tie }) => tie === key) ?? {};
      for (const standing of standings) {
        standing.prize = places[winners.indexOf(standing.playerId)] ?? null;
        standing.contending = winners.length === 0;
      }
      standings.sort((a, b) => (a.prize ?? prizeCount + 1) - (b.prize ?? prizeCount + 1));
      ranking.tie = { key, rank, places, settledBy: winners.length > 0 ? method : null };
    }
    ranking.standings.push(...standings);
  }
  return ranking;
}
