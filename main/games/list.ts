// Every game that a fair offers. A new one needs a folder beside this file, and a line in the list.
import { z } from 'zod';
import type { GameRecord } from '../contract/games/records';
import { listedId } from '../contract/games/stall-design';
import { parse } from '../contract/parse';
import { must } from '../contract/refusal';
import { isRealMode } from '../contract/table';
import type { GameId, RoundMode } from '../contract/table';
import { blackjack } from './blackjack/blackjack';
import type { DealerMode, Game, RecordKeeping, SeatMoney } from './game';
import { roulette } from './roulette/roulette';
import { stall } from './stall/stall';

/** In the lobby's order. A new table starts at the first. */
export const GAME_LIST: [Game, ...Game[]] = [blackjack, roulette, stall];

/** Refuses an id that no game has. */
export function gameById(id: GameId): Game {
  const game = GAME_LIST.find((game) => game.id === listedId(id));
  if (!game) parse(z.enum(GAME_LIST.map((game) => game.id)), id, 'game');
  return must(game, 'game');
}

/** Refuses a move that no game has. */
export function checkMove(move: string): void {
  const moves = GAME_LIST.flatMap((game) => game.moves ?? []);
  if (!moves.includes(move)) parse(z.enum(moves), move, 'action');
}

export function dealerMode(game: Game, mode: RoundMode): DealerMode | undefined {
  return isRealMode(mode) ? game.dealerModes?.[mode] : undefined;
}

function keepingIn(game: Game, kind: string): RecordKeeping | undefined {
  if (game.id === kind) return game;
  return Object.values(game.dealerModes ?? {}).find(({ recordKind }) => recordKind === kind);
}

export function gameOf({ kind }: Pick<GameRecord, 'kind'>): Game {
  const game = GAME_LIST.find((game) => keepingIn(game, kind));
  if (!game) throw new Error(`there is no game of "${kind}"`);
  return game;
}

export function keepingOf(record: GameRecord): RecordKeeping {
  return must(keepingIn(gameOf(record), record.kind), 'kind of record');
}

/** What each of a record's seats has staked and won so far, worked out from the record alone. */
export function moneyOf(record: GameRecord): SeatMoney[] {
  return keepingOf(record).money(record);
}
