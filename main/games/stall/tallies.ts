// A mask is a set of a bet's prizes, with one bit for each. A device's tally gives, for every mask,
// the number of ways in which exactly those prizes pass all their tests of that device.
import { RANKS, SUITS } from '../../contract/games/cards';
import { labelValue } from '../../contract/games/stall';
import type { Device, PrizeTest } from '../../contract/games/stall';
import { facesOf, putsBack } from './devices';
import { Hands } from './hands';
import { aspectOf } from './play';

/** Takes each prize's tests of one device. */
export type Tallier = (prizeTests: PrizeTest[][]) => bigint[];

// Adding BigInts is slow, so ways are added as two doubles. Both sums stay under 2^53: there are
// under 2^18 hands, and under 2^86 ways in all.
const LOW_BITS = 35;

function masksOf(hands: Hands, prizeTests: PrizeTest[][]): Uint16Array {
  const masks = new Uint16Array(hands.length).fill(2 ** prizeTests.length - 1);
  prizeTests.forEach((tests, prize) => {
    for (const test of tests) hands.clearFailing(masks, 1 << prize, test);
  });
  return masks;
}

function sumByMask(amounts: Float64Array, masks: Uint16Array, maskCount: number): Float64Array {
  const sums = new Float64Array(maskCount);
  for (let hand = 0; hand < masks.length; hand++) sums[masks[hand]!]! += amounts[hand]!;
  return sums;
}

function plainTallier(device: Device): Tallier {
  const faces = facesOf(device).map((face) => ({
    ...face,
    value: labelValue(device, face.label) ?? 0,
  }));
  const hands = new Hands(faces, device.count, putsBack(device));
  const [lows, highs] = [new Float64Array(hands.length), new Float64Array(hands.length)];
  const shift = BigInt(LOW_BITS);
  hands.ways().forEach((ways, hand) => {
    lows[hand] = Number(BigInt.asUintN(LOW_BITS, ways));
    highs[hand] = Number(ways >> shift);
  });
  return (prizeTests) => {
    const masks = masksOf(hands, prizeTests);
    const low = sumByMask(lows, masks, 2 ** prizeTests.length);
    const high = sumByMask(highs, masks, 2 ** prizeTests.length);
    return Array.from(low, (part, mask) => (BigInt(high[mask]!) << shift) + BigInt(part));
  };
}

/** Several counts of up to five cards are kept as the digits of one number, in this base. */
const BASE = 6;
const DIGITS = [1, BASE, BASE ** 2, BASE ** 3];

/** Each set of suits that the cards of one rank can have, with a digit for each suit. */
const SUIT_SETS = Array.from({ length: 16 }, (_, bits) => {
  const digits = DIGITS.filter((_digit, suit) => bits & (1 << suit));
  return { size: digits.length, key: digits.reduce((sum, digit) => sum + digit, 0) };
});

/**
 * How many ways the ranks of a hand can take each mix of suits. That depends only on the hand's
 * shape, whose digits say how many ranks come at least once, twice, three and four times.
 */
function suitMixes(shape: number): Map<number, number> {
  const atLeast = DIGITS.map((digit) => Math.floor(shape / digit) % BASE);
  let mixes = new Map([[0, 1]]);
  for (let rank = 0; rank < atLeast[0]!; rank++) {
    const copies = atLeast.filter((ranks) => ranks > rank).length;
    const next = new Map<number, number>();
    for (const { key } of SUIT_SETS.filter(({ size }) => size === copies)) {
      mixes.forEach((ways, mix) => next.set(mix + key, (next.get(mix + key) ?? 0) + ways));
    }
    mixes = next;
  }
  return mixes;
}

/** No test sees both rank and suit, so 2,598,960 hands are 6,175 of ranks by 56 of suits. */
function cardTallier(size: number): Tallier {
  const handsOf = (labels: readonly string[]): Hands => {
    const faces = labels.map((label, index) => ({
      label,
      weight: 52 / labels.length,
      value: index + 1,
    }));
    return new Hands(faces, size, false);
  };
  const ranks = handsOf(RANKS);
  const suits = handsOf(SUITS);
  const colours = handsOf(['black', 'red']);
  const shapes = ranks.fold((shape, _rank, copies) => shape + DIGITS[copies - 1]!);
  const mixesOfShape = [...new Set(shapes)].map((shape) => ({ shape, mixes: suitMixes(shape) }));
  const suitKeys = suits.fold((key, suit) => key + DIGITS[suit]!);
  // Hands of colours come in the order of their number of red cards.
  const reds = suits.fold((red, suit) => red + Number(aspectOf(SUITS[suit]!, 'colour') === 'red'));

  return (prizeTests) => {
    const masksBy = (hands: Hands, aspect: string): Uint16Array =>
      masksOf(
        hands,
        prizeTests.map((tests) => tests.filter(({ by = 'rank' }) => by === aspect)),
      );
    const rankMasks = masksBy(ranks, 'rank');
    const colourMasks = masksBy(colours, 'colour');
    const suitMasks = masksBy(suits, 'suit').map((mask, hand) => mask & colourMasks[reds[hand]!]!);
    const rankHands = new Map(mixesOfShape.map(({ shape }) => [shape, new Map<number, number>()]));
    rankMasks.forEach((mask, hand) => {
      const counts = rankHands.get(shapes[hand]!)!;
      counts.set(mask, (counts.get(mask) ?? 0) + 1);
    });
    const tally = new Float64Array(2 ** prizeTests.length);
    for (const { shape, mixes } of mixesOfShape) {
      const suitWays = suitKeys.map((key) => mixes.get(key) ?? 0);
      rankHands.get(shape)!.forEach((count, rankMask) => {
        for (let hand = 0; hand < suits.length; hand++) {
          tally[rankMask & suitMasks[hand]!]! += count * suitWays[hand]!;
        }
      });
    }
    return Array.from(tally, BigInt);
  };
}

/** Lists a device's hands once, for all the bets of a game. */
export function tallierFor(device: Device): Tallier {
  return device.kind === 'cards' ? cardTallier(device.count) : plainTallier(device);
}
