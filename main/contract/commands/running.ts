import { z } from 'zod';
import { ANYWHERE, command, ORGANISER, PUBLIC, VISITOR } from '../access';
import type { Decider } from '../prizes';
import type { Standing } from '../results';
import { eventKindSchema, localeSchema } from '../settings';
import { nothing, shortText, staffPin } from './fields';

export const runningCommands = {
  view: command({ ...ANYWHERE, needsNoKey: true }, nothing),
  /** Someone touched the screen, so it is not idle. */
  touch: command({ ...ANYWHERE, needsNoKey: true }, nothing),
  /** `forRoom` narrows it to the class that `narrow-board` chose, if any. */
  leaderboard: command(
    PUBLIC,
    z.strictObject({
      count: z.int().min(1).max(10_000),
      className: shortText.optional(),
      forRoom: z.boolean().optional(),
    }),
  ),
  /** Where each player at the caller's table stands on the public board. */
  'seat-ranks': command(VISITOR, nothing),
  'narrow-board': command(ORGANISER, z.strictObject({ className: shortText.nullable() })),
  'set-up': command(
    { role: 'anyone', from: ['kiosk'] },
    z.strictObject({
      name: shortText,
      pin: staffPin,
      open: z.boolean(),
      kind: eventKindSchema.optional(),
      locale: localeSchema.optional(),
    }),
  ),
  unlock: command(
    { ...VISITOR, unlocksStation: true },
    z.strictObject({ role: z.enum(['dealer', 'organiser']), pin: shortText }),
  ),
  lock: command(PUBLIC, nothing),
  'set-staff-pin': command(
    ORGANISER,
    z.strictObject({ role: z.enum(['dealer', 'organiser']), pin: staffPin }),
  ),
  'open-fair': command(ORGANISER, nothing),
  'pause-fair': command(ORGANISER, nothing),
  'close-fair': command(ORGANISER, nothing),
  'extend-fair': command(ORGANISER, z.strictObject({ minutes: z.int().min(1).max(1440) })),
  'rename-fair': command(ORGANISER, z.strictObject({ name: shortText })),
  'change-settings': command(
    ORGANISER,
    z.strictObject({ changes: z.record(z.string(), z.unknown()) }),
  ),
  'fix-game': command(
    ORGANISER,
    z.strictObject({ game: z.string().max(40).nullable(), boothId: shortText.optional() }),
  ),
};

export interface Leaderboard {
  standings: Standing[];
  playerCount: number;
  /** The class that it is narrowed to. */
  className?: string;
  /** Held still for the last minutes. */
  frozen: boolean;
  /** It shows nobody while a ceremony is unfinished or, if it was frozen, yet to begin. */
  sealed: boolean;
  ceremony: Ceremony | null;
  /** Only for the room's boards, and never while they are frozen or sealed. */
  biggestWin?: BiggestWin;
}

/** The most that one player has gained in one round. */
export interface BiggestWin {
  /** Its place in the ledger, so a later record has a higher one. */
  seq: number;
  playerId: number;
  name: string;
  cents: number;
}

export interface OwnPlace extends Pick<Leaderboard, 'playerCount' | 'frozen'> {
  own: Standing | null;
  /** The nearest player with more money. */
  ahead: Standing | null;
}

export interface Ceremony {
  /** Best first. The winners of a place that is not yet revealed are null. */
  places: { prize: number; winners: Standing[] | null }[];
  /** The prize for the best decisions, if anyone has won it. */
  decisions?: { winners: Decider[] | null };
}

export interface RunningResults {
  leaderboard: Leaderboard;
  'seat-ranks': OwnPlace[];
}
