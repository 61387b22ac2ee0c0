// What a game gives the lesson. With `appraise` alone it is counted in every player's result, the
// live charts, the three lessons and the homework file. The rest adds what is particular to it.
import type { Mistake } from '../contract/games/mistake-text';
import type { Message } from '../contract/language';
import type { LiveCounts } from '../contract/lesson/lesson';
import type { Exercise, Page } from '../contract/lesson/pages';
import type { Settings } from '../contract/settings';
import type { Random } from './random';

/** One player's part in a round, from their side. Expected amounts are not whole cents. */
export interface SeatAppraisal {
  playerId: number;
  seat: number;
  /** Before any stake that a later choice added. */
  betCents: number;
  netCents: number;
  /** The expected net with no mistakes, so usually negative. */
  edgeCents: number;
  /** Of the net, in cents squared. */
  variance: number;
  /** The part of `edgeCents` that came from the best play being out of the player's reach. */
  shortfallCents?: number;
  /** What mistakes did to the expected net: zero or less. */
  choicesCents?: number;
  decisionCount?: number;
  mistakes?: Mistake[];
}

export interface Appraisal {
  /** Practice seats, whose `playerId` is null in the record, are left out. */
  seats: SeatAppraisal[];
  /** Of all the seats' net together. Seats that share a result make it more than their sum. */
  variance: number;
  /** Only for one player's part of a round of the room's table. */
  shared?: SharedLuck;
}

/** What ties one part's result to those of the rest of the room. */
export interface SharedLuck {
  /** The room's round. */
  round: number;
  /**
   * How far this part moves with each independent piece of the round's luck, in cents. Added up
   * over any parts, their squares sum to the variance of those parts together.
   */
  swings: number[];
}

export function expectedCentsOf({ edgeCents, choicesCents = 0 }: SeatAppraisal): number {
  return edgeCents + choicesCents;
}

export type HomeworkRow = Record<string, string | number | undefined>;

export interface Homework<Appraised> {
  /** Each column's meaning, by its name. They follow `net_dollars`. */
  columns?: Record<string, Message>;
  /** These end the file, just before `class`, whatever games are added. */
  lastColumns?: Record<string, Message>;
  /** Columns of the first release, which keep their places before `expected_dollars`. */
  releasedColumns?: Record<string, Message>;
  /** They must give `bet_dollars`, and `expected_dollars` and `net_dollars` that add up to the seat's. */
  rows(appraisal: Appraised, position: number): HomeworkRow[];
}

/** A bet that someone really made, with every way that it could have ended. */
export interface WorkedBet {
  story: string;
  betCents: number;
  netCents: number;
  outcomes: { name: string; ways: number; netCents: number }[];
  /** False if the ways are chances rounded to so many in a thousand. */
  isExact: boolean;
}

export type Topic = 'expected-value' | 'large-numbers' | 'memory';

export interface Findings {
  workedBet?: WorkedBet;
  pages?: Partial<Record<Topic | 'appendix', Page[]>>;
  exercises?: Partial<Record<Topic, Exercise[]>>;
  /** For "How this was worked out". */
  notes?: string[];
}

/** Is shown each of a game's rounds in order, and then writes the game's own pages. */
export interface Study<Appraised> {
  /** A later part of a room's round brings new bets and choices, but no new cards or number. */
  add(appraisal: Appraised, round: { id: number; tableId: string; isLaterPart: boolean }): void;
  findings(): Findings;
}

/** An imagined player, who bets `betCents` or all the whole dollars that they have left. */
export interface Gambler {
  /** Such as "Bold players". */
  name: string;
  /** How they play, in a sentence. */
  plan: string;
  betCents: number;
  /** With less than this they are broke. */
  leastCents: number;
  /** With this much they stop. */
  goalCents: number | null;
  /** Plays one round, and returns its net. */
  play(betCents: number, spareCents: number): number;
}

export interface GameLesson<Played, Appraised extends Appraisal = Appraisal> {
  /** Of a finished round whose record is of the game's own kind. */
  appraise(record: Played): Appraised;
  /** For a game that has rounds of skill, which are not appraised. */
  hasOdds?(record: Played): boolean;
  /** With the best play, under the fair's settings. It is shown if nobody played the game. */
  houseEdge?(settings: Settings): number;
  homework?: Homework<Appraised>;
  study?(settings: Settings): Study<Appraised>;
  /** The styles of play that compete when the fair is run again. */
  gamblers?(settings: Settings, random: Random): Gambler[];
  countLive?(counts: LiveCounts, appraisal: Appraised): void;
  /** The longest that a table can take to show a round which is already paid. */
  longestShowMs?: number;
}
