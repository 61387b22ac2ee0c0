import { z } from 'zod';
import { ACTIONS } from '../games/blackjack';
import type { Chart, Hint } from '../games/coach';
import type { Spot } from '../games/roulette';
import { BETTING_CIRCLE, GAMES } from '../table';
import { nothing, seat } from './fields';

const atSeat = z.strictObject({ seat });

export const tableCommands = {
  'add-chip': z.strictObject({
    seat,
    cents: z.int().min(1),
    spot: z.string().max(40).default(BETTING_CIRCLE),
  }),
  'undo-chip': atSeat,
  'clear-bet': atSeat,
  'repeat-bet': atSeat,
  ready: z.strictObject({ seat, ready: z.boolean().default(true) }),
  act: z.strictObject({ seat, action: z.enum(ACTIONS) }),
  'choose-game': z.strictObject({ game: z.enum(GAMES) }),
  'still-here': atSeat,
  /** Whether a dialog hides the table, which holds its clocks. See `COVER_REPORT_MS`. */
  'cover-table': z.strictObject({ covered: z.boolean() }),
  leave: atSeat,
  hint: nothing,
  chart: nothing,
  spots: nothing,
};

export interface TableResults {
  hint: Hint;
  chart: Chart;
  spots: Spot[];
}
