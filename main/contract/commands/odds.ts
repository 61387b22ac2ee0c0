import { z } from 'zod';
import { blackjackRulesSchema } from '../games/rule-schemas';

export const oddsCommands = {
  'house-edge': z.strictObject({ rules: blackjackRulesSchema }),
};

export interface OddsResults {
  /** With best play, as a share of the bet. */
  'house-edge': number;
}
