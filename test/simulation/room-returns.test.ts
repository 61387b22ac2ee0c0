import { expect, test } from 'vitest';
import { DEFAULT_BLACKJACK } from '../../main/contract/games/blackjack';
import { blackjack } from '../../main/games/blackjack/blackjack';
import { playerReturn } from '../../main/games/blackjack/odds/coach';
import { seededRandom } from '../../main/games/random';

const ROUNDS = Number(process.env.ROOM_ROUNDS ?? 15_000);

/** The first plays by the chart. The second takes every card it can, which must cost the first nothing. */
const STRATEGIES = [
  (part, offered) => blackjack.coach.hint(part, offered).action,
  (_, offered) => ['split', 'hit', 'decline'].find((action) => offered.includes(action)) ?? 'stand',
];

test('best play at the room’s table earns the exact return, whatever the others do', () => {
  const { shared } = blackjack;
  const random = seededRandom(3);
  const bettor = { seat: 0, playerId: null, bets: [{ spot: 'circle', cents: 100 }], spareCents: 0 };
  let [kit, sum, squares] = [null, 0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    let parts = STRATEGIES.map(() => blackjack.start(DEFAULT_BLACKJACK, [bettor]));
    do {
      const drawn = shared.draw(parts, { kit, random });
      kit = drawn.kit;
      parts = shared.take(parts, drawn.draws).records.map((part, at) => {
        const offered = blackjack.turn(part)?.choices.map(({ action }) => action);
        return offered ? shared.steps.choose(part, STRATEGIES[at](part, offered)).record : part;
      });
    } while (!parts.every(blackjack.isFinished));
    const net = blackjack.money(parts[0])[0].netCents / 100;
    sum += net;
    squares += net * net;
  }
  const mean = sum / ROUNDS;
  const stdError = Math.sqrt((squares / ROUNDS - mean ** 2) / ROUNDS);
  const exact = playerReturn(DEFAULT_BLACKJACK);
  if (process.env.ROOM_ROUNDS) console.log({ mean, exact, stdError });
  expect(Math.abs(mean - exact) / stdError, `${mean} against ${exact}`).toBeLessThan(3);
}, 600_000);
