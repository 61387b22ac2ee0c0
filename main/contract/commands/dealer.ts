import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { command, DEALER, DEALING, OWN_PLAYER } from '../access';
import { ACTIONS, BLACKJACK_OPTIONS } from '../games/blackjack';
import { RANKS } from '../games/cards';
import { DEALER_RESULTS, QUICK_OUTCOMES } from '../games/real-round';
import type { RoundPreview } from '../games/round-change';
import type { CashierEntry, History, RoundStory } from '../history';
import { moneyText } from '../money';
import { saying } from '../parse';
import { BETTING_CIRCLE, TABLE_MODES } from '../table';
import { nothing, playerPin, rowId, seat, shortText } from './fields';

/** The most that staff can move at once. */
const MOST_AMOUNT_CENTS = 100_000_000;
const MOST_HANDS = Math.max(...BLACKJACK_OPTIONS.maxSplitHands);

const MOST_CHANGES = 500;

const [noAmount, mostAmount] = [moneyText(0), moneyText(MOST_AMOUNT_CENTS)];
const signedCents = z
  .int()
  .refine(
    (cents) => Math.abs(cents) <= MOST_AMOUNT_CENTS,
    saying(msg`An amount can be up to ${mostAmount}.`),
  );
const cents = signedCents.refine(
  (cents) => cents > 0,
  saying(msg`The amount must be more than ${noAmount}.`),
);
const centsOrNone = signedCents.refine(
  (cents) => cents >= 0,
  saying(msg`The amount cannot be below ${noAmount}.`),
);
const correcting = { reason: shortText, takeWhatIsThere: z.boolean().default(false) };

const dealersTableCommands = {
  'run-table': command(
    DEALING,
    z.strictObject({ mode: z.enum(TABLE_MODES), game: z.string().max(40) }),
  ),
  'find-players': command(DEALING, z.strictObject({ name: shortText })),
  /** The players and the stalls whose names are nearly this one. */
  'find-similar': command(DEALING, z.strictObject({ name: shortText })),
  'find-ticket': command(DEALING, z.strictObject({ code: shortText })),
  /** With `ticket`, a spare ticket becomes the new player's. */
  'add-player': command(DEALING, z.strictObject({ name: shortText, ticket: shortText.optional() })),
  /** For a player with no way to sign in: a PIN of their choosing, or a spare ticket. */
  'give-sign-in': command(
    DEALER,
    z.union([
      z.strictObject({ playerId: rowId, pin: playerPin }),
      z.strictObject({ playerId: rowId, ticket: shortText }),
    ]),
  ),
  'seat-player': command(DEALING, z.strictObject({ playerId: rowId, seat: seat.optional() })),
  'repeat-all': command(DEALING, nothing),
  'start-round': command(DEALING, nothing),
};

/** Marks say how things stand, and never toggle, so that one sent twice does no harm. */
export const realRoundCommands = {
  'mark-hand': command(
    DEALING,
    z.strictObject({
      seat,
      hand: z.int().min(0).default(0),
      mark: z.enum(QUICK_OUTCOMES).nullable().optional(),
      doubled: z.boolean().optional(),
    }),
  ),
  'mark-seat': command(
    DEALING,
    z.strictObject({
      seat,
      handCount: z.int().min(1).max(MOST_HANDS).optional(),
      insured: z.boolean().optional(),
    }),
  ),
  'mark-dealer': command(DEALING, z.strictObject({ result: z.enum(DEALER_RESULTS).nullable() })),
  'enter-card': command(DEALING, z.strictObject({ rank: z.enum(RANKS) })),
  'answer-peek': command(DEALING, z.strictObject({ natural: z.boolean() })),
  'undo-step': command(DEALING, nothing),
  'mark-pocket': command(DEALING, z.strictObject({ pocket: z.string().max(8) })),
  'settle-round': command(DEALING, nothing),
  'cancel-round': command(DEALING, z.strictObject({ reason: shortText })),
};

export const cashierCommands = {
  cashier: command(DEALING, z.strictObject({ playerId: rowId.optional() })),
  'buy-chips': command(DEALING, z.strictObject({ playerId: rowId, cents })),
  'cash-in': command(DEALING, z.strictObject({ playerId: rowId, cents })),
  /** That is all the player has: cashes in `cents`, and closes the rest of their chips as lost. */
  'close-chips': command(
    DEALING,
    z.strictObject({ playerId: rowId, cents: centsOrNone.default(0) }),
  ),
  'reopen-chips': command(DEALER, z.strictObject({ playerId: rowId })),
  'find-entries': command(DEALER, nothing),
  /** `cents` is what the entry's amount should have been. 0 reverses it. */
  'correct-entry': command(
    DEALER,
    z.strictObject({ seq: rowId, cents: centsOrNone, ...correcting }),
  ),
  /** The player pays the stall. A new name opens a new stall. */
  'pay-stall': command(DEALING, z.strictObject({ playerId: rowId, cents, stall: shortText })),
  /** The stall pays the player. */
  'charge-stall': command(DEALING, z.strictObject({ playerId: rowId, cents, stall: shortText })),
};

const step = z.enum([
  ...RANKS.map((rank) => `${rank}?` as const),
  ...ACTIONS,
  'natural',
  'no-natural',
]);

/** The taps that turn a finished round's record into what really happened, in order. */
const changes = z
  .array(
    z.discriminatedUnion('type', [
      realRoundCommands['mark-pocket'].input.extend({ type: z.literal('mark-pocket') }),
      realRoundCommands['mark-hand'].input.extend({ type: z.literal('mark-hand') }),
      realRoundCommands['mark-seat'].input.extend({ type: z.literal('mark-seat') }),
      realRoundCommands['mark-dealer'].input.extend({ type: z.literal('mark-dealer') }),
      z.strictObject({
        type: z.literal('replace-bet'),
        seat,
        place: z.int().min(0).default(0),
        spot: shortText.default(BETTING_CIRCLE),
        cents: centsOrNone,
      }),
      z.strictObject({ type: z.literal('replace-step'), at: z.int().min(0), step }),
    ]),
  )
  .max(MOST_CHANGES, `A round can take up to ${MOST_CHANGES} changes at once.`);

export type RoundChange = z.input<typeof changes>[number];

export const disputeCommands = {
  history: command(
    OWN_PLAYER,
    z.strictObject({ playerId: rowId, page: z.int().min(0).default(0) }),
  ),
  'round-story': command(OWN_PLAYER, z.strictObject({ roundId: rowId, playerId: rowId })),
  'preview-round': command(DEALER, z.strictObject({ roundId: rowId, changes })),
  'change-round': command(DEALER, z.strictObject({ roundId: rowId, changes, ...correcting })),
  'void-round': command(DEALER, z.strictObject({ roundId: rowId, ...correcting })),
  /** `netCents` is what the player should have won, or lost, in all. */
  'correct-round': command(
    DEALER,
    z.strictObject({
      roundId: rowId,
      playerId: rowId,
      netCents: signedCents,
      ...correcting,
    }),
  ),
  'adjust-balance': command(
    DEALER,
    z.strictObject({ playerId: rowId, cents: signedCents, ...correcting }),
  ),
};

export const dealerCommands = {
  ...dealersTableCommands,
  ...realRoundCommands,
  ...cashierCommands,
  ...disputeCommands,
};

/** A player as staff see them. */
export interface ServedPlayer {
  playerId: number;
  name: string;
  /** From the roster: it tells namesakes apart. */
  externalId: string | null;
  /** What they can spend, counting starting money that they have yet to collect. */
  balanceCents: number;
  /** Whether they have a PIN or a ticket. */
  maySignIn: boolean;
}

export interface ChipsOut {
  playerId: number;
  name: string;
  cents: number;
}

export interface CashierBooks {
  /** The player who was asked about. */
  customer: ServedPlayer | null;
  /** That player's chips that were closed as lost, while they can be reopened. */
  closedCents: number;
  chipsOut: (ServedPlayer & ChipsOut)[];
  stalls: { name: string; balanceCents: number }[];
}

export interface DealerResults {
  'find-players': ServedPlayer[];
  'find-similar': { players: ServedPlayer[]; stalls: string[] };
  /** Null for a spare ticket. */
  'find-ticket': ServedPlayer | null;
  'add-player': ServedPlayer;
  'seat-player': { seat: number };
  /** Those whose last bet cannot be made again. */
  'repeat-all': { skipped: string[] };
  cashier: CashierBooks;
  'buy-chips': ServedPlayer;
  'cash-in': ServedPlayer;
  'close-chips': ServedPlayer;
  'find-entries': CashierEntry[];
  'preview-round': RoundPreview;
  'pay-stall': ServedPlayer;
  'charge-stall': ServedPlayer;
  history: History;
  'round-story': RoundStory;
}
