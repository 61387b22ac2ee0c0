import type { BlackjackEvent } from './games/blackjack';
import type { QuickView } from './games/real-round';
import type { Pocket } from './games/roulette';
import type { Message } from './language';
import type { GameId, RoundMode } from './table';

export const HISTORY_PAGE_SIZE = 7;

export type CashierKind = 'buy-chips' | 'cash-in' | 'to-stall' | 'from-stall';
export type EntryKind =
  | 'grant'
  | 'round'
  | 'void'
  | 'correction'
  | 'adjustment'
  | 'top-up'
  | 'top-up-undone'
  | CashierKind;

export interface CashierEntry {
  seq: number;
  at: number;
  kind: CashierKind;
  playerId: number;
  name: string;
  stall: string | null;
  enteredCents: number;
  /** As it stands after any corrections: 0 if it is reversed. */
  cents: number;
}

export interface HistoryRound {
  id: number;
  game: GameId;
  /** A stall's own name for its game. */
  title?: string;
  mode: RoundMode;
  /** A round is `open` for as long as its table has not shown this player's result. */
  status: 'open' | 'settled' | 'corrected' | 'void';
}

/** A whole round, or one other movement of money. A stake counts as the player's until it is lost. */
export interface HistoryEntry {
  seq: number;
  at: number;
  kind: EntryKind;
  role: string;
  beforeCents: number;
  afterCents: number;
  round: HistoryRound | null;
  /** The reason given, or the stall's name. */
  note: string | null;
  /** The dealer's device that made it. */
  device?: string;
  /** What a void or a correction could not take, because the player no longer had it. */
  shortCents?: number;
  /** For a cashier's own entry, as it now stands. */
  cashierEntry?: CashierEntry;
  /** For the correction of one: what it said that entry should have been. */
  corrects?: { kind: CashierKind; enteredCents: number; cents: number };
}

export interface History {
  name: string;
  balanceCents: number;
  rounds: number;
  /** Null for someone who is not ranked. */
  rank: { place: number; of: number; tied: boolean } | null;
  rankIsFrozen: boolean;
  /** Whether they have a PIN or a ticket. */
  maySignIn: boolean;
  /** Counted from 0, the newest. */
  page: number;
  pageCount: number;
  /** Newest first. */
  entries: HistoryEntry[];
}

export interface StorySeat {
  seat: number;
  playerId: number | null;
  name: string;
  stakedCents: number;
  /** As it stands after any corrections. */
  netCents: number;
}

export interface StoryBet {
  seat: number;
  name: string;
  /** The name, for a screen to put into its own language. */
  words?: Message;
  cents: number;
  netCents: number | null;
}

export type StoryPlay =
  | { kind: 'blackjack'; bets: { seat: number; cents: number }[]; events: BlackjackEvent[] }
  | { kind: 'roulette'; pocket: Pocket | null; bets: StoryBet[] }
  | QuickView
  /** Any later game's own account of the round. */
  | { kind: 'game'; bets: StoryBet[]; detail: unknown };

export interface StoryAmendment {
  kind: 'cancel' | 'void' | 'correct';
  playerId: number | null;
  role: string;
  at: number;
  reason: string;
  /** Set where the dealer changed the round's facts. `pockets` is its outcome, if that changed. */
  changed?: { pockets: [was: Pocket, is: Pocket] | null };
  /** Those from whom it could not take all that it should have. */
  shortfalls: { playerId: number; cents: number }[];
}

/** A finished round, to be shown again. */
export interface RoundStory {
  roundId: number;
  game: GameId;
  at: number;
  mode: RoundMode;
  isVoid: boolean;
  seats: StorySeat[];
  play: StoryPlay;
  amendments: StoryAmendment[];
}
