import type { RouletteRecord } from '../../contract/games/records';
import { WHEELS } from '../../contract/games/roulette';
import type { Pocket, RouletteRules, Spot } from '../../contract/games/roulette';
import { Refusal } from '../../contract/refusal';
import type { SettledBet } from '../../contract/table';
import { pick } from '../random';
import type { Random } from '../random';
import { layoutOf, spotNetCents } from './layout';

export function drawPocket(rules: RouletteRules, random: Random): Pocket {
  return pick(WHEELS[rules.wheel], random);
}

// A screen offers only its own wheel's spots and pockets, so these refusals are for programs.
export function spotNamed(rules: RouletteRules, id: string): Spot {
  const spot = layoutOf(rules).get(id);
  if (!spot) throw new Refusal('invalid', `"${id}" is not a spot on the ${rules.wheel} layout.`);
  return spot;
}

export function checkPocket(rules: RouletteRules, pocket: Pocket): void {
  if (!WHEELS[rules.wheel].includes(pocket)) {
    throw new Refusal('invalid', `"${pocket}" is not a pocket of the ${rules.wheel} wheel.`);
  }
}

export function betNetCents(
  rules: RouletteRules,
  bet: { spot: string; cents: number },
  pocket: Pocket,
): number {
  return spotNetCents(rules, spotNamed(rules, bet.spot), bet.cents, pocket);
}

export function settledBets({ rules, seats }: RouletteRecord, pocket: string): SettledBet[] {
  return seats.flatMap(({ seat, bets }) =>
    bets.map((bet) => ({ ...bet, seat, netCents: betNetCents(rules, bet, pocket) })),
  );
}
