// The first release had two games, and spelt their names into its views and stored tables. This
// keeps those shapes for its booths and files, so that nothing else in the fair need name a game.
import { t } from '@lingui/core/macro';
import type { BlackjackRules } from '../contract/games/blackjack';
import type { RouletteRules } from '../contract/games/roulette';
import type { HistoryEntry } from '../contract/history';
import { say } from '../contract/language';
import { GAMES } from '../contract/table';
import type { BlackjackView, GameId, PlayView, SpinView, TableView } from '../contract/table';
import type { Game } from '../games/game';
import { gameById } from '../games/list';
import type { Caller } from './caller';
import type { Context } from './context';
import type { Kept, Table } from './tables/table';

function isReleased(id: GameId): boolean {
  return (GAMES as readonly GameId[]).includes(id);
}

/** It knows nothing of the room's table or of top-ups. Every later one names its further games. */
export function isReleasedBooth({ tableId, laterGames = [] }: Caller): boolean {
  return tableId.startsWith('booth-') && laterGames.length === 0;
}

/** A booth has only the games of the first release, unless it is connected and says otherwise. */
export function knowsGame({ services }: Context, tableId: string, id: GameId): boolean {
  if (isReleased(id) || !tableId.startsWith('booth-')) return true;
  return services.presence.sessions.get(tableId)?.caller.laterGames?.includes(id) ?? false;
}

/**
 * Such a booth would call any other game's round blackjack, so it gets the money and the name. It
 * does have words for paying a stall, and for being paid by one.
 */
export function entryAsKnownAt(context: Context, entry: HistoryEntry): HistoryEntry {
  const { tableId } = context;
  // Nor has it a word for a top-up.
  if (entry.kind.startsWith('top-up') && isReleasedBooth(context.caller))
    return { ...entry, kind: 'adjustment', note: entry.note ?? t`Top-up` };
  if (!entry.round || knowsGame(context, tableId, entry.round.game)) return entry;
  if (entry.kind !== 'round') return { ...entry, round: null };
  const game = gameById(entry.round.game);
  const withStall = entry.afterCents > entry.beforeCents ? 'from-stall' : 'to-stall';
  return {
    ...entry,
    kind: game.bank ? withStall : 'adjustment',
    round: null,
    note: entry.round.title ?? say(game.name),
  };
}

export function gameFields(
  table: Table,
  play: PlayView,
  rulesOf: (game: Game) => unknown,
): Pick<TableView, 'rules' | 'play' | 'blackjack' | 'lastSpin' | 'recentPockets'> {
  return {
    rules: {
      blackjack: rulesOf(gameById('blackjack')) as BlackjackRules,
      roulette: rulesOf(gameById('roulette')) as RouletteRules,
    },
    blackjack: table.game === 'blackjack' ? (play.round as BlackjackView | null) : null,
    lastSpin: table.game === 'roulette' ? (play.round as SpinView | null) : null,
    recentPockets: table.kept.roulette?.recent ?? [],
    ...(!isReleased(table.game) && { play }),
  };
}

interface StoredTable extends Omit<Table, 'kept'> {
  shoe: Kept['kit'];
  recentPockets: Kept['recent'];
  recentRoundIds: Kept['recentRoundIds'];
  kept?: Table['kept'];
}

export function tableToJson(table: Table): string {
  const { blackjack, roulette, ...kept } = table.kept;
  return JSON.stringify({
    ...table,
    kept,
    shoe: blackjack?.kit ?? null,
    recentPockets: roulette?.recent ?? [],
    recentRoundIds: roulette?.recentRoundIds,
  } satisfies StoredTable);
}

export function tableFromJson(json: string): Table {
  const { shoe, recentPockets: recent, recentRoundIds, ...table } = JSON.parse(json) as StoredTable;
  const kept = { ...table.kept, blackjack: { kit: shoe }, roulette: { recent, recentRoundIds } };
  return { ...table, kept };
}
