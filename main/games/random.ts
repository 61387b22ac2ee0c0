import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A uniform whole number from 0 to `bound - 1`. Games are always handed one. */
export type Random = (bound: number) => number;

/** For simulations, rehearsals and tests. A real fair never uses it. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start from neighbouring states.
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}
