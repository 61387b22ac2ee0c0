// The game that a table plays, and on what terms.
import { msg } from '@lingui/core/macro';
import { stallIdOf } from '../../contract/games/stall-design';
import { Refusal } from '../../contract/refusal';
import type { GameId } from '../../contract/table';
import type { DealerMode, Game, Terms } from '../../games/game';
import { dealerMode, GAME_LIST, gameById } from '../../games/list';
import type { Context } from '../context';
import { knowsGame } from '../released';
import { oddsAreHidden } from '../stalls/designs';
import { mostStakeCents, offerFor, offerOf, requireOnScreens } from '../stalls/offer';
import type { Offer } from '../stalls/offer';
import { openRounds } from './table';
import type { Kept, Table } from './table';

export function gameAt(table: Table): Game {
  return gameById(table.game);
}

/** Undefined unless a dealer runs the table with real cards or props. */
export function dealerModeAt(table: Table): DealerMode | undefined {
  return dealerMode(gameAt(table), table.mode);
}

export interface TableTerms extends Terms {
  /** Only for a stall's game. */
  offer?: Offer;
}

/** For the table's next round. */
export function termsAt({ store, settings }: Context, table: Table): TableTerms {
  const terms = gameAt(table).terms(settings);
  const offer = offerFor(store, table.game);
  if (!offer) return terms;
  const { rules } = offer;
  return { ...terms, offer, rules, minCents: rules.costCents, maxCents: mostStakeCents(offer) };
}

/** Those of the game's round under way, else those that its next round here will have. */
export function rulesInForce(context: Context, table: Table, game: Game): unknown {
  if (game !== gameAt(table)) return game.terms(context.settings).rules;
  const [round] = openRounds(table);
  return round ? round.record.rules : termsAt(context, table).rules;
}

/** The same, as the table's screens may know them. */
export function shownRules(context: Context, table: Table, game: Game): unknown {
  const rules = rulesInForce(context, table, game);
  if (game !== gameAt(table)) return rules;
  const { offer } = termsAt(context, table);
  if (game.withoutOdds && offer && oddsAreHidden(context, offer.rules))
    return game.withoutOdds(rules);
  return dealerModeAt(table)?.shownRules?.(rules) ?? rules;
}

/** The house's. A lobby asks for the stalls' apart, since there may be hundreds. */
export function gamesOffered(context: Context, { id: tableId, fixedGame }: Table): GameId[] {
  if (fixedGame) return [fixedGame];
  return GAME_LIST.filter((game) => !game.bank && knowsGame(context, tableId, game.id)).map(
    ({ id }) => id,
  );
}

export function requireOffered(context: Context, table: Table, id: GameId): void {
  const game = gameById(id);
  if (!knowsGame(context, table.id, game.id)) {
    throw new Refusal(
      'forbidden',
      msg`That booth is not connected, or its Chance Fair is too old for that game.`,
    );
  }
  if (!game.bank) return;
  requireOnScreens(offerOf(context.store, stallIdOf(id) ?? 0));
}

export function keep(table: Table, id: GameId, changes: Kept): void {
  table.kept[id] = { ...table.kept[id], ...changes };
}
