// Marks a team's own working. A pupil may write a fraction, a decimal or a percentage.
import Fraction from 'fraction.js';
import type { BetOdds, Mark } from '../../contract/commands/designs';
import type { BetAnalysis } from '../../contract/games/stall';

export interface Answers {
  /** For each prize. */
  chances: string[];
  /** What a player gains on average, in whole units of money. */
  expected: string;
}

interface Reading {
  value: Fraction;
  /** The worth of its last digit, or null for a fraction, which claims to be exact. */
  step: Fraction | null;
}

function read(typed: string): Reading | null {
  const text = typed.replace(/\s/g, '').replace('−', '-').replace(',', '.');
  if (/^-?\d+\/0*[1-9]\d*$/.test(text)) return { value: new Fraction(text), step: null };
  const [, sign, whole = '', part = '', percent] = /^(-?)(\d*)\.?(\d*)(%?)$/.exec(text) ?? [];
  if (whole + part === '') return null;
  const step = new Fraction(1n, 10n ** BigInt(part.length + (percent ? 2 : 0)));
  return { value: step.mul(BigInt(`${sign}${whole}${part}`)), step };
}

export function isReadable(typed: string): boolean {
  return read(typed) !== null;
}

/** A rounded answer is right if it is rounded correctly, and to two figures or to `fineEnough`. */
function marked(answer: string, truth: Fraction, fineEnough = new Fraction(0)): Mark {
  const { value, step } = read(answer) ?? {};
  const miss = value?.sub(truth).abs();
  if (!value || !miss || !step) return { answer, isRight: miss?.equals(0) ?? false };
  const isFine = step.lte(fineEnough) || value.abs().div(step).gte(10);
  return { answer, isRight: miss.equals(0) || (isFine && miss.lte(step.div(2))) };
}

export function marksOf({ chances, expected }: Answers, bet: BetAnalysis): BetOdds['marks'] {
  const cent = new Fraction(1, 100);
  return {
    chances: bet.prizes.map(({ chance }, at) => marked(chances[at] ?? '', new Fraction(chance))),
    expected: marked(expected, cent.mul(bet.expectedNetCents), cent),
  };
}
