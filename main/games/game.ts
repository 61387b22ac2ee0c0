// What a game is: its rules as functions of a round's record, with no clock, store or money of its
// own. The fair seats the players, takes their turns and moves the money, alike for every game.
import type { Hint } from '../contract/games/coach';
import type { RealPlayView } from '../contract/games/real-round';
import type { GameRecord } from '../contract/games/records';
import type { ChangedPlay, Marks } from '../contract/games/round-change';
import type { RulesSection } from '../contract/games/rules-text';
import type { Departure, TrainingView } from '../contract/games/training';
import type { StoryPlay } from '../contract/history';
import type { Message } from '../contract/language';
import type { Settings } from '../contract/settings';
import type { Bet, RealMode, TableEvent, Turn } from '../contract/table';
import type { GameLesson } from './game-lesson';
import type { Random } from './random';
import type { SharedPlay } from './shared-play';

/** The rules and limits on which a game is offered. */
export interface Terms<Rules = unknown> {
  rules: Rules;
  /** Of all a seat's bets in a round. */
  minCents: number;
  maxCents: number;
  betSeconds: number;
}

export interface Bettor {
  seat: number;
  /** Null for a practice seat. */
  playerId: number | null;
  bets: Bet[];
  /** What they have left after those bets. */
  spareCents: number;
}

export interface SeatMoney {
  stakedCents: number;
  /** Null until the seat's result is certain. */
  netCents: number | null;
}

/** How one kind of record is begun and read. History, corrections and `verify` need no more. */
export interface RecordKeeping<Round extends GameRecord = GameRecord> {
  /** A round with its bets made, and nothing dealt or drawn. */
  start(rules: Round['rules'], bettors: readonly Bettor[]): Round;
  /** For each of its seats, so far. It refuses a record that the rules could not have led to. */
  money(record: Round): SeatMoney[];
  isFinished(record: Round): boolean;
  /** For a history to show it again. */
  story(record: Round): StoryPlay;
  /** What came up, such as a pocket, in a game whose table lists its latest results. */
  outcome?(record: Round): string | null;
  /** Where seats bet on one shared draw: how many outcomes it has, and those that each seat backed. */
  coverage?(record: Round): { outcomes: number; backed: string[][] };
}

/** What a game's view may depend on, besides its record. */
export interface Scene {
  isOpen: boolean;
  /** False for a seat of the round whose player has since left. */
  isSeated(seat: number): boolean;
  /** With only the choices that its player can pay for. */
  turn: Turn | null;
  coach: Settings['coach'];
  mayHint: boolean;
}

/** `Kit` is what a table keeps, in secret, from one play to the next, such as a shoe. It is JSON. */
export interface Game<
  Round extends GameRecord = GameRecord,
  Kit = unknown,
> extends RecordKeeping<Round> {
  /** Also the `kind` of its records. It is stored, so it never changes. */
  id: Round['kind'];
  name: Message;
  /** Where that is not a proper name, which keeps its capital. */
  nameInSentence?: Message;
  /** Its `rules` are null if it is offered only by stalls, each on terms of its own. */
  terms(settings: Settings): Terms<Round['rules'] | null>;
  /** The account that takes its stakes and pays its wins, if that is not the house. */
  bank?(rules: Round['rules']): number;
  /** What it is called under these rules, if that is not its `name`. */
  title?(rules: Round['rules']): string;
  /** For a game whose rules carry its odds, which a teacher may keep from the class. */
  withoutOdds?(rules: Round['rules']): Round['rules'];
  /** For the printed sheet. */
  rulesText(settings: Settings): RulesSection[];
  /** Refuses a spot that the game lacks, or more than that spot takes. */
  checkBet(bet: Bet, rules: Round['rules'], settings: Settings): void;

  /** Takes the move, or with none begins, and plays until someone must choose or it is over. */
  play(
    record: Round,
    move: string | null,
    table: { kit: Kit | null; random: Random },
  ): { record: Round; events: TableEvent[]; kit?: Kit };
  /** Everything that `act` can ever ask of it. A game of one instant play has none, and no turns. */
  moves?: readonly string[];
  /** `fallback` is played for someone who has gone or has no other choice. It must cost nothing. */
  turn?(record: Round): (Turn & { fallback: string }) | null;
  /** The round on the felt, for its screen. */
  view(record: Round, scene: Scene): unknown;
  lesson: GameLesson<Round>;

  /** Whether the table's latest results, and its last round, still make sense under new rules. */
  keepsResults?(before: Round['rules'], after: Round['rules']): boolean;
  dealerModes?: Partial<Record<RealMode, DealerMode>>;
  /** With this, the whole room can play it at once. */
  shared?: SharedPlay<Round, Kit>;
  coach?: Coach<Round>;
  trainer?: Trainer<Round, Kit>;
  slowOdds?: SlowOdds<Round['rules']>;
}

/** A way to play with real cards or props: the dealer says what happened, and then confirms it. */
export interface DealerMode<Round extends GameRecord = GameRecord> extends RecordKeeping<Round> {
  recordKind: Round['kind'];
  /** The taps that it takes, during the round or to correct it afterwards. They change `record`. */
  marks(record: Round): { [Type in keyof Marks]?: (input: Marks[Type]) => void };
  /** Each tap adds a step, so one made on an outdated screen must be refused. */
  isStepByStep?: true;
  /** Says what is left to tap. */
  unfinished: Message;
  /** Drops from a confirmed record what was kept only so that taps could be taken back. */
  tidy?(record: Round): void;
  payoutEvents(record: Round): TableEvent[];

  /** `position` counts the record's seats. */
  bets(record: Round, position: number): Bet[];
  replaceBets(record: Round, position: number, bets: Bet[]): void;
  /** The stakes to show at a seat, where the game's own view does not show them. */
  chips?(record: Round, position: number): Bet[];
  /** The rules as this mode's screen is to show them. */
  shownRules?(rules: Round['rules']): Round['rules'];
  view(record: Round): RealPlayView;
  /** For the screen that corrects a finished round. */
  correctionView(record: Round): ChangedPlay;
}

export interface Coach<Round extends GameRecord = GameRecord> {
  hint(record: Round, offered: readonly string[]): Hint;
  /** What a practising player is told about a move, before it is played. */
  review(record: Round, offered: readonly string[], move: string): TableEvent;
}

/** Teaches counting, in a game whose kit remembers what it has dealt. */
export interface Trainer<Round extends GameRecord = GameRecord, Kit = unknown> {
  /** `due` is the open round and the choices on offer, if someone must choose. */
  view(
    rules: Round['rules'],
    kit: Kit | null,
    due: { record: Round; offered: readonly string[] } | null,
  ): TrainingView;
  /** Slow, so it is called on another thread. */
  departure(question: unknown): Departure | null;
}

/** Odds that take too long for the tables' thread. They are worked out on another, and adopted. */
export interface SlowOdds<Rules = unknown, Analysis = unknown> {
  isWarm(rules: Rules): boolean;
  analyse(rules: Rules): Analysis;
  adopt(analysis: Analysis): void;
  /** With best play, as a share of the bet. */
  houseEdge(rules: Rules): number;
}
