import { z } from 'zod';
import type { PlayerMatch } from '../view';
import { playerPin, rowId, seat, shortText } from './fields';

/** Without a seat, the player gets the free one nearest the middle. */
const anySeat = seat.optional();

export const joiningCommands = {
  'check-name': z.strictObject({ name: shortText }),
  'find-me': z.strictObject({ name: shortText }),
  'sign-up': z.strictObject({ name: shortText, pin: playerPin, seat: anySeat }),
  'sign-in': z.strictObject({ playerId: rowId, pin: playerPin, seat: anySeat }),
  'use-ticket': z.strictObject({ code: shortText, name: shortText.optional(), seat: anySeat }),
  'set-pin': z.strictObject({ seat, pin: playerPin }),
  /** Which of a scan's possible readings is a ticket. The keyboard's layout decides how many there are. */
  'match-ticket': z.strictObject({ readings: z.array(shortText).max(4) }),
  practise: z.strictObject({ seat: anySeat }),
};

export interface JoiningResults {
  'find-me': PlayerMatch[];
  'sign-up': { seat: number };
  'sign-in': { seat: number };
  /** A spare ticket has no player until it is used again with a name. */
  'use-ticket': { seat: number } | { needsName: true };
  'match-ticket': string | null;
  practise: { seat: number };
}
