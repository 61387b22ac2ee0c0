import { InvalidArgumentError, Option } from 'commander';
import { BLACKJACK_PRESETS } from '../contract/games/blackjack';
import type { BlackjackRules } from '../contract/games/blackjack';
import { parseBlackjackRules } from '../contract/games/rule-schemas';
import { Refusal } from '../contract/refusal';

/** A parser for an option that takes a whole number. Anything else is wrong usage. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function rulesFrom(text: string): BlackjackRules {
  if (!/^\s*[{[]/.test(text)) return parseBlackjackRules(text);
  let options: unknown;
  try {
    options = JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid', `The rules are not valid JSON: ${(error as Error).message}`);
  }
  return parseBlackjackRules(options);
}

/** `--rules`, parsed into blackjack rules. Impossible rules are a refused input. */
export function rulesOption(): Option {
  const presets = Object.keys(BLACKJACK_PRESETS).join(', ');
  return new Option('--rules <rules>', `${presets}, or a JSON object such as '{"decks":2}'`)
    .argParser(rulesFrom)
    .makeOptionMandatory();
}
