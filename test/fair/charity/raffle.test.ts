import { expect, test } from 'vitest';
import { systemAt } from '../../../main/fair/caller';
import { drawRaffle } from '../../../main/fair/charity/raffle';
import { seededRandom } from '../../../main/games/random';
import { charityFair, draw, finalise, problemsAfter } from '../../support/charity-fair';
import { expectRefusal } from '../../support/dealer-fair';
import { adjust, restart, served } from '../../support/desk-fair';
import { approve } from '../../support/stalls';

/** They hold tickets 1, 2 to 4, 5 to 10, and 11 to 23. */
const DOLLARS = { Ada: 0, Ben: 29, Cy: 50, Dee: 120 };
const TICKETS = [1, 3, 6, 13];

const winners = (fair) =>
  fair
    .do('charity-books')
    .raffle.draws.map(({ prize, name, isPassedOver }) => [prize, name, isPassedOver]);

test('everybody has a ticket, nobody wins twice, and an absent winner is passed over', () => {
  const fair = charityFair({ ...DOLLARS, Eve: 500 });
  fair.do('exclude-player', { playerId: fair.ids.Eve, excluded: true });
  expectRefusal(fair, 'draw-raffle', { prize: 2, drawCount: 0 }, 'not-now', 'Finalise');
  finalise(fair);
  expect(fair.do('raffle')).toBeNull();
  expect(draw(fair, 2, 4)).toMatchObject({ name: 'Ben', tickets: 3, ticketCount: 23 });
  expectRefusal(fair, 'draw-raffle', { prize: 1, drawCount: 0 }, 'stale', 'just been drawn');
  expectRefusal(fair, 'draw-raffle', { prize: 3, drawCount: 1 }, 'not-found', 'no prize 3');
  expect(draw(fair, 1, 2)).toMatchObject({ name: 'Cy', ticketCount: 20 });
  expect(draw(fair, 1, 1)).toMatchObject({ name: 'Ada', tickets: 1 });
  expect(winners(fair)).toEqual([
    [2, 'Ben', false],
    [1, 'Cy', true],
    [1, 'Ada', false],
  ]);
  draw(fair, 1, 13);
  expectRefusal(fair, 'draw-raffle', { prize: 1, drawCount: 4 }, 'not-now', 'no tickets left');
  expect(fair.problems()).toEqual([]);
});

test('a draw outlasts a power cut and a reopening, and a restore owns up to wiping it', async () => {
  const fair = finalise(charityFair(DOLLARS));
  await served(fair, 'back-up');
  const [backup] = (await served(fair, 'list-backups')).backups;
  draw(fair, 2, 23);
  restart(fair);
  expect(fair.do('raffle').draws).toMatchObject([{ name: 'Dee' }]);

  fair.do('reopen-results');
  expect(fair.do('raffle')).toBeNull();
  for (const changes of [{ raffleTicketCents: 500 }, { rafflePrizes: ['Hamper'] }])
    expectRefusal(fair, 'change-settings', { changes }, 'not-now', 'The draw has begun');
  adjust(fair, 'Ada', 40);
  fair.do('exclude-player', { playerId: fair.ids.Ben, excluded: true });
  fair.do('finalise');
  fair.do('change-settings', { changes: { rafflePrizes: ['Hamper', 'Wine', 'Mug'] } });
  expect(draw(fair, 1, 5)).toMatchObject({ name: 'Ada', ticketCount: 11 });
  expect(fair.problems()).toEqual([]);
  expect(fair.do('prize-giving').record.map(({ words }) => words)).toContain(
    'Raffle: Dee won "Wine", with ticket 23 of 23.',
  );
  const preview = await served(fair, 'preview-restore', { file: backup.file });
  expect(JSON.stringify(preview)).toContain('A draw is wiped. It was won by: Dee.');
});

test('verify fills the drum again, and finds a draw that was tampered with', () => {
  const fair = charityFair(DOLLARS);
  // A stall's float is in the ledger, and holds no ticket.
  approve(fair);
  draw(finalise(fair), 2, 4);
  const change = (set) => `UPDATE journal SET ${set} WHERE kind = 'raffle-draw'`;
  const detail = (key, value) => change(`detail = json_set(detail, '$.${key}', ${value})`);
  for (const [sql, finding] of [
    [change('player_id = 6'), 'gave ticket 4 to player 6, who did not hold it'],
    [change("role = 'dealer'"), 'was not made by the organiser'],
    [detail('ticket', 24), 'who did not hold it'],
    [detail('ticketCount', 22), 'had 22 tickets, not 23'],
    [detail('tickets', 9), '9 tickets, not 3'],
    [detail('ticketCents', 999), "is not at the fair's rate"],
    [detail('prize', 3), 'is for no prize'],
    [`UPDATE journal SET detail = '"closed"' WHERE kind = 'state'`, 'were not final'],
  ])
    expect.soft(problemsAfter(fair, sql), sql).toContain(finding);
  expect(fair.problems()).toEqual([]);
});

const RAFFLES = 4000;
/** With 11 degrees of freedom, a fair draw passes this 999 times in 1,000. */
const CHI_SQUARE_LIMIT = 31.26;

/** Draws for two prizes again and again, and compares the pairs of winners with their chances. */
function chiSquareOfPairs(random) {
  const fair = finalise(charityFair(DOLLARS));
  const { store } = fair;
  fair.seeded = random;
  const context = fair.app.fair.contextFor(systemAt());
  const counts = new Map();
  for (let raffle = 0; raffle < RAFFLES; raffle++) {
    store.run('BEGIN');
    for (const drawCount of [0, 1]) drawRaffle(context, { prize: 2 - drawCount, drawCount });
    const pair = store.value(
      "SELECT group_concat(player_id - 4 ORDER BY seq) FROM journal WHERE kind = 'raffle-draw'",
    );
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
    store.run('ROLLBACK');
  }
  let statistic = 0;
  for (const [first, firsts] of TICKETS.entries()) {
    for (const [second, seconds] of TICKETS.entries()) {
      const count = counts.get(`${first},${second}`) ?? 0;
      const expected = RAFFLES * (firsts / 23) * (seconds / (23 - firsts));
      if (first === second) expect(count).toBe(0);
      else statistic += (count - expected) ** 2 / expected;
    }
  }
  return statistic;
}

test('each pair of winners comes up as often as their tickets say', () => {
  expect(chiSquareOfPairs(seededRandom(1))).toBeLessThan(CHI_SQUARE_LIMIT);
});

test('that test catches a draw that never picks the first ticket', () => {
  const random = seededRandom(1);
  expect(chiSquareOfPairs((bound) => 1 + random(bound - 1))).toBeGreaterThan(CHI_SQUARE_LIMIT);
});
