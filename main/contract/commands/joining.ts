import { z } from 'zod';
import { AT_TABLE, command, VISITOR } from '../access';
import type { Access } from '../access';
import type { PlayerMatch } from '../view';
import { playerPin, rowId, seat, shortText } from './fields';

/** A phone has its own way in, which leaves it a session. */
const SHARED_TABLE: Access = { ...AT_TABLE, from: VISITOR.from };
const NEWCOMER: Access = { ...VISITOR, from: AT_TABLE.from };
const PLAYERS_SEAT: Access = { ...AT_TABLE, ownSeat: true };

/** Without a seat, the player gets the free one nearest the middle. */
const anySeat = seat.optional();

const byPin = z.strictObject({ by: z.literal('pin'), playerId: rowId, pin: playerPin });
const byTicket = z.strictObject({ by: z.literal('ticket'), code: shortText });
export const identity = z.discriminatedUnion('by', [
  z.strictObject({ by: z.literal('sign-up'), name: shortText, pin: playerPin }),
  byPin,
  byTicket.extend({ name: shortText.optional() }),
]);
const proof = z.discriminatedUnion('by', [byPin, byTicket]);

/** Who someone is: a new player, or one who gives their PIN or ticket. */
export type Identity = z.output<typeof identity>;
/** The same, from someone who is a player already. */
export type Proof = z.output<typeof proof>;

export const joiningCommands = {
  'check-name': command(NEWCOMER, z.strictObject({ name: shortText })),
  'find-me': command(
    NEWCOMER,
    z.strictObject({ name: shortText, evenWithoutPin: z.boolean().optional() }),
  ),
  'sign-up': command(
    SHARED_TABLE,
    z.strictObject({ name: shortText, pin: playerPin, seat: anySeat }),
  ),
  'sign-in': command(
    SHARED_TABLE,
    z.strictObject({ playerId: rowId, pin: playerPin, seat: anySeat }),
  ),
  'use-ticket': command(
    SHARED_TABLE,
    z.strictObject({ code: shortText, name: shortText.optional(), seat: anySeat }),
  ),
  /** Joins the waiting list, or sits down if there is no need to wait. */
  'wait-for-seat': command(SHARED_TABLE, identity),
  'stop-waiting': command(SHARED_TABLE, z.strictObject({ playerId: rowId, proof })),
  /** Refuses whatever `set-pin` would, before the PIN is chosen. */
  'check-ticket': command(PLAYERS_SEAT, z.strictObject({ seat, code: shortText })),
  /** Refused without the code of the seat's own ticket, which a format-1 booth does not send. */
  'set-pin': command(
    PLAYERS_SEAT,
    z.strictObject({ seat, pin: playerPin, code: shortText.optional() }),
  ),
  /** Which of a scan's possible readings is a ticket. The keyboard's layout decides how many there are. */
  'match-ticket': command(VISITOR, z.strictObject({ readings: z.array(shortText).max(4) })),
  practise: command(SHARED_TABLE, z.strictObject({ seat: anySeat })),
};

export interface JoiningResults {
  'find-me': (PlayerMatch & { hasPin?: boolean })[];
  'sign-up': { seat: number };
  'sign-in': { seat: number };
  /** A spare ticket has no player until it is used again with a name. */
  'use-ticket': { seat: number } | { needsName: true };
  'wait-for-seat': { seat: number } | { place: number } | { needsName: true };
  'match-ticket': string | null;
  practise: { seat: number };
}
