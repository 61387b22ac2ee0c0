// A game at the room's table. Each player's *part* is an ordinary one-seat round, and every part is
// fed the same draws.
import type { GameRecord } from '../contract/games/records';
import type { HandTally, RoomCards, RoomDraw } from '../contract/room';
import type { Bet, RealMode, TableEvent } from '../contract/table';
import type { Random } from './random';

export interface Choosing<Round extends GameRecord = GameRecord> {
  record: Round;
  /** What its player could pay for. */
  offered: readonly string[];
  /** Null if their time ran out. */
  move: string | null;
}

export interface SharedPlay<Round extends GameRecord = GameRecord, Kit = unknown> {
  /** What comes up next, until someone must choose or every part is over. It changes no part. */
  draw(
    parts: readonly Round[],
    table: { kit: Kit | null; random: Random },
  ): { draws: RoomDraw[]; kit?: Kit };
  /** Each of one table's parts takes the draws that it needs. The events are for that table. */
  take(
    parts: readonly Round[],
    draws: readonly RoomDraw[],
  ): { records: Round[]; events: TableEvent[] };
  /** One table's parts as one felt, from the game's view of each. */
  merge(views: readonly unknown[]): unknown;
  /** What every part of a round has in common, for `verify`. */
  common(part: Round): string;
  /** The stakes to show at a seat, where the game's own view does not show them. */
  chips?(part: Round): Bet[];
  cards?(parts: readonly Round[]): RoomCards | null;
  steps?: {
    /** Takes the move, and draws nothing. */
    choose(part: Round, move: string): { record: Round; events: TableEvent[] };
    /** Whether silence is an ordinary answer to this turn, and not the end of its player's play. */
    isAside(part: Round): boolean;
    tally(choices: readonly Choosing<Round>[]): HandTally[];
  };
  /** With real props, a dealer says what came up. */
  real?: { mode: RealMode; draw(rules: Round['rules'], outcome: string): RoomDraw };
}
