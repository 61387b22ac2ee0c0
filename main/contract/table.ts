import type { Action, BlackjackEvent, BlackjackRules, Outcome, Total } from './games/blackjack';
import type { CardName } from './games/cards';
import type { ChoiceOdds, Verdict } from './games/coach';
import type { RealRoundView } from './games/real-round';
import type { Pocket, RouletteRules, WheelName } from './games/roulette';
import type { StallView } from './games/stall-design';
import type { TrainingView } from './games/training';

export const SEAT_COUNT = 7;
/** How often a screen says again that a dialog is open, so that a dead one holds no clock. */
export const COVER_REPORT_MS = 2000;
/** The games of the first release. `main/games/list.ts` has all that there are. */
export const GAMES = ['blackjack', 'roulette'] as const;
/** The `id` of a game in `main/games/list.ts`, or at a table, `stall:` and a stall's id. */
export type GameId = string;

/**
 * Who runs the table: the players themselves, or a dealer. The dealer has the screen deal, or uses
 * real cards (tapping results only, or every card), or a real wheel.
 */
export const TABLE_MODES = ['self', 'screen', 'quick', 'guided', 'wheel'] as const;
export type TableMode = (typeof TABLE_MODES)[number];

export type RealMode = Exclude<TableMode, 'self' | 'screen'>;

/** `props` is a play at a stall with real props, which its keeper enters at no table. */
export type RoundMode = TableMode | 'props';

export function isRealMode(mode: RoundMode): mode is RealMode {
  return mode !== 'self' && mode !== 'screen' && mode !== 'props';
}

/** Blackjack has one spot a seat. */
export const BETTING_CIRCLE = 'circle';

export interface Bet {
  spot: string;
  cents: number;
}

export interface SeatView {
  /** Null in a practice seat, whose money is pretend. */
  playerId: number | null;
  name: string;
  hasPin: boolean;
  balanceCents: number;
  /**
   * Chips laid out for the next round, added up by spot. They are not staked until it starts.
   * During a quick round or a real spin, they are the stakes.
   */
  bets: Bet[];
  ready: boolean;
  broke: boolean;
  /** Will be signed out unless they say that they are still here. */
  away: boolean;
  /** Its player was idle, and must sign in again before it takes a bet. Anyone may free it. */
  locked: boolean;
  /** Rounds until the seat goes to someone who is waiting. Null if nobody is waiting for it. */
  roundsLeft: number | null;
  /** Only for a player, in a fair that has an allowance of ranked rounds. */
  rankedRoundsLeft?: number;
  may: { bet: boolean; repeat: boolean; ready: boolean; leave: boolean; setPin: boolean };
}

export interface HandView {
  cards: CardName[];
  total: Total;
  stakeCents: number;
  doubled: boolean;
  result: { outcome: Outcome; netCents: number } | null;
}

export interface RoundSeatView {
  seat: number;
  hands: HandView[];
  insuranceCents: number;
  insuranceNetCents: number | null;
}

export interface TurnView {
  seat: number;
  hand: number;
  choices: { action: Action; costCents: number }[];
  mayHint: boolean;
  odds: ChoiceOdds | null;
}

/** The round on the felt: under way, or the last one until the next is dealt. */
export interface BlackjackView {
  dealer: { cards: CardName[]; total: Total; holeIsDown: boolean };
  seats: RoundSeatView[];
  turn: TurnView | null;
}

export interface SettledBet extends Bet {
  seat: number;
  netCents: number;
}

export interface SpinView {
  pocket: Pocket;
  /** The wheel that it was spun on, which the next round may not have. */
  wheel?: WheelName;
  bets: SettledBet[];
}

/** Whose turn it is, and what they may do. */
export interface Turn<Move extends string = string> {
  seat: number;
  choices: { action: Move; costCents: number }[];
}

/** The view of any game that came after the first release, which had fields for each of its two. */
export interface PlayView<Rules = unknown, Round = unknown> {
  /** Those of the round under way, else those that the next round will have. */
  rules: Rules;
  /** The round on the felt, as the game shows it. */
  round: Round | null;
  /** Only the choices that the player can pay for. Send one with `act`. */
  turn: Turn | null;
  /** How the latest rounds came out, newest first. */
  recent: string[];
}

/** Something to show in such a game, and how long it holds the screen. */
export interface GameEvent<Detail = unknown> {
  type: 'game';
  showMs: number;
  detail: Detail;
}

/** A clock that is running on someone. */
export interface Countdown {
  /** `lock` warns an idle seat, and `called` is how long a free seat is kept for `playerId`. */
  kind: 'betting' | 'turn' | 'away' | 'lock' | 'called';
  seat: number | null;
  playerId?: number;
  remainingMs: number;
  /** The part of `remainingMs` for which the clock stands still, if a dialog stays open. */
  heldMs?: number;
  /** The screen shows it once no more than this is left. */
  showFromMs: number;
}

/** Someone on a full table's waiting list. */
export interface WaitingPlayer {
  playerId: number;
  name: string;
  hasPin: boolean;
  /** A seat is free, and is being kept for them. */
  called: boolean;
  /** The one to show as theirs, once they are called. They may take any that is free. */
  seat?: number;
}

export interface TableView {
  /** Moves on with the round, but not with bets, so one player's chips never outdate another's. */
  revision: number;
  game: GameId;
  games: GameId[];
  /** The one game that the organiser has set this table to. */
  fixedGame?: GameId;
  mode: TableMode;
  roundIsOpen: boolean;
  /** Those of the round under way, else those that the next round will have. */
  rules: { blackjack: BlackjackRules; roulette: RouletteRules };
  limits: { minCents: number; maxCents: number };
  /** False while every free seat is kept for someone on the waiting list. */
  maySit: boolean;
  /** Only at a table where everyone is practising a game that has a trainer. */
  training?: TrainingView;
  /** There is no seat for a newcomer, who can join the waiting list instead. */
  mayWait: boolean;
  /** Whoever is next comes first. */
  waiting: WaitingPlayer[];
  seats: (SeatView | null)[];
  /** Absent for blackjack and roulette, which have the fields below. */
  play?: PlayView;
  /** Only while it plays a stall's game. */
  stall?: StallView;
  blackjack: BlackjackView | null;
  lastSpin: SpinView | null;
  /** The round with real cards or a real wheel: under way, or the last one. */
  real: RealRoundView | null;
  /** Newest first. */
  recentPockets: Pocket[];
  countdowns: Countdown[];
}

export type TableEvent =
  | BlackjackEvent
  | GameEvent
  | { type: 'round-start'; bets: (Bet & { seat: number })[] }
  | { type: 'shuffle' }
  | { type: 'verdict'; seat: number; verdict: Verdict; costCents: number }
  | { type: 'spin'; pocket: Pocket }
  /** The ball is at rest, on our wheel or a real one. */
  | ({ type: 'landing' } & SpinView)
  | { type: 'round-end' }
  | { type: 'signed-out'; seat: number; name: string; reason?: 'rounds-used' };
