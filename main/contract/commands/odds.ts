import { z } from 'zod';
import { command, PUBLIC } from '../access';
import { blackjackRulesSchema } from '../games/rule-schemas';

export const oddsCommands = {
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
}
