import { z } from 'zod';
import { ANYWHERE, AT_TABLE, command, OWN_SEAT, VISITOR } from '../access';
import type { Chart, Hint } from '../games/coach';
import type { Spot } from '../games/roulette';
import { BETTING_CIRCLE } from '../table';
import { nothing, seat } from './fields';

const atSeat = z.strictObject({ seat });

export const tableCommands = {
  'add-chip': command(
    OWN_SEAT,
    z.strictObject({
      seat,
      cents: z.int().min(1),
      spot: z.string().max(40).default(BETTING_CIRCLE),
    }),
  ),
  'undo-chip': command(OWN_SEAT, atSeat),
  'clear-bet': command(OWN_SEAT, atSeat),
  'repeat-bet': command(OWN_SEAT, atSeat),
  ready: command(OWN_SEAT, z.strictObject({ seat, ready: z.boolean().default(true) })),
  act: command(OWN_SEAT, z.strictObject({ seat, action: z.string().max(40) })),
  'choose-game': command(AT_TABLE, z.strictObject({ game: z.string().max(40) })),
  'still-here': command(OWN_SEAT, atSeat),
  /** Whether a dialog hides the table, which holds its clocks. See `COVER_REPORT_MS`. */
  'cover-table': command(VISITOR, z.strictObject({ covered: z.boolean() })),
  leave: command(OWN_SEAT, atSeat),
  /** Switching the counting trainer on shuffles, so that its count is of cards that were all seen. */
  train: command(AT_TABLE, z.strictObject({ on: z.boolean() })),
  hint: command(AT_TABLE, nothing),
  chart: command(ANYWHERE, nothing),
  spots: command(ANYWHERE, nothing),
};

export interface TableResults {
  hint: Hint;
  chart: Chart;
  spots: Spot[];
}
