import type { Leaderboard } from '../contract/commands/running';
import type { Results, Standing } from '../contract/results';
import type { Store } from '../storage/store';
import type { Context } from './context';
import { loadFair } from './fair-record';
import type { FairRecord } from './fair-record';
import { SELECT_PLAYERS } from './players/players';
import type { Player } from './players/players';

type Entrant = Pick<Standing, 'playerId' | 'name' | 'balanceCents' | 'rounds'>;

function rankedPlayers(store: Store, fair: FairRecord): Player[] {
  return store.all<Player>(
    `${SELECT_PLAYERS} WHERE took_part AND NOT excluded AND rounds >= ? ORDER BY players.id`,
    fair.settings.minRounds,
  );
}

/** Equal balances share a rank. A tie across the prize line wins nothing until it is settled. */
function rank(entrants: Entrant[], prizeCount: number): Standing[] {
  const groups = Map.groupBy(
    entrants.toSorted((a, b) => b.balanceCents - a.balanceCents),
    (entrant) => entrant.balanceCents,
  );
  const standings: Standing[] = [];
  for (const group of groups.values()) {
    const rank = standings.length + 1;
    const allWin = standings.length + group.length <= prizeCount;
    const place = {
      rank,
      prize: allWin ? rank : null,
      tied: group.length > 1,
      contending: !allWin && rank <= prizeCount,
    };
    for (const entrant of group) standings.push({ ...entrant, ...place });
  }
  return standings;
}

/** A stake is still the player's own until its round is settled. */
function entrantOf(player: Player, name: string, unshownCents = 0): Entrant {
  const balanceCents = player.balanceCents + player.inPlayCents - unshownCents;
  return { playerId: player.id, name, balanceCents, rounds: player.rounds };
}

/** With full names, for the organiser. */
export function resultsOf(store: Store): Results {
  const fair = loadFair(store);
  const entrants = rankedPlayers(store, fair).map((player) => entrantOf(player, player.name));
  return {
    fair: { name: fair.name, final: fair.state === 'finalised', rehearsal: fair.rehearsal },
    standings: rank(entrants, fair.settings.prizeCount),
  };
}

/** For public screens. */
export function leaderboard({ store, fair, services }: Context, count: number): Leaderboard {
  const unshown = services.presence.unshownCents();
  const entrants = rankedPlayers(store, fair).map((player) =>
    entrantOf(player, player.publicName, unshown.get(player.id)),
  );
  const standings = rank(entrants, fair.settings.prizeCount).slice(0, count);
  return { standings, playerCount: entrants.length, frozen: false };
}
