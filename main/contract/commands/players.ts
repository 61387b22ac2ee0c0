import { z } from 'zod';
import { command, ORGANISER, VISITOR } from '../access';
import { nothing, playerPin, rowId, shortText } from './fields';
import { ticketOrder } from './papers';

/** What the organiser does about one player. */
export const playerCommands = {
  'issue-tickets': command(ORGANISER, z.strictObject(ticketOrder)),
  'list-players': command(
    ORGANISER,
    z.strictObject({
      search: shortText.default(''),
      className: shortText.optional(),
    }),
  ),
  'player-card': command(ORGANISER, z.strictObject({ playerId: rowId })),
  'rename-player': command(ORGANISER, z.strictObject({ playerId: rowId, name: shortText })),
  'exclude-player': command(ORGANISER, z.strictObject({ playerId: rowId, excluded: z.boolean() })),
  'reset-player-pin': command(ORGANISER, z.strictObject({ playerId: rowId, pin: playerPin })),
  'reissue-ticket': command(ORGANISER, z.strictObject({ playerId: rowId })),
  /** Null takes them out of their class. */
  'set-class': command(
    ORGANISER,
    z.strictObject({ playerId: rowId, className: shortText.nullable() }),
  ),
  /** Only someone who has never played. */
  'remove-player': command(ORGANISER, z.strictObject({ playerId: rowId })),
  'list-imports': command(ORGANISER, nothing),
  'undo-import': command(ORGANISER, z.strictObject({ importId: rowId })),
  classes: command(VISITOR, nothing),
};

export interface ClassLine {
  name: string;
  players: number;
}

/** An import that undoing would change something about. */
export interface ImportLine {
  importId: number;
  at: number;
  /** How many undoing would remove, with the first few of their names. */
  removable: number;
  sample: string[];
  /** Those who have played, and so would stay. */
  staying: number;
  /** Those who were in the fair before it, and got a class or an id from it. */
  amended: number;
}

export interface PlayerLine {
  playerId: number;
  name: string;
  /** The name, with what tells it from a namesake's. */
  staffName: string;
  className: string | null;
  balanceCents: number;
  tookPart: boolean;
  excluded: boolean;
}

export interface PlayerCard extends PlayerLine {
  publicName: string;
  externalId: string | null;
  isOnRoster: boolean;
  source: 'walk-up' | 'roster' | 'desk';
  /** Null if they can be removed. */
  whyNotRemovable: string | null;
  isSeated: boolean;
  hasPin: boolean;
  rounds: number;
  rank: number | null;
  ticketCode: string | null;
}

export interface PlayerResults {
  'issue-tickets': { ticketIds: number[] };
  'list-players': { players: PlayerLine[]; total: number };
  'player-card': PlayerCard;
  classes: ClassLine[];
  /** Newest first. */
  'list-imports': ImportLine[];
  'undo-import': { removed: number; staying: number };
}
