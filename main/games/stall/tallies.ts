// A device's tally gives, for every set of a bet's prizes (a mask: see masks.ts), the number of
// ways in which exactly those prizes pass all their tests of that device.
import { RANKS, SUITS } from '../../contract/games/cards';
import { labelValue } from '../../contract/games/stall';
import type { CardAspect, Device, PrizeTest } from '../../contract/games/stall';
import { facesOf, putsBack } from './devices';
import { Hands } from './hands';
import { maskerFor } from './masks';
import type { Masker } from './masks';
import { aspectOf } from './play';

/** Takes each prize's tests of one device. */
export type Tallier = (prizeTests: PrizeTest[][]) => bigint[];

// Adding BigInts is slow, so ways are added as two doubles. Both sums stay under 2^53: there are
// under 2^18 hands, and under 2^86 ways in all.
const LOW_BITS = 35;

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
  const masksFor = maskerFor(hands);
  return (prizeTests) => {
    const masks = masksFor(prizeTests);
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

/** Masks from only the tests that compare cards in one way. */
function aspectMasker(hands: Hands, aspect: CardAspect): Masker {
  const masksFor = maskerFor(hands);
  return (prizeTests) =>
    masksFor(prizeTests.map((tests) => tests.filter(({ by = 'rank' }) => by === aspect)));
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
  const suitKeys = suits.fold((key, suit) => key + DIGITS[suit]!);
  // Hands of colours come in the order of their number of red cards.
  const reds = suits.fold((red, suit) => red + Number(aspectOf(SUITS[suit]!, 'colour') === 'red'));
  const shapeGroups = [...new Set(shapes)].map((shape) => {
    const mixes = suitMixes(shape);
    return { shape, suitWays: suitKeys.map((key) => mixes.get(key) ?? 0) };
  });
  const byRank = aspectMasker(ranks, 'rank');
  const bySuit = aspectMasker(suits, 'suit');
  const byColour = aspectMasker(colours, 'colour');

  return (prizeTests) => {
    const maskCount = 2 ** prizeTests.length;
    const rankMasks = byRank(prizeTests);
    const colourMasks = byColour(prizeTests);
    const suitMasks = bySuit(prizeTests).map((mask, hand) => mask & colourMasks[reds[hand]!]!);
    const rankHands: Uint16Array[] = [];
    for (const { shape } of shapeGroups) rankHands[shape] = new Uint16Array(maskCount);
    for (let hand = 0; hand < shapes.length; hand++) rankHands[shapes[hand]!]![rankMasks[hand]!]!++;
    const tally = new Float64Array(maskCount);
    for (const { shape, suitWays } of shapeGroups) {
      rankHands[shape]!.forEach((count, rankMask) => {
        for (let hand = 0; count > 0 && hand < suits.length; hand++) {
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
