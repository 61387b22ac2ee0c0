import { z } from 'zod';
import { AT_TABLE, command, PUBLIC } from '../access';
import { blackjackRulesSchema } from '../games/rule-schemas';
import type { Departure } from '../games/training';
import { nothing } from './fields';

export const oddsCommands = {
  departure: command(AT_TABLE, nothing),
  'house-edge': command(
    { role: 'anyone', from: [...PUBLIC.from, 'phone'] },
    z.strictObject({
      game: z.literal('blackjack').default('blackjack'),
      rules: blackjackRulesSchema,
    }),
  ),
};

export interface OddsResults {
  /** With best play, as a share of the bet. */
  'house-edge': number;
  /** For the choice that is due. Null if the chart's play is still the best. */
  departure: Departure | null;
}
