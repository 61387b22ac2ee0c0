import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A uniform whole number from 0 to `bound - 1`. Games are always handed one. */
export type Random = (bound: number) => number;

const DRAW_RANGE = 2 ** 32;

/** For simulations, rehearsals and tests. A real fair never uses it. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start from neighbouring states.
  generator.jump();
  return (bound) => {
    if (!(bound >= 1 && bound <= DRAW_RANGE)) return uniformInt(generator, 0, bound - 1);
    // The same numbers as uniformInt gives, without its slow floating-point remainder.
    for (;;) {
      const draw = generator.next() + DRAW_RANGE / 2;
      const runStart = Math.floor(draw / bound) * bound;
      // The last run of `bound` numbers is incomplete, and would favour low ones.
      if (runStart + bound <= DRAW_RANGE) return (draw - runStart) >>> 0;
    }
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}
