import { z } from 'zod';
import { command, ORGANISER } from '../access';
import type { Decider } from '../prizes';
import type { Standing } from '../results';
import type { GameId, TableMode } from '../table';
import { nothing, rowId, shortText } from './fields';

/** The organiser's commands that change or read the fair itself. */
export const deskCommands = {
  dashboard: command(ORGANISER, nothing),
  /** Carries the organiser's unlocking over to a fair that has just become the current one. */
  'stay-at-desk': command(ORGANISER, nothing),
  /** Freezes or thaws the public board, whichever the countdown calls for. */
  'mind-board': command(ORGANISER, nothing),

  /** A class narrows the standings, and nothing else. */
  'prize-giving': command(ORGANISER, z.strictObject({ className: shortText.optional() })),
  finalise: command(ORGANISER, nothing),
  'reopen-results': command(ORGANISER, nothing),
  /** Without a play-off's winners, best first, there is a random draw. */
  'settle-tie': command(
    ORGANISER,
    z.strictObject({ playOffWinners: z.array(rowId).max(10).optional() }),
  ),
  'unsettle-tie': command(ORGANISER, nothing),
  /** How many places the ceremony has shown. Null ends it. `decisions` shows that prize first. */
  reveal: command(
    ORGANISER,
    z.strictObject({ shown: z.int().min(0).max(10).nullable(), decisions: z.boolean().optional() }),
  ),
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
  /** The debrief's figure too: from finished rounds whose cards or number were recorded. */
  houseCents: number;
  /** The rest of the house's balance: quick rounds, corrections and adjustments. */
  houseApartCents: number;
  /** Live and with full names, even while the public board is frozen. */
  leaders: Standing[];
  /** Second displays and leaderboard booths. */
  boardCount: number;
  boardIsFrozen: boolean;
  /** A ceremony is unfinished, so the room may be watching this screen. */
  winnersAreSecret: boolean;
  /** Tickets that work, each of which shows the starting money. */
  tickets: number;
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
  openRounds: {
    boothId: string;
    game: GameId;
    mode: TableMode;
    names: string[];
    /** The name of the dealer's device that it is on, if any. */
    device?: string;
  }[];
  /** Hands still open on phones, which finalising stands. */
  phoneHandCount?: number;
  chipsOut: { playerId: number; name: string; cents: number }[];
  standings: Standing[];
  playerCount: number;
  tie: Tie | null;
  /** Who won the prize for the best decisions, once the results are final. */
  deciders: Decider[];
  /** How many places an unfinished ceremony has shown. */
  ceremonyShown: number | null;
  /** What was decided about the results, newest first. */
  record: { at: number; words: string }[];
}

export interface DeskResults {
  dashboard: Dashboard;

  'prize-giving': PrizeGiving;
}
