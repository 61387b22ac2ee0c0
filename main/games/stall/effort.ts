import Fraction from 'fraction.js';
import type { BetAnalysis, Device, StallGame } from '../../contract/games/stall';
import { sumOf } from '../../contract/money';
import { facesOf } from './devices';

/** At most how many hands the analysis lists. Cards are listed by their 13 ranks. */
function handCount(device: Device): number {
  const faces = device.kind === 'cards' ? 13 : facesOf(device).length;
  let hands = 1;
  for (let drawn = 1; drawn <= device.count; drawn++) hands = (hands * (faces + drawn - 1)) / drawn;
  return hands;
}

/** No more work than the heaviest template, and so less than starting a thread would be. */
export function isQuickToAnalyse({ devices, bets }: StallGame): boolean {
  const tests = sumOf(bets, ({ prizes }) => sumOf(prizes, ({ when }) => when.length));
  const prizeSets = sumOf(bets, ({ prizes }) => 2 ** prizes.length);
  return sumOf(devices, handCount) * (bets.length + tests / 8) <= 15_000 && prizeSets <= 256;
}

/** The same for the chance of going bust, which follows every total that could be paid out. */
export function isQuickToBust({ prizes, topPrizeCents }: BetAnalysis, plays: number): boolean {
  const unit = prizes.reduce((common, { prizeCents }) => common.gcd(prizeCents), new Fraction(0));
  const totals = (plays * topPrizeCents) / (unit.valueOf() || 1);
  return totals * plays * (prizes.length + 1) <= 2_000_000;
}
