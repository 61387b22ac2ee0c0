import { z } from 'zod';
import { AT_TABLE, command, DEALER, ORGANISER } from '../access';
import { nothing, rowId, shortText } from './fields';

export const ROOM_SECONDS = { min: 5, max: 180 };

const seconds = z.int().min(ROOM_SECONDS.min).max(ROOM_SECONDS.max);
const outcome = z.string().max(40);
/** With `step`, it is refused once the table has moved on, so a late tap skips nothing. */
const atStep = z.strictObject({ step: z.int().optional() });

export const roomCommands = {
  /** Switches the room's table on, or changes how it is run. */
  'room-set': command(
    ORGANISER,
    z
      .strictObject({
        game: z.string().max(40),
        realWheel: z.boolean(),
        loops: z.boolean(),
        holds: z.boolean(),
        betSeconds: seconds,
        chooseSeconds: seconds,
      })
      .partial(),
  ),
  'room-start': command(ORGANISER, nothing),
  /** Ends the betting, a choice or a reveal now. */
  'room-next': command(DEALER, atStep),
  /** Calls the fair's last round, or takes the call back. */
  'room-last': command(ORGANISER, z.strictObject({ called: z.boolean().default(true) })),
  /** A round whose bets are closed is played out first. */
  'room-stop': command(ORGANISER, nothing),
  /** What the real wheel gave. */
  'room-number': command(DEALER, z.strictObject({ outcome })),
  /** The real wheel's spin did not count, so every stake goes back. */
  'room-no-spin': command(DEALER, nothing),
  /** Gives the latest round another number, or with none voids it, for everyone who was in it. */
  'room-amend': command(
    DEALER,
    z.strictObject({
      round: rowId,
      outcome: outcome.nullable(),
      reason: shortText,
      takeWhatIsThere: z.boolean().default(false),
    }),
  ),
  'join-room': command(AT_TABLE, z.strictObject({ joined: z.boolean().default(true) })),
};
