import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Bots } from '../../../main/cli/bots';
import { rank } from '../../../main/fair/standings/ranking';
import { resultsOf } from '../../../main/fair/standings/standings';
import { seededRandom } from '../../../main/games/random';
import { expectRefusal } from '../../support/dealer-fair';
import { adjust, fairWith, restart, wait } from '../../support/desk-fair';

/** Such as "1 Ada 1" for rank, name and prize, with "?" for a prize that is undecided. */
const lines = (standings) =>
  standings.map(
    ({ rank, name, prize, contending }) => `${rank} ${name} ${contending ? '?' : (prize ?? '-')}`,
  );
const results = (fair) => lines(resultsOf(fair.store).standings);
const board = (fair, count = 10) => fair.do('leaderboard', { count });
const record = (fair) => fair.do('prize-giving').record.map(({ words }) => words);

function closed(dollars, settings) {
  const fair = fairWith(dollars, settings);
  fair.do('close-fair');
  return fair;
}

describe('a tie across the prize line', () => {
  test('of three for two prizes is drawn, once, with each order possible', () => {
    const fair = closed({ Zed: 60, Ada: 60, Max: 60, Low: 10 });
    expect(results(fair)).toEqual(['1 Zed ?', '1 Ada ?', '1 Max ?', '4 Low -']);
    expect(lines(board(fair, 1).standings)).toEqual(['1 Zed ?']);
    const orders = new Set();
    for (const draws of [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
      [2, 0],
      [2, 1],
    ]) {
      if (orders.size > 0) fair.do('unsettle-tie');
      fair.draws = draws;
      fair.do('settle-tie');
      orders.add(results(fair).join());
    }
    expect(orders.size).toBe(6);
    expectRefusal(fair, 'settle-tie', {}, 'not-now', 'already settled');
    restart(fair);
    expect(results(fair)).toEqual(['1 Max 1', '1 Ada 2', '1 Zed -', '4 Low -']);
    expect(lines(board(fair, 1).standings)).toEqual(['1 Max 1']);
    expect(record(fair).slice(0, 2)).toEqual([
      'A draw was won by Max, then Ada.',
      'The draw was withdrawn.',
    ]);
  });

  test('takes only tied players as the winners of a play-off, and only after closing', () => {
    const fair = fairWith({ Top: 90, Ada: 60, Ben: 60, Cy: 60 });
    const { Top, Ada, Cy } = fair.ids;
    expectRefusal(fair, 'settle-tie', {}, 'not-now', 'Close the fair');
    fair.do('close-fair');
    for (const playOffWinners of [[], [Top], [Ada, Cy], [Ada, Ada]]) {
      expectRefusal(fair, 'settle-tie', { playOffWinners }, 'invalid', 'Choose 1');
    }
    fair.do('finalise');
    expectRefusal(fair, 'reveal', { shown: 0 }, 'not-now', 'Settle the tie');
    fair.do('settle-tie', { playOffWinners: [Cy] });
    expect(results(fair)).toEqual(['1 Top 1', '2 Cy 2', '2 Ada -', '2 Ben -']);
    expectRefusal(fair, 'unsettle-tie', {}, 'not-now', 'final');
  });

  test.each([
    [
      'another player joins it',
      (fair) => adjust(fair, 'Low', 50),
      ['1 Top 1', '2 Ada ?', '2 Ben ?', '2 Low ?'],
    ],
    [
      'its loser gains',
      (fair) => adjust(fair, 'Ada', 1),
      ['1 Top 1', '2 Ada 2', '3 Ben -', '4 Low -'],
    ],
    [
      'it is overtaken',
      (fair) => adjust(fair, 'Low', 51),
      ['1 Top 1', '2 Low 2', '3 Ada -', '3 Ben -'],
    ],
    [
      'the leader is excluded',
      (fair) => fair.do('exclude-player', { playerId: fair.ids.Top, excluded: true }),
      ['1 Ada 1', '1 Ben 1', '3 Low -'],
    ],
  ])('loses its settlement when %s', (_, change, expected) => {
    const fair = closed({ Top: 90, Ada: 60, Ben: 60, Low: 10 });
    fair.do('settle-tie', { playOffWinners: [fair.ids.Ben] });
    adjust(fair, 'Low', 0.5);
    adjust(fair, 'Low', -0.5);
    expect(results(fair)[1]).toBe('2 Ben 2');
    change(fair);
    expect(results(fair)).toEqual(expected);
    expect(record(fair)[0]).toContain('no longer counts');
  });

  test('never gives more prizes than there are, nor one past a larger balance', () => {
    const balances = fc.array(fc.integer({ min: 0, max: 4 }), { maxLength: 9 });
    const holds = fc.property(balances, fc.integer({ min: 1, max: 5 }), (cents, prizeCount) => {
      const entrants = cents.map((balanceCents, playerId) => ({
        playerId,
        name: '',
        balanceCents,
        rounds: 0,
      }));
      const { standings, tie } = rank(entrants, prizeCount, []);
      const contenders = standings.filter(({ contending }) => contending).reverse();
      const winners = contenders.slice(0, tie?.places.length).map(({ playerId }) => playerId);
      const settled = rank(entrants, prizeCount, [{ tie: tie?.key, method: 'draw', winners }]);
      const count = Math.min(prizeCount, cents.length);
      expect(settled.standings.map(({ prize }) => prize !== null)).toEqual(
        cents.map((_, at) => at < count),
      );
      for (const { rank, balanceCents } of settled.standings) {
        expect(rank).toBe(1 + cents.filter((other) => other > balanceCents).length);
      }
    });
    fc.assert(holds, { seed: 6, numRuns: 500 });
  });
});

test('finalising lists what is loose, waits for rounds, and can be reopened on the record', () => {
  const fair = fairWith({ Ada: 50, Ben: 50 });
  fair.do('buy-chips', { playerId: fair.ids.Ben, cents: 700 });
  fair.do('run-table', { mode: 'wheel', game: 'roulette' });
  fair.do('seat-player', { playerId: fair.ids.Ada, seat: 0 });
  fair.do('add-chip', { seat: 0, spot: 'red', cents: 500 });
  fair.do('start-round');
  fair.do('close-fair');
  expect(fair.do('prize-giving')).toMatchObject({
    openRounds: [{ game: 'roulette', mode: 'wheel', names: ['Ada'] }],
    chipsOut: [{ name: 'Ben', cents: 700 }],
  });
  expect(fair.do('dashboard')).toMatchObject({
    playersCents: 9300,
    stakedCents: 500,
    chipsCents: 700,
  });
  expectRefusal(fair, 'finalise', {}, 'not-now', 'still under way');
  fair.do('mark-pocket', { pocket: '2' });
  fair.do('settle-round');
  expectRefusal(fair, 'reopen-results', {}, 'not-now', 'not final');
  fair.do('finalise');
  expectRefusal(fair, 'finalise', {}, 'not-now', 'final');
  expectRefusal(fair, 'change-settings', { changes: { prizeCount: 1 } }, 'not-now', 'final');
  fair.do('change-settings', { changes: { volume: 1 } });
  fair.do('reopen-results');
  expect(resultsOf(fair.store).fair.final).toBe(false);
  fair.do('finalise');
  expect(record(fair)).toEqual([
    'The results were made final.',
    'The results were reopened.',
    'The results were made final.',
  ]);
  expect(fair.do('dashboard')).toMatchObject({ houseCents: 500, rounds: 1 });
  expect(fair.problems()).toEqual([]);
});

test('the frozen board survives a restart, thaws with more time, and opens at the ceremony', async () => {
  const fair = fairWith({ Ada: 60, Ben: 55 }, { lengthMinutes: 2, freezeMinutes: 1 });
  await wait(fair, 59);
  expect(board(fair).frozen).toBe(false);
  await wait(fair, 5);
  adjust(fair, 'Ben', 20);
  restart(fair);
  await wait(fair, 1);
  expect(board(fair)).toMatchObject({
    frozen: true,
    standings: [{ name: 'Ada' }, { balanceCents: 5500 }],
  });
  expect(fair.do('dashboard').leaders[0].name).toBe('Ben');
  expectRefusal(
    fair,
    'change-settings',
    { changes: { lengthMinutes: 1 } },
    'not-now',
    'must be longer',
  );

  fair.do('extend-fair', { minutes: 1 });
  await wait(fair, 1);
  expect(board(fair)).toMatchObject({ frozen: false, standings: [{ name: 'Ben' }, {}] });
  await wait(fair, 60);
  adjust(fair, 'Ada', 30);
  fair.do('close-fair');
  expect(board(fair).standings[0]).toMatchObject({ name: 'Ben', balanceCents: 7500 });

  fair.do('finalise');
  fair.do('reveal', { shown: 1 });
  expect(board(fair).ceremony.places).toMatchObject([
    { winners: null },
    { winners: [{ name: 'Ben' }] },
  ]);
  expect(JSON.stringify(board(fair))).not.toContain('Ada');
  fair.do('reveal', { shown: 2 });
  fair.do('reveal', { shown: null });
  expect(board(fair)).toMatchObject({
    frozen: false,
    ceremony: null,
    standings: [{ name: 'Ada' }, {}],
  });
});

test('the public board, which is kept between askings, agrees with the results after each round', () => {
  const fair = fairWith({}, { minRounds: 2, lengthMinutes: null });
  const bots = new Bots(fair.app.fair, seededRandom(4));
  bots.join(12);
  bots.play(30, (round) => {
    if (round === 10) fair.do('change-settings', { changes: { minRounds: 3 } });
    if (round === 15)
      fair.do('void-round', { roundId: 3, reason: 'A test', takeWhatIsThere: true });
    if (round === 20) fair.do('rename-player', { playerId: 6, name: 'Ada' });
    fair.pass(40);
    const { standings } = resultsOf(fair.store);
    expect(board(fair, 5)).toMatchObject({
      standings: standings.slice(0, 5),
      playerCount: standings.length,
    });
  });
  expect(board(fair).playerCount).toBeGreaterThan(5);
});
