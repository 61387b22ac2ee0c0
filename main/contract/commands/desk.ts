import { z } from 'zod';
import type { Standing } from '../results';
import { ROSTER_MAX_PEOPLE } from '../roster';
import type { Game, TableMode } from '../table';
import { ticketOrder } from './desk-files';
import type { DeskFileResults } from './desk-files';
import { nothing, playerPin, rowId, shortText } from './fields';

export { deskFileCommands } from './desk-files';

const rosterPerson = z.strictObject({
  row: z.int().min(0),
  name: shortText,
  givenName: shortText.nullable(),
  externalId: z.string().nullable(),
});

/** The organiser's commands that change or read the fair itself. */
export const deskCommands = {
  dashboard: nothing,
  /** Carries the organiser's unlocking over to a fair that has just become the current one. */
  'stay-at-desk': nothing,
  /** Freezes or thaws the public board, whichever the countdown calls for. */
  'mind-board': nothing,

  'add-roster': z.strictObject({ people: z.array(rosterPerson).max(ROSTER_MAX_PEOPLE) }),
  'issue-tickets': z.strictObject(ticketOrder),
  'list-players': z.strictObject({ search: shortText.default('') }),
  'player-card': z.strictObject({ playerId: rowId }),
  'rename-player': z.strictObject({ playerId: rowId, name: shortText }),
  'exclude-player': z.strictObject({ playerId: rowId, excluded: z.boolean() }),
  'reset-player-pin': z.strictObject({ playerId: rowId, pin: playerPin }),
  'reissue-ticket': z.strictObject({ playerId: rowId }),

  'prize-giving': nothing,
  finalise: nothing,
  'reopen-results': nothing,
  /** Without a play-off's winners, best first, there is a random draw. */
  'settle-tie': z.strictObject({ playOffWinners: z.array(rowId).max(10).optional() }),
  'unsettle-tie': nothing,
  /** How many places the ceremony has shown. Null ends it. */
  reveal: z.strictObject({ shown: z.int().min(0).max(10).nullable() }),
};

export interface Dashboard {
  players: number;
  onRoster: number;
  /** On the roster, and never given a ticket. */
  unticketed: number;
  tookPart: number;
  seated: number;
  rounds: number;
  elapsedMs: number;
  /** All that players hold, with their stakes in open rounds. */
  playersCents: number;
  stakedCents: number;
  chipsCents: number;
  houseCents: number;
  /** Live and with full names, even while the public board is frozen. */
  leaders: Standing[];
  boardIsFrozen: boolean;
}

export interface PlayerLine {
  playerId: number;
  name: string;
  balanceCents: number;
  tookPart: boolean;
  excluded: boolean;
}

export interface PlayerCard extends PlayerLine {
  publicName: string;
  externalId: string | null;
  isOnRoster: boolean;
  isSeated: boolean;
  hasPin: boolean;
  rounds: number;
  rank: number | null;
  ticketCode: string | null;
}

export type TieMethod = 'draw' | 'play-off';

/** Equal balances across the prize line. */
export interface Tie {
  contenders: Standing[];
  /** The places at stake, best first. */
  places: number[];
  settledBy: TieMethod | null;
}

export interface PrizeGiving {
  openRounds: { boothId: string; game: Game; mode: TableMode; names: string[] }[];
  chipsOut: { playerId: number; name: string; cents: number }[];
  standings: Standing[];
  playerCount: number;
  tie: Tie | null;
  /** What was decided about the results, newest first. */
  record: { at: number; words: string }[];
}

export interface DeskResults extends DeskFileResults {
  dashboard: Dashboard;
  'add-roster': { added: number };
  'issue-tickets': { ticketIds: number[] };
  'list-players': { players: PlayerLine[]; total: number };
  'player-card': PlayerCard;
  'prize-giving': PrizeGiving;
}
