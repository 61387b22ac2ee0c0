import type { BlackjackRules } from '../../../contract/games/blackjack';
import { SEAT_COUNT } from '../../../contract/table';
import { dealUntilChoice } from '../dealing';
import { playerReturn } from '../odds/coach';
import { optimalStrategy } from '../odds/optimal';
import { Round } from '../round';
import { Shoe } from '../shoe';
import { seededRandom } from '../../random';

/** What one unit bet is worth under a rule set, with best play from a fresh shoe. */
export interface Terms {
  /** Exact. */
  playerReturn: number;
  variance: number;
  /** Between two seats in one round, which win and lose together because they share a dealer. */
  covariance: number;
}

const SAMPLE_ROUNDS = 10_000;
const SEED = 21;
const UNIT_CENTS = 100;
const FULL_TABLE = Array.from({ length: SEAT_COUNT }, (_, seat) => ({
  seat,
  betCents: UNIT_CENTS,
}));

/** The solver gives means only, so the spread comes from seeded rounds at a full table. */
export function termsOf(rules: BlackjackRules): Terms {
  const mean = playerReturn(rules);
  const strategy = optimalStrategy(rules);
  const shoe = Shoe.fresh(rules.decks, seededRandom(SEED));
  let seatSquares = 0;
  let tableSquares = 0;
  for (let played = 0; played < SAMPLE_ROUNDS; played++) {
    shoe.shuffle();
    shoe.startRound(SEAT_COUNT);
    const round = new Round(rules, FULL_TABLE);
    for (dealUntilChoice(round, shoe); round.need !== 'nothing'; dealUntilChoice(round, shoe)) {
      round.choose(round.need === 'insurance' ? 'decline' : strategy(round));
    }
    let table = 0;
    for (const seat of round.seats) {
      const luck = seat.netCents! / UNIT_CENTS - mean;
      seatSquares += luck ** 2;
      table += luck;
    }
    tableSquares += table ** 2;
  }
  const hands = SAMPLE_ROUNDS * SEAT_COUNT;
  return {
    playerReturn: mean,
    variance: seatSquares / hands,
    covariance: (tableSquares - seatSquares) / (hands * (SEAT_COUNT - 1)),
  };
}
