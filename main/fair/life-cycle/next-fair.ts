// One fair following another, and what is left of an old one.
import type { FairSummary } from '../../contract/commands/fairs';
import { stallIdOf } from '../../contract/games/stall-design';
import type { GameId } from '../../contract/table';
import type { Store } from '../../storage/store';
import { keepPicture, keptPictures } from '../charity/pictures';
import type { KeptPicture } from '../charity/pictures';
import { createFair, loadFair } from '../fair-record';
import type { NewFair } from '../fair-record';
import { roundCount } from '../history/rounds';
import { allDetails, latestSeq } from '../journal';
import { playerCount } from '../players/players';
import { Tables } from '../tables/tables';
import type { Extension } from './life-cycle';

export interface KeptForNextFair extends NewFair {
  fixedGames: { tableId: string; game: GameId }[];
  pictures?: KeptPicture[];
}

/** The settings that the next fair keeps. Minutes that were added on the day are not among them. */
export function keptFrom(store: Store): KeptForNextFair {
  const { name, settings } = loadFair(store);
  const lengthMinutes = allDetails<Extension>(store, 'extension').reduceRight(
    (length, { from, to }) => (length === to ? from : length),
    settings.lengthMinutes,
  );
  const fixedGames = new Tables(store)
    .all()
    .flatMap(({ id: tableId, fixedGame }) =>
      fixedGame && stallIdOf(fixedGame) === null ? { tableId, game: fixedGame } : [],
    );
  return {
    name,
    settings: { ...settings, lengthMinutes },
    fixedGames,
    pictures: keptPictures(store),
  };
}

export function createNextFair(file: string, kept: KeptForNextFair, createdAt: number): Store {
  const store = createFair(file, kept, createdAt);
  const tables = new Tables(store);
  for (const { tableId, game } of kept.fixedGames) {
    Object.assign(tables.at(tableId), { game, fixedGame: game });
  }
  tables.save();
  for (const picture of kept.pictures ?? []) keepPicture(store, picture);
  return store;
}

export function summaryOf(store: Store): FairSummary {
  const { name, state, rehearsal, createdAt } = loadFair(store);
  const counts = { players: playerCount(store), rounds: roundCount(store) };
  return { name, state, rehearsal, createdAt, ...counts, isErased: latestSeq(store, 'erased') > 0 };
}
