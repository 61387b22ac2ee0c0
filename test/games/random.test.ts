import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { seededRandom } from '../../main/games/random';

// Just over half the range rejects nearly half of all draws.
test.each([1, 2, 3, 38, 416, 2 ** 31 + 1, 2 ** 32, 2 ** 40])(
  'draws below %d are pure-rand’s unbiased ones',
  (bound) => {
    const generator = xoroshiro128plus(7);
    generator.jump();
    const random = seededRandom(7);
    const drawMany = (draw) => Array.from({ length: 2000 }, draw);
    expect(drawMany(() => random(bound))).toEqual(
      drawMany(() => uniformInt(generator, 0, bound - 1)),
    );
  },
);
