// A stall's game as its team presents it, and as a table plays and records it.
import type { Bet, GameId, SettledBet } from '../table';
import type { RecordedSeat } from './records';
import type { Device, PlayFaces, StallGame } from './stall';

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

/** Null for any other game. */
export function stallIdOf(game: GameId): number | null {
  const [, id] = /^stall:([1-9]\d{0,8})$/.exec(game) ?? [];
  return id ? Number(id) : null;
}

/** The id under which a table's game is listed. All stalls' games share one. */
export function listedId(game: GameId): GameId {
  return stallIdOf(game) === null ? game : STALL_GAME;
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

/** A play as a table shows it, both in its event and afterwards. */
export interface StallPlayView {
  versionId: number;
  faces: PlayFaces;
  bets: SettledStallBet[];
}

/** For a history. `faces` is null if it was played with real props. */
export interface StallStory {
  rules: StallRules;
  faces: PlayFaces | null;
  bets: SettledStallBet[];
}

/** A stall is `bust` while it could not pay the top prize of any of its bets. */
export type StallState = 'open' | 'closed' | 'bust';

/** The stall whose game a table is playing. */
export interface StallView {
  team: string;
  description: string;
  state: StallState;
  balanceCents: number;
  /** The seats of its own team, who cannot play it. */
  teamSeats: number[];
}

function deviceMs({ kind, count }: Device): number {
  if (kind === 'spinner') return 2200 + 1200 * count;
  return kind === 'bag' ? 900 + 700 * count : kind === 'cards' ? 1400 + 320 * count : 2200;
}

/** How long the devices take to give their faces. They all go at once. */
export function drawMs(devices: Device[]): number {
  return Math.max(...devices.map(deviceMs));
}

/** How long the result then holds the screen. */
export const RESULT_MS = 1100;
