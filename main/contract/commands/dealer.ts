import { z } from 'zod';
import { GAMES, TABLE_MODES } from '../table';
import { nothing, rowId, seat, shortText } from './fields';

export const dealerCommands = {
  'run-table': z.strictObject({ mode: z.enum(TABLE_MODES), game: z.enum(GAMES) }),
  'add-player': z.strictObject({ name: shortText }),
  'seat-player': z.strictObject({ playerId: rowId, seat }),
  'start-round': nothing,
};

export interface DealerResults {
  'add-player': { playerId: number };
}
