import { expect, test } from 'vitest';
import { BLACKJACK_PRESETS } from '../../main/contract/games/blackjack';
import { sumOf } from '../../main/contract/money';
import { dealUntilChoice } from '../../main/games/blackjack/dealing';
import { hintFor } from '../../main/games/blackjack/odds/coach';
import { optimalStrategy } from '../../main/games/blackjack/odds/optimal';
import { roundFromSteps } from '../../main/games/blackjack/record';
import { Shoe } from '../../main/games/blackjack/shoe';
import { gaffneyStrategy } from '../../main/games/blackjack/simulate';
import { pick, seededRandom } from '../../main/games/random';
import { appraiseHand } from '../../main/games/blackjack/lesson/appraise';
import { CardCounts } from '../../main/games/blackjack/lesson/card-counts';
import { appraiseSpin } from '../../main/games/roulette/lesson/appraise';

const luckOf = (seat) => seat.netCents - seat.edgeCents - seat.choicesCents;

/** Rounds from a fresh shoe at a table of `bets`, with every seat choosing by `choose`. */
function play(preset, count, { bets, spareCents = 10_000 }, choose) {
  const rules = BLACKJACK_PRESETS[preset];
  const random = seededRandom(5);
  const shoe = Shoe.fresh(rules.decks, random);
  const seats = bets.map((betCents, seat) => ({ seat, playerId: seat + 1, betCents, spareCents }));
  return Array.from({ length: count }, () => {
    shoe.shuffle();
    const round = roundFromSteps(rules, seats, []);
    for (dealUntilChoice(round, shoe); round.need !== 'nothing'; dealUntilChoice(round, shoe)) {
      const { betCents, stakedCents } = round.turnSeat;
      const canPay = (action) => round.costCents(action) <= spareCents + betCents - stakedCents;
      round.choose(choose(round, round.allowedActions().filter(canPay), random));
    }
    const record = { kind: 'blackjack', rules, seats, steps: round.log.steps };
    return appraiseHand(record);
  });
}

/** In standard errors, taken from the rounds themselves. */
function meanLuck(rounds) {
  const lucks = rounds.map(({ seats }) => sumOf(seats, luckOf));
  return sumOf(lucks, (luck) => luck) / Math.sqrt(sumOf(lucks, (luck) => luck ** 2));
}

const neverInsuring = (strategy) => (round) =>
  round.need === 'play' ? strategy(round) : 'decline';

test('a chart-following table pays only the edge, and its luck fits the band', () => {
  const bets = [100, 100, 200, 100, 300];
  const rounds = play('chance-fair', 30_000, { bets }, neverInsuring(gaffneyStrategy));
  const seats = rounds.flatMap((round) => round.seats);
  expect(sumOf(seats, (seat) => Math.abs(seat.choicesCents))).toBe(0);
  expect(Math.abs(meanLuck(rounds))).toBeLessThan(3);
  // The chart returns 0.000019 less than the best play, and that counts as house edge.
  const edge = sumOf(seats, (seat) => seat.edgeCents) / sumOf(seats, (seat) => seat.betCents);
  expect(Math.abs(edge - -0.004876748)).toBeLessThan(0.000004);

  const squares = sumOf(rounds, (round) => sumOf(round.seats, luckOf) ** 2);
  expect(squares / sumOf(rounds, (round) => round.variance)).toBeCloseTo(1, 1);
  // Treating the seats as independent would make the band far too narrow.
  expect(squares / sumOf(seats, (seat) => seat.variance)).toBeGreaterThan(2);
});

test("on one deck, best play costs nothing and the dealer's busts fit their chances", () => {
  const best = neverInsuring(optimalStrategy(BLACKJACK_PRESETS.reno));
  const rounds = play('reno', 40_000, { bets: [100] }, best);
  expect(sumOf(rounds, ({ seats }) => Math.abs(seats[0].choicesCents))).toBe(0);
  expect(Math.abs(meanLuck(rounds))).toBeLessThan(3);
  const counts = new CardCounts();
  for (const round of rounds) counts.add(round);
  const { naturals, busts } = counts.checks();
  for (const { p, trials } of [naturals, ...busts]) {
    expect(trials).toBeGreaterThan(1000);
    expect(p).toBeGreaterThan(0.001);
  }
});

test.each(['las-vegas', 'atlantic-city-no-hole'])(
  "a guesser's losses go to choices and not to luck, under %s",
  (preset) => {
    const rounds = play(preset, 20_000, { bets: [100] }, (_, offered, random) =>
      pick(offered, random),
    );
    expect(sumOf(rounds, ({ seats }) => seats[0].choicesCents) / 20_000).toBeLessThan(-30);
    expect(Math.abs(meanLuck(rounds))).toBeLessThan(3);
  },
);

test('someone who can never afford to double pays for it in house edge', () => {
  const allIn = { bets: [100], spareCents: 0 };
  const rounds = play(
    'chance-fair',
    10_000,
    allIn,
    (round, offered) => hintFor(round, offered).action,
  );
  expect(sumOf(rounds, ({ seats }) => Math.abs(seats[0].choicesCents))).toBe(0);
  expect(sumOf(rounds, ({ seats }) => seats[0].edgeCents) / 10_000).toBeLessThan(-2);
  expect(Math.abs(meanLuck(rounds))).toBeLessThan(3);
});

test('bets on one spin are weighed together, and a practice seat is left out', () => {
  const varianceOf = (...spots) => {
    const seats = spots.map((spot, seat) => ({
      seat,
      playerId: seat + 1,
      bets: [{ spot, cents: 100 }],
    }));
    seats.push({ seat: 6, playerId: null, bets: [{ spot: '1', cents: 500 }] });
    const rules = { wheel: 'double-zero', halfBack: false };
    const record = { kind: 'roulette', rules, seats, pocket: '1' };
    return appraiseSpin(record).variance;
  };
  expect(varianceOf('red')).toBeCloseTo(100 ** 2 * (1 - 1 / 19 ** 2), 6);
  expect(varianceOf('red', 'red')).toBeCloseTo(4 * varianceOf('red'), 6);
  expect(varianceOf('red', 'black')).toBeCloseTo(200 ** 2 * (1 / 19) * (18 / 19), 6);
});
