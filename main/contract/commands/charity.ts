import { z } from 'zod';
import { command, DEALING, ORGANISER, ORGANISER_AT_HOST, PUBLIC } from '../access';
import { MOST_RAFFLE_PRIZES, topUpPackage } from '../charity';
import type { TopUpPackage } from '../charity';
import { MOST_KEPT_BYTES, PICTURE_ROLES } from '../pictures';
import type { Picture } from '../pictures';
import type { ServedPlayer } from './dealer';
import { filePath, folder, nothing, rowId, shortText } from './fields';

const paidBy = z.enum(['cash', 'card']);
export type PaidBy = z.output<typeof paidBy>;

const pictureId = z.string().max(64);

export const charityCommands = {
  /** It names both amounts, so that a package that has just been changed is refused. */
  'top-up': command(DEALING, topUpPackage.extend({ playerId: rowId, paidBy })),
  /** A dealer's device may undo only its own, and only just after making it. */
  'undo-top-up': command(
    DEALING,
    z.strictObject({ seq: rowId, reason: shortText, takeWhatIsThere: z.boolean().default(false) }),
  ),
  /** The latest: one player's, or everybody's. A dealer's device gets only its own. */
  'find-top-ups': command(DEALING, z.strictObject({ playerId: rowId.optional() })),

  /** What the room's screens show of the cause. */
  appeal: command(PUBLIC, nothing),
  picture: command(PUBLIC, z.strictObject({ id: pictureId })),
  /** `webp` is in base 64, and already scaled down. A new logo replaces the old one. */
  'add-picture': command(
    ORGANISER_AT_HOST,
    z.strictObject({
      role: z.enum(PICTURE_ROLES),
      name: shortText,
      webp: z.string().max((MOST_KEPT_BYTES * 4) / 3),
    }),
  ),
  'remove-picture': command(ORGANISER, z.strictObject({ id: pictureId })),

  raffle: command(PUBLIC, nothing),
  /** Puts the draw on the room's screens, or takes it off. */
  'show-raffle': command(ORGANISER, z.strictObject({ on: z.boolean() })),
  /**
   * `drawCount` is how many draws the sender knows of, so that a second tap draws nothing. Drawing
   * for a prize that has a winner passes them over.
   */
  'draw-raffle': command(
    ORGANISER,
    z.strictObject({ prize: z.int().min(1).max(MOST_RAFFLE_PRIZES), drawCount: z.int().min(0) }),
  ),
  'charity-books': command(ORGANISER, nothing),
};

export const charityFileCommands = {
  /** Hands a picture's file to the desk, whose sandbox is the place to decode it. */
  'read-picture': command(ORGANISER_AT_HOST, z.strictObject({ file: filePath })),
  'save-treasurer': command(
    ORGANISER_AT_HOST,
    z.strictObject({ format: z.enum(['pdf', 'xlsx']), folder }),
  ),
};

export interface TopUp extends TopUpPackage {
  /** Its entry in the ledger. */
  seq: number;
  at: number;
  playerId: number;
  name: string;
  paidBy: PaidBy;
  /** The dealer's device that took it, or null for a computer. */
  device: string | null;
  /** `shortCents` is the Chance Money that had been spent, and so could not be taken back. */
  undone: { at: number; reason: string; shortCents: number } | null;
}

export interface Takings {
  count: number;
  cashCents: number;
  cardCents: number;
}

export interface Appeal {
  raisedCents: number;
  pictures: Picture[];
}

export interface RaffleDraw {
  prize: number;
  at: number;
  /** The number drawn, from 1 to `ticketCount`. */
  ticket: number;
  ticketCount: number;
  name: string;
  /** Their class, team or dinner table. */
  className: string | null;
  /** How many of the tickets were theirs. */
  tickets: number;
  /** Their prize was drawn again. */
  isPassedOver: boolean;
}

export interface Raffle {
  /** Oldest first. */
  draws: RaffleDraw[];
  /** What is still in the drum. */
  ticketCount: number;
  playerCount: number;
  /** Some of their names, to pass before the room's eyes. */
  names: string[];
}

export interface CharityBooks {
  /** Leaves out what was undone. */
  takings: Takings;
  /** With full names. */
  raffle: Raffle;
}

export interface CharityResults {
  'top-up': { seq: number; player: ServedPlayer };
  'find-top-ups': { takings: Takings; topUps: (TopUp & { mayUndo: boolean })[] };
  appeal: Appeal;
  /** A `data:` address, or null if it has been removed. */
  picture: string | null;
  /** Null while it is not on the room's screens. */
  raffle: Raffle | null;
  'charity-books': CharityBooks;
  'read-picture': { name: string; type: string; base64: string };
  'save-treasurer': { path: string };
}
