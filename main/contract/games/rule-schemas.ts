import { z } from 'zod';
import { parse } from '../parse';
import { Refusal } from '../refusal';
import { BLACKJACK_OPTIONS, BLACKJACK_PRESETS, DEFAULT_BLACKJACK } from './blackjack';
import type { BlackjackRules, PresetName } from './blackjack';
import { DEFAULT_ROULETTE, ROULETTE_OPTIONS } from './roulette';
import type { RouletteRules } from './roulette';

/** An object of the given options, in which a missing key takes its default. */
function optionsSchema<Rules extends object>(
  options: { [Key in keyof Rules]: readonly (Rules[Key] & z.core.util.Literal)[] },
  defaults: Rules,
): z.ZodType<Rules, Partial<Rules>> {
  const keys = Object.keys(options) as (keyof Rules)[];
  const shape = keys.map((key) => [
    key,
    z.literal(options[key]).default(() => defaults[key] as never),
  ]);
  return z.strictObject(Object.fromEntries(shape)) as unknown as z.ZodType<Rules, Partial<Rules>>;
}

export const blackjackRulesSchema = optionsSchema<BlackjackRules>(
  BLACKJACK_OPTIONS,
  DEFAULT_BLACKJACK,
);
export const rouletteRulesSchema = optionsSchema<RouletteRules>(ROULETTE_OPTIONS, DEFAULT_ROULETTE);

/** Rules from a preset's name or an object of options. */
export function parseBlackjackRules(input: unknown): BlackjackRules {
  if (typeof input !== 'string') return parse(blackjackRulesSchema, input, 'the rules');
  if (Object.hasOwn(BLACKJACK_PRESETS, input)) return BLACKJACK_PRESETS[input as PresetName];
  const presets = Object.keys(BLACKJACK_PRESETS).join(', ');
  throw new Refusal('invalid', `There is no preset "${input}". The presets are ${presets}.`);
}
