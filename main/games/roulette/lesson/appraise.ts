import type { RouletteRecord } from '../../../contract/games/records';
import { WHEELS } from '../../../contract/games/roulette';
import { sumOf } from '../../../contract/money';
import { must } from '../../../contract/refusal';
import type { Bet } from '../../../contract/table';
import type { Appraisal, SeatAppraisal } from '../../game-lesson';
import { spotNetCents } from '../layout';
import { spotNamed } from '../spin';

export interface SpinAppraisal extends Appraisal {
  seats: (SeatAppraisal & { bets: Bet[] })[];
  record: RouletteRecord;
}

function meanOf(outcomes: number[]): number {
  return sumOf(outcomes, (cents) => cents) / outcomes.length;
}

function varianceOf(outcomes: number[]): number {
  const mean = meanOf(outcomes);
  return meanOf(outcomes.map((cents) => (cents - mean) ** 2));
}

/** Exact: every pocket is tried, so bets that cover or cancel one another are allowed for. */
export function appraiseSpin(record: RouletteRecord): SpinAppraisal {
  const { rules } = record;
  const wheel = WHEELS[rules.wheel];
  const hit = wheel.indexOf(must(record.pocket, 'pocket'));
  const tableByPocket = wheel.map(() => 0);
  const seats: SpinAppraisal['seats'] = [];
  for (const { playerId, seat, bets } of record.seats) {
    if (playerId === null) continue;
    const byPocket = wheel.map(() => 0);
    for (const { spot: id, cents } of bets) {
      const spot = spotNamed(rules, id);
      wheel.forEach((pocket, at) => (byPocket[at]! += spotNetCents(rules, spot, cents, pocket)));
    }
    byPocket.forEach((cents, at) => (tableByPocket[at]! += cents));
    seats.push({
      playerId,
      seat,
      bets,
      betCents: sumOf(bets, (bet) => bet.cents),
      netCents: byPocket[hit]!,
      edgeCents: meanOf(byPocket),
      variance: varianceOf(byPocket),
    });
  }
  const appraisal = { record, seats, variance: varianceOf(tableByPocket) };
  if (record.shared === undefined) return appraisal;
  const mean = meanOf(tableByPocket);
  const swings = tableByPocket.map((cents) => (cents - mean) / Math.sqrt(wheel.length));
  return { ...appraisal, shared: { round: record.shared, swings } };
}
