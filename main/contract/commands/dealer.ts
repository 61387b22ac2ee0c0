import { z } from 'zod';
import { BLACKJACK_OPTIONS } from '../blackjack';
import { RANKS } from '../cards';
import type { History, RoundStory } from '../history';
import { dollars } from '../money';
import { DEALER_RESULTS, QUICK_OUTCOMES } from '../real-round';
import { GAMES, TABLE_MODES } from '../table';
import { nothing, rowId, seat, shortText } from './fields';

/** The most that staff can move at once. */
const MOST_AMOUNT_CENTS = 100_000_000;
const MOST_HANDS = Math.max(...BLACKJACK_OPTIONS.maxSplitHands);

const signedCents = z
  .int()
  .refine(
    (cents) => Math.abs(cents) <= MOST_AMOUNT_CENTS,
    `An amount can be up to ${dollars(MOST_AMOUNT_CENTS)}.`,
  );
const cents = signedCents.refine((cents) => cents > 0, 'The amount must be more than $0.');
const correcting = { reason: shortText, takeWhatIsThere: z.boolean().default(false) };

const dealersTableCommands = {
  'run-table': z.strictObject({ mode: z.enum(TABLE_MODES), game: z.enum(GAMES) }),
  'find-players': z.strictObject({ name: shortText }),
  'find-ticket': z.strictObject({ code: shortText }),
  /** With `ticket`, a spare ticket becomes the new player's. */
  'add-player': z.strictObject({ name: shortText, ticket: shortText.optional() }),
  'seat-player': z.strictObject({ playerId: rowId, seat: seat.optional() }),
  'repeat-all': nothing,
  'start-round': nothing,
};

/** Marks say how things stand, and never toggle, so that one sent twice does no harm. */
export const realRoundCommands = {
  'mark-hand': z.strictObject({
    seat,
    hand: z.int().min(0).default(0),
    mark: z.enum(QUICK_OUTCOMES).nullable().optional(),
    doubled: z.boolean().optional(),
  }),
  'mark-seat': z.strictObject({
    seat,
    handCount: z.int().min(1).max(MOST_HANDS).optional(),
    insured: z.boolean().optional(),
  }),
  'mark-dealer': z.strictObject({ result: z.enum(DEALER_RESULTS).nullable() }),
  'enter-card': z.strictObject({ rank: z.enum(RANKS) }),
  'answer-peek': z.strictObject({ natural: z.boolean() }),
  'undo-step': nothing,
  'mark-pocket': z.strictObject({ pocket: z.string().max(8) }),
  'settle-round': nothing,
  'cancel-round': z.strictObject({ reason: shortText }),
};

export const cashierCommands = {
  cashier: z.strictObject({ playerId: rowId.optional() }),
  'buy-chips': z.strictObject({ playerId: rowId, cents }),
  'cash-in': z.strictObject({ playerId: rowId, cents }),
  /** The player pays the booth. A new name opens a new booth. */
  'pay-stall': z.strictObject({ playerId: rowId, cents, stall: shortText }),
  /** The booth pays the player. */
  'charge-stall': z.strictObject({ playerId: rowId, cents, stall: shortText }),
};

export const disputeCommands = {
  history: z.strictObject({ playerId: rowId, page: z.int().min(0).default(0) }),
  'round-story': z.strictObject({ roundId: rowId, playerId: rowId }),
  'void-round': z.strictObject({ roundId: rowId, ...correcting }),
  /** `netCents` is what the player should have won, or lost, in all. */
  'correct-round': z.strictObject({
    roundId: rowId,
    playerId: rowId,
    netCents: signedCents,
    ...correcting,
  }),
  'adjust-balance': z.strictObject({ playerId: rowId, cents: signedCents, ...correcting }),
};

export const dealerCommands = {
  ...dealersTableCommands,
  ...realRoundCommands,
  ...cashierCommands,
  ...disputeCommands,
};

/** A player as staff see them. */
export interface Customer {
  playerId: number;
  name: string;
  /** From the roster: it tells namesakes apart. */
  externalId: string | null;
  /** What they can spend, counting starting money that they have yet to collect. */
  balanceCents: number;
}

export interface ChipsOut {
  playerId: number;
  name: string;
  cents: number;
}

export interface CashierBooks {
  /** The player who was asked about. */
  customer: Customer | null;
  chipsOut: (Customer & ChipsOut)[];
  stalls: { name: string; balanceCents: number }[];
}

export interface DealerResults {
  'find-players': Customer[];
  /** Null for a spare ticket. */
  'find-ticket': Customer | null;
  'add-player': Customer;
  'seat-player': { seat: number };
  /** Those whose last bet cannot be made again. */
  'repeat-all': { skipped: string[] };
  cashier: CashierBooks;
  'buy-chips': Customer;
  'cash-in': Customer;
  'pay-stall': Customer;
  'charge-stall': Customer;
  history: History;
  'round-story': RoundStory;
}
