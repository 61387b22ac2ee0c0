// Who is ahead and who wins a prize, with full names, for the organiser and the exports.
// `public-board.ts` gives what public screens may know, and `prizes.ts` settles ties.
import { must } from '../../contract/refusal';
import type { Results, Standing } from '../../contract/results';
import type { Store } from '../../storage/store';
import { loadFair } from '../fair-record';
import type { FairRecord } from '../fair-record';
import { classNamed } from '../players/classes';
import { playerById } from '../players/players';
import { shownNamesIn } from '../players/shown-names';
import { decidersOf } from './decisions-prize';
import { bestOf, depthFor, LIVE_ENTRANTS, settlementsOf, unrankedTopUps } from './entrants';
import { rank } from './ranking';
import type { Ranking } from './ranking';

/** Everyone, with full names. */
export function rankingOf(store: Store, fair: FairRecord): Ranking {
  const entrants = bestOf(store, fair, LIVE_ENTRANTS, 'staff_name', -1);
  return rank(entrants, fair.settings.prizeCount, settlementsOf(store));
}

/** The first few, with full names. */
export function leadersOf(store: Store, fair: FairRecord, count: number): Standing[] {
  const settlements = settlementsOf(store);
  const entrants = bestOf(
    store,
    fair,
    LIVE_ENTRANTS,
    'staff_name',
    depthFor(count, fair, settlements),
  );
  return rank(entrants, fair.settings.prizeCount, settlements).standings.slice(0, count);
}

/** With full names, for the organiser: everyone's, or one class's. */
export function resultsOf(store: Store, typedClass?: string): Results {
  const fair = loadFair(store);
  const className = typedClass === undefined ? undefined : classNamed(store, typedClass);
  const entrants = bestOf(store, fair, LIVE_ENTRANTS, 'name', -1);
  const { standings, tie } = rank(entrants, fair.settings.prizeCount, settlementsOf(store));
  const names = shownNamesIn(store);
  const topUps = fair.settings.rankTopUps ? null : unrankedTopUps(store);
  const winners = decidersOf(store, fair, 'staff_name').filter(
    ({ playerId }) =>
      className === undefined || playerById(store, playerId).className === className,
  );
  return {
    fair: { name: fair.name, final: fair.state === 'finalised', rehearsal: fair.rehearsal },
    ...(tie?.settledBy === null && { tieIsOpen: true }),
    className,
    prizeNames: fair.settings.prizeNames,
    ...(winners.length > 0 && {
      decisionsPrize: { name: fair.settings.decisionsPrizeName, winners },
    }),
    ...(topUps && { withoutTopUps: true }),
    standings: standings
      .filter((standing) => className === undefined || standing.className === className)
      .map((standing) => {
        const { staffName } = must(names.get(standing.playerId), 'name');
        return {
          ...standing,
          ...(staffName !== standing.name && { staffName }),
          ...(topUps && { topUpsLeftOutCents: topUps.get(standing.playerId) }),
        };
      }),
  };
}
