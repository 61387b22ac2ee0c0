// The game that a table plays, and on what terms.
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import type { GameId } from '../../contract/table';
import type { DealerMode, Game, Terms } from '../../games/game';
import { dealerMode, GAME_LIST, gameById } from '../../games/list';
import type { Context } from '../context';
import { knowsGame } from '../released';
import { openParts } from './table';
import type { Kept, Table } from './table';

export function gameAt(table: Table): Game {
  return gameById(table.game);
}

/** Undefined unless a dealer runs the table with real cards or props. */
export function dealerModeAt(table: Table): DealerMode | undefined {
  return dealerMode(gameAt(table), table.mode);
}

/** For the table's next round. */
export function termsAt({ settings }: Context, table: Table): Terms {
  return gameAt(table).terms(settings);
}

/** Those of the game's round under way, else those that its next round here will have. */
export function rulesInForce({ settings }: Context, table: Table, game: Game): unknown {
  const round = table.round ?? openParts(table)[0];
  return round?.open && game.id === table.game ? round.record.rules : game.terms(settings).rules;
}

export function gamesOffered({ id: tableId, fixedGame }: Table): GameId[] {
  if (fixedGame) return [fixedGame];
  return GAME_LIST.map(({ id }) => id).filter((id) => knowsGame(tableId, id));
}

export function requireKnownGame(table: Table, id: GameId): void {
  if (knowsGame(table.id, gameById(id).id)) return;
  throw new Refusal('forbidden', msg`That game cannot be played at a joined booth.`);
}

export function keep(table: Table, id: GameId, changes: Kept): void {
  table.kept[id] = { ...table.kept[id], ...changes };
}
