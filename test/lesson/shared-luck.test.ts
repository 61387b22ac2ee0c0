import { expect, test } from 'vitest';
import { bandCents } from '../../main/contract/lesson/lesson';
import { factsOf } from '../../main/lesson/debrief';
import { horizonOf } from '../../main/lesson/horizon';
import { advanceLive, startLive } from '../../main/lesson/live';
import { TestRoom } from '../fair/room/test-room';

const ended = ({ fair }) => factsOf(fair.store, true, () => {}).take.at(-1);

/** One round of the room's, in which each player bets $1 on their spot, and stands. */
function play(room, spots) {
  room.do('room-start');
  spots.forEach((spot, at) => room.players[at].bet(100, spot));
  room.until('result');
  room.until('idle');
}

test.each([
  ['all on red swing as one bet', ['red', 'red', 'red', 'red'], 400 ** 2 * (1 - (2 / 38) ** 2)],
  ['red against black is all but certain', ['red', 'black'], 200 ** 2 * (2 / 38) * (36 / 38)],
])('in one spin for all, %s', (_, spots, variance) => {
  const room = new TestRoom({ game: 'roulette', loops: false }, { players: spots.length });
  play(room, spots);
  play(room, spots);
  expect(ended(room)).toMatchObject({ rounds: 2, variance: expect.closeTo(2 * variance, 4) });

  // The live count may stop among the parts of a round, and go on later.
  const { store } = room.fair;
  const early = advanceLive(store, startLive(), { lastId: 1, openIds: [] });
  const { take, counts } = advanceLive(store, early, horizonOf(store));
  expect(take.kept).toHaveLength(3);
  expect(take.latest).toEqual(ended(room));
  expect(counts.wheels[0].spins).toBe(2);
});

test('one hand for four has four times the band of a hand for one, and not twice', () => {
  const [alone, together] = [1, 4].map((players) => {
    const room = new TestRoom({ game: 'blackjack', loops: false }, { players });
    play(room, Array(players).fill(undefined));
    return bandCents(ended(room));
  });
  expect(alone).toBeGreaterThan(200);
  expect(together / alone).toBeCloseTo(4, 6);
});
