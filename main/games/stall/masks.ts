// A mask is a set of a bet's prizes, with one bit for each. A game can put 576 tests to 177,100
// hands, so each test is one tight pass over them all, which clears its prize's bit where it fails.
import { needsValues } from '../../contract/games/stall';
import type { PrizeTest } from '../../contract/games/stall';
import type { Hands, Measure } from './hands';
import { accepts } from './play';

/** Takes each prize's tests. Gives, for each hand, the prizes whose tests all hold. */
export type Masker = (prizeTests: PrizeTest[][]) => Uint16Array;

interface BitTest {
  test: PrizeTest;
  bit: number;
}

/** Each hand's number as a small code, by which a table can be read. */
interface Coded {
  codes: Uint32Array;
  codeOf: Map<number, number>;
}

function encode(found: Float64Array): Coded {
  const codes = new Uint32Array(found.length);
  const codeOf = new Map<number, number>();
  for (let hand = 0; hand < found.length; hand++) {
    const code = codeOf.get(found[hand]!) ?? codeOf.size;
    if (code === codeOf.size) codeOf.set(found[hand]!, code);
    codes[hand] = code;
  }
  return { codes, codeOf };
}

function keepByCode(masks: Uint16Array, kept: Uint16Array, codes: Uint32Array): void {
  for (let hand = 0; hand < masks.length; hand++) masks[hand]! &= kept[codes[hand]!]!;
}

function keepInRange(
  masks: Uint16Array,
  bit: number,
  found: Float64Array,
  min: number,
  max: number,
): void {
  for (let hand = 0; hand < masks.length; hand++) {
    // Arithmetic, since a branch here would be mispredicted half the time.
    masks[hand]! &= ~(bit * (+(found[hand]! < min) | +(found[hand]! > max)));
  }
}

function keepInList(
  masks: Uint16Array,
  bit: number,
  { codes, codeOf }: Coded,
  list: number[],
): void {
  const kept = new Uint16Array(codeOf.size).fill(~bit);
  for (const number of list) if (codeOf.has(number)) kept[codeOf.get(number)!] = ~0;
  keepByCode(masks, kept, codes);
}

/** The bits that a test keeps at each number from 0 to `most`. */
function keptUpTo(most: number, { test, bit }: BitTest): number[] {
  return Array.from({ length: most + 1 }, (_, found) => (accepts(test, found) ? ~0 : ~bit));
}

/** Several counts share a pass, as the digits of one number, while its table stays small. */
function keepByCounts(masks: Uint16Array, hands: Hands, counts: BitTest[]): void {
  for (let next = 0; next < counts.length;) {
    const ofFace = new Uint32Array(hands.faces.length);
    let kept = [~0];
    do {
      const count = counts[next++]!;
      const earlier = kept;
      hands.faces.forEach(({ label }, face) => {
        if (count.test.faces?.includes(label)) ofFace[face]! += earlier.length;
      });
      kept = keptUpTo(hands.size, count).flatMap((bits) => earlier.map((others) => others & bits));
    } while (next < counts.length && kept.length * 100 < hands.length);
    keepByCode(masks, new Uint16Array(kept), hands.sum(ofFace));
  }
}

function remembered<Value>(make: (measure: Measure) => Value): (measure: Measure) => Value {
  const made: Partial<Record<Measure, Value>> = {};
  return (measure) => (made[measure] ??= make(measure));
}

export function maskerFor(hands: Hands): Masker {
  const found = remembered((measure) => hands.measured(measure));
  const coded = remembered((measure) => encode(found(measure)));
  const small = remembered((measure) => new Uint32Array(found(measure)));
  return (prizeTests) => {
    const masks = new Uint16Array(hands.length).fill(2 ** prizeTests.length - 1);
    const all = prizeTests.flatMap((tests, prize) =>
      tests.map((test) => ({ test, bit: 1 << prize })),
    );
    keepByCounts(
      masks,
      hands,
      all.filter(({ test }) => test.test === 'count'),
    );
    for (const { test, bit } of all) {
      const { test: measure, is, min = -Infinity, max = Infinity } = test;
      if (measure === 'count') continue;
      if (measure === 'run' || !needsValues(measure)) {
        keepByCode(masks, new Uint16Array(keptUpTo(hands.size, { test, bit })), small(measure));
      } else if (is) keepInList(masks, bit, coded(measure), is);
      else keepInRange(masks, bit, found(measure), min, max);
    }
    return masks;
  };
}
