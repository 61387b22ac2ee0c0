// The room's table: one spin or one hand for everybody. Each card or number is drawn first and shown
// on the big screen, and only then reaches the players' own rounds, tables and balances.
import type { Action, Outcome, Total } from './games/blackjack';
import type { CardName } from './games/cards';
import type { Pocket } from './games/roulette';
import type { GameId, Turn } from './table';

/**
 * A spin is `betting`, `showing`, `result`, with `real-spin` before `showing` if the wheel is real.
 * A hand is `betting`, `showing`, then `choosing`, `tally`, `showing` for each step, and `result`.
 * `idle` is between rounds, when there is no loop or the fair is not open.
 */
export type RoomPhase =
  'idle' | 'betting' | 'real-spin' | 'showing' | 'choosing' | 'tally' | 'result';

/** Something that has come up for everybody, and how long the big screen has to show it. */
export type RoomDraw = {
  showMs: number;
  /** In a game with cards, and only in `RoomStage`: all that lie there once this one has landed. */
  cards?: RoomCards;
} & (
  | { type: 'shuffle' }
  /** For every player who needs one. */
  | { type: 'seat-card'; card: CardName }
  | { type: 'dealer-card'; card: CardName }
  | { type: 'hole' }
  | { type: 'peek'; natural: boolean }
  /** The hole card is turned. */
  | { type: 'reveal'; card: CardName }
  /** The ball must be at rest by the end. */
  | { type: 'spin'; pocket: Pocket }
  /** What a real wheel gave. */
  | { type: 'number'; pocket: Pocket }
);

/** A hand that some of the room holds. */
export interface RoomHand {
  cards: CardName[];
  total: Total;
  players: number;
  isDoubled: boolean;
  /** Its players are choosing for it now, or are about to get a card for it. */
  isActive: boolean;
  /** All that the rules allow for it, if its players are choosing. */
  allowed: Action[];
  outcome: Outcome | null;
}

export interface RoomCards {
  dealer: { cards: CardName[]; total: Total; holeIsDown: boolean };
  /** The two that everybody got, and then each one turned since. */
  turned: CardName[];
  /** The most widely held first. */
  hands: RoomHand[];
}

/** How those who held one hand chose in a step. */
export interface HandTally {
  cards: CardName[];
  total: Total;
  best: Action;
  /** All that the rules allowed. `worth` is the expected net for each unit bet. */
  choices: { action: Action; players: number; worth: number }[];
  /** These two are not counted in `choices`. */
  timedOut: number;
  couldNotAfford: number;
}

export interface RoomResult {
  /** Those who came out ahead by most, largest first. */
  winners: { playerId: number; name: string; stakedCents: number; netCents: number }[];
  won: number;
  pushed: number;
  lost: number;
  stakedCents: number;
  /** Of all the players together. */
  netCents: number;
}

/** What only the screen that shows the table to the room is told. */
export interface RoomStage {
  /** The game's, for this round. */
  rules: unknown;
  limits: { minCents: number; maxCents: number };
  /** The room's chips by spot: as they are laid while `betting`, and then as they were staked. */
  chips: { spot: string; cents: number; players: number }[];
  /** While `showing`, to be played in order. The fields below do not include them yet. */
  draws: RoomDraw[];
  /** Null in a game without cards, and until the deal has been shown. */
  cards: RoomCards | null;
  /** The round's latest step, the most widely held hand first. */
  tally: HandTally[];
  /** What came up, such as a pocket. Like `result`, it stays until the next betting. */
  outcome: string | null;
  result: RoomResult | null;
  /** Earlier outcomes, newest first, with this round's once it is shown. */
  recent: string[];
}

export interface RoomCounts {
  /** Seated at tables that have joined. */
  seated: number;
  /** With chips down, or in the round. */
  playing: number;
  /** While `choosing`: how many were asked, and how many of them have answered. */
  asked: number;
  answered: number;
}

/** A seat's part in the round. */
export interface RoomSeat {
  seat: number;
  /** What its player may choose now. Send one with `act`. */
  choices: Turn['choices'];
  hasChosen: boolean;
  /** Only on the player's own phone. */
  choice?: string;
  timedOut: boolean;
}

/** Where the table has got to. Phones hear of it only once they have joined. */
export interface RoomProgress {
  /** Counts the fair's shared rounds from 1. */
  round: number;
  phase: RoomPhase;
  /** Differs for each phase that begins, so it tells a screen when to start an animation. */
  step: number;
  /** Null while the phase waits for staff. */
  clock: { remainingMs: number; fullMs: number } | null;
}

export interface RoomView {
  game: GameId;
  hasRealWheel: boolean;
  /** The fair closes after this round, or after the next if this one's bets were already closed. */
  last: 'this' | 'next' | null;
  /** This screen's table plays at the room's. */
  isJoined: boolean;
  progress: RoomProgress | null;
  seats: RoomSeat[];
  /** For every screen but a phone. */
  running?: {
    counts: RoomCounts;
    loops: boolean;
    /** Each `tally` and `result` waits for the organiser. */
    holds: boolean;
    /** It stops when this round is over. */
    isEnding: boolean;
    betSeconds: number;
    chooseSeconds: number;
    /** Second displays and leaderboard booths, which all show it. With none, the kiosk does. */
    boards: number;
    /** The latest round, while the whole of it can be voided or its number changed. */
    amendable: { round: number; players: number; outcome: string | null; isReal: boolean } | null;
  };
  stage?: RoomStage;
}
