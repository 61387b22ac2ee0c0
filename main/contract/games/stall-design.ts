// A stall's game as its team presents it, and as a table plays and records it.
import type { Bet, GameId, SettledBet } from '../table';
import type { RecordedSeat } from './records';
import type { PlayFaces, StallGame } from './stall';

/** Each is dark enough to carry cream text. */
export const STALL_COLOURS = {
  red: '#a8202c',
  orange: '#a8480c',
  gold: '#83620c',
  green: '#14703c',
  teal: '#0b6a72',
  blue: '#1c52a8',
  purple: '#62349c',
  pink: '#a52469',
} as const;
export type StallColour = keyof typeof STALL_COLOURS;

export const DESCRIPTION_LENGTH = 300;

export interface StallDesign extends StallGame {
  team: string;
  colour: StallColour;
  description: string;
  /** A game of skill has no devices, no tests and no odds. Its keeper says which prize was won. */
  skill?: true;
}

/** A poster's link is the join link, then this, then the game's id. It opens that game. */
export const GAME_FRAGMENT = '#g=';

export const STALL_GAME = 'stall';

/** What a table plays when it plays that stall's game. */
export function stallGameId(stallId: number): GameId {
  return `${STALL_GAME}:${stallId}`;
}

/** What a play is held to. It is kept with the play, whatever the game becomes. */
export interface StallRules extends StallGame {
  stallId: number;
  /** The approval that it came from. */
  versionId: number;
  /** The account that takes its stakes and pays its prizes. */
  account: number;
  colour: StallColour;
  /** For each bet. A game of skill has neither. */
  odds: { houseEdge: number; chances: string[] }[] | null;
  /** For each bet, the largest prize that can be won. */
  topPrizesCents: number[];
}

/** A bet's `spot` is its place among the game's bets, from "0". */
export interface StallRecord {
  kind: 'stall';
  rules: StallRules;
  seats: (RecordedSeat & { bets: Bet[] })[];
  /** What the screen's devices gave, for all seats alike. */
  faces: PlayFaces | null;
  /** With real props there is one bet, and the keeper says which of its prizes was won, if any. */
  called?: { prize: number | null };
}

export interface SettledStallBet extends SettledBet {
  /** Its place among the bet's prizes, or null for none. */
  prize: number | null;
  paidCents: number;
}
