// What a charity night adds to a fair's settings. With all of it off, nothing of it is shown.
import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { saying } from './parse';
import { LONGEST_PRIZE_NAME } from './prizes';

export const MOST_PACKAGES = 6;
export const MOST_RAFFLE_PRIZES = 20;
export const MOST_CAUSE_LETTERS = 100;

const amount = z
  .int()
  .max(100_000_000, saying(msg`That amount is too large.`))
  .refine((cents) => cents > 0, saying(msg`An amount must be more than nothing.`));

/** A gift of real money, and the Chance Money that thanks the giver. */
export const topUpPackage = z.strictObject({ giftCents: amount, cents: amount });
export type TopUpPackage = z.output<typeof topUpPackage>;

export const charitySettings = {
  /** What the money is raised for. */
  cause: z.string().trim().max(MOST_CAUSE_LETTERS).default(''),
  topUps: z.array(topUpPackage).max(MOST_PACKAGES).default([]),
  /** Otherwise players are ranked by their balance less their top-ups. */
  rankTopUps: z.boolean().default(true),
  /** The final balance that makes one more raffle ticket. Null is no raffle. */
  raffleTicketCents: amount.nullable().default(null),
  /** Best first. One with no name goes by its number. */
  rafflePrizes: z
    .array(z.string().trim().max(LONGEST_PRIZE_NAME))
    .min(1)
    .max(MOST_RAFFLE_PRIZES)
    .default(['', '', '']),
};

/** Everybody has one, however the night went. */
export function raffleTickets(balanceCents: number, ticketCents: number): number {
  return 1 + Math.floor(balanceCents / ticketCents);
}

interface Offer {
  eventKind: string;
  topUps: TopUpPackage[];
}

/** Whether people give real money, at the door or for top-ups. If so, nothing may call it free. */
export function raisesMoney({ eventKind, topUps }: Offer): boolean {
  return eventKind === 'charity' || topUps.length > 0;
}
