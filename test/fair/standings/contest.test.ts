import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { KIND_DEFAULTS } from '../../../main/contract/event-kinds';
import { DEFAULT_BLACKJACK } from '../../../main/contract/games/blackjack';
import { FEWEST_DECISIONS } from '../../../main/contract/prizes';
import { settingsSchema } from '../../../main/contract/settings';
import { writeJournal } from '../../../main/fair/journal';
import { reviewWinners } from '../../../main/fair/review/review';
import { resultsOf } from '../../../main/fair/standings/standings';
import { resultsCsv, resultsJson } from '../../../main/files/results-text';
import { prizeSheetHtml } from '../../../main/files/sheets/prize-sheet';
import { storyOf } from '../../../main/lesson/story';
import { PhoneHost } from '../../network/phones/phone-host';
import { cli } from '../../support/command-line';
import { expectRefusal } from '../../support/dealer-fair';
import { adjust, fairWith, person, restart, served } from '../../support/desk-fair';
import { twentyAgainstSeventeen } from '../../support/stacked-shoe';
import { ORGANISER_PIN, PLAYER_PIN, TestFair } from '../../support/test-fair';
import { TestRoom } from '../room/test-room';

const NAMES = ['Ada', 'Ben', 'Cy', 'Dee', 'Eve', 'Fay', 'Gus'];
const ranked = (fair) => resultsOf(fair.store).standings.map(({ name }) => name);
const findingsOf = (fair) =>
  Object.fromEntries(
    reviewWinners(fair.store, fair.app.fair.record).map(({ name, findings }) => [name, findings]),
  );

function finalise(fair) {
  fair.asOrganiser('close-fair');
  fair.asOrganiser('finalise');
}

test('a class fair is the defaults, and a charity night is playable as it comes', () => {
  expect(settingsSchema.parse({})).toMatchObject(KIND_DEFAULTS.class);
  const fair = new TestFair();
  fair.do('set-up', { name: 'Gala', pin: ORGANISER_PIN, open: true, kind: 'charity' });
  fair.signUp('Ada', 0);
  expect(fair.table.seats[0]).toMatchObject({ balanceCents: 100_000, may: { bet: true } });
  expect(fair.view().fair.settings).toMatchObject(KIND_DEFAULTS.charity);
});

test('a listed pupil is never told to vary their name', () => {
  const fair = fairWith();
  fair.do('add-roster', { people: [person('Ada Lovelace')] });
  const refusal = () => fair.try('sign-up', { name: 'Ada Lovelace', pin: PLAYER_PIN }).message;
  fair.do('lock');
  expect(refusal()).toContain('ask the staff');
  const playerId = fair.store.value('SELECT id FROM players');
  fair.asOrganiser('reset-player-pin', { playerId, pin: '9999' });
  expect(refusal()).toMatch(/sign in with your PIN or ticket\. If not, ask the staff\.$/);
});

describe('the minimum of rounds', () => {
  function withChips() {
    const fair = fairWith({ Ada: 50, Ben: 50, Cy: 50 }, { minRounds: 3 });
    fair.do('buy-chips', { playerId: fair.ids.Ada, cents: 1000 });
    fair.do('cash-in', { playerId: fair.ids.Ada, cents: 4000 });
    fair.do('buy-chips', { playerId: fair.ids.Ben, cents: 1000 });
    const seq = fair.store.value('SELECT max(seq) FROM transfers');
    fair.do('correct-entry', { seq, cents: 0, reason: 'The wrong person' });
    return fair;
  }

  test('is not met by one chip, but by enough for its rounds, or by winning at them', () => {
    const fair = fairWith({ Ada: 50, Ben: 50, Cy: 50, Dee: 50 }, { minRounds: 10 });
    const moves = { Ada: [100, 0], Ben: [900, 900], Cy: [1000, 0], Dee: [100, 300] };
    for (const [name, [bought, back]] of Object.entries(moves)) {
      fair.do('buy-chips', { playerId: fair.ids[name], cents: bought });
      if (back) fair.do('cash-in', { playerId: fair.ids[name], cents: back });
    }
    expect(ranked(fair)).toEqual(['Dee', 'Cy']);
    fair.store.run('UPDATE accounts SET rounds = 1 WHERE id = ?', fair.ids.Ben);
    expect(ranked(fair)).toEqual(['Dee', 'Ben', 'Cy']);
  });

  test('spares whoever played with real chips, live and in the final results', () => {
    const fair = withChips();
    expect(fair.do('leaderboard', { count: 5 }).standings).toMatchObject([{ name: 'Ada' }]);
    expect(findingsOf(fair).Ada).toEqual([
      { kind: 'chips', cents: 3000 },
      { kind: 'few-rounds', rounds: 0 },
    ]);
    finalise(fair);
    expect(ranked(fair)).toEqual(['Ada']);
  });

  test('stays as it was in results that the first release made final, until they are reopened', () => {
    const fair = withChips();
    fair.store.run("UPDATE fair SET state = 'finalised'");
    restart(fair);
    expect(ranked(fair)).toEqual([]);
    fair.do('reopen-results');
    expect(ranked(fair)).toEqual(['Ada']);
  });
});

describe('the look before finalising', () => {
  function atTheWheel(count) {
    const fair = TestFair.open({ prizeCount: 1, idleSeconds: 600 });
    fair.do('choose-game', { game: 'roulette' });
    NAMES.slice(0, count).forEach((name, seat) => fair.signUp(name, seat));
    return fair;
  }

  /** `spots` has each seat's. */
  function spin(fair, pocket, cents, spots) {
    fair.stackPocket(pocket);
    spots.forEach((own, seat) => {
      for (const spot of own) fair.do('add-chip', { seat, spot: String(spot), cents });
    });
    spots.forEach((_, seat) => fair.do('ready', { seat }));
  }

  test('finds seven new accounts that covered 35 numbers', () => {
    const fair = atTheWheel(7);
    const fives = NAMES.map((_, seat) => [1, 2, 3, 4, 5].map((n) => seat * 5 + n));
    spin(fair, '17', 500, fives);
    const others = NAMES.filter((name) => name !== 'Dee');
    const money = { netCents: 15_500, othersNetCents: -15_000 };
    expect(findingsOf(fair)).toEqual({
      Dee: [
        { kind: 'covered', others, rounds: 1, covered: 35, outcomes: 38, ...money },
        { kind: 'same-screen', others },
      ],
    });
  });

  test("picks them out of a crowd at the room's table", () => {
    const room = new TestRoom({ game: 'roulette' }, { players: 12, settings: { prizeCount: 1 } });
    room.do('room-start');
    room.players.forEach((player, at) => {
      if (at < 5) return player.bet(at < 2 ? 2500 : 500, ['red', 'odd', 'low', '36', '0'][at]);
      for (let n = 1; n <= 5; n++) player.bet(500, String((at - 5) * 5 + n));
    });
    room.fair.stackPocket('17');
    room.until('result');
    const others = [6, 7, 8, 10, 11, 12].map((number) => `Player ${number}`);
    expect(findingsOf(room.fair)).toMatchObject({ 'Player 9': [{ others, covered: 35 }] });
  });

  test('finds red against black once it has paid as much as the starting money', () => {
    const fair = atTheWheel(2);
    spin(fair, '1', 2500, [['red'], ['black']]);
    expect(findingsOf(fair)).toEqual({});
    spin(fair, '1', 2500, [['red'], ['black']]);
    expect(findingsOf(fair).Ada).toMatchObject([{ others: ['Ben'], rounds: 2, covered: 36 }]);
  });

  test('says nothing of a lucky number among friends who went on playing', () => {
    const fair = atTheWheel(4);
    for (const pocket of ['17', '2', '3', '4'])
      spin(fair, pocket, 500, [[17], ['red'], ['dozen1'], [7, 8]]);
    expect(fair.balances()[0]).toBe(21_000);
    expect(findingsOf(fair)).toEqual({});
  });

  test('adds up money from staff and stalls, for winners only', () => {
    const fair = fairWith({ Ada: 90, Ben: 55 }, { prizeCount: 1 });
    adjust(fair, 'Ada', -10);
    const entry = { playerId: fair.ids.Ada, stall: 'Dice' };
    fair.do('charge-stall', { ...entry, cents: 900 });
    fair.do('pay-stall', { ...entry, cents: 200 });
    expect(findingsOf(fair)).toEqual({
      Ada: [
        { kind: 'adjustments', cents: 3000 },
        { kind: 'stalls', cents: 700 },
      ],
    });
  });

  test('finds sign-ups from one phone in fresh browsers, approved or not', async () => {
    const host = await PhoneHost.on({ prizeCount: 1 });
    const ada = await host.player('Ada');
    await host.do('change-phones', { approval: true });
    await host.player('Ben');
    await host.do('answer-phone', { phoneId: 2, approve: true });
    host.fair.signUp('Cy', 0);
    await host.do('adjust-balance', { playerId: ada.playerId, cents: 100, reason: 'A test' });
    expect(findingsOf(host.fair).Ada).toContainEqual({ kind: 'same-phone', others: ['Ben'] });
  });
});

test('the best decisions go by the share of mistakes, and come first in the ceremony', async () => {
  const fair = TestFair.open({
    ...{ prizeCount: 1, prizeNames: ['<b>Cake</b>'], deskLockMinutes: 60 },
    ...{
      blackjack: { ...DEFAULT_BLACKJACK, decks: 8 },
      decisionsPrize: true,
      decisionsPrizeName: 'A book',
    },
  });
  let dealt = 0;
  // Whoever hits twenty is lucky enough to draw an ace.
  const play = (name, hands, hits) => {
    const playerId = fair.signUp(name, 0);
    for (let hand = 0; hand < hands; hand++) {
      fair.stackCards(`${twentyAgainstSeventeen(dealt++)} As`);
      fair.bet({ 0: hand < hits ? 2500 : 100 });
      fair.act(hand < hits ? 'hit' : 'stand');
    }
    fair.do('leave', { seat: 0 });
    return playerId;
  };
  play('Ada', FEWEST_DECISIONS, 2);
  const ben = play('Ben', FEWEST_DECISIONS, 1);
  play('Cy', 3, 0);
  const { decisions, mistakes } = storyOf(fair.store, ben);
  const winners = [{ playerId: ben, name: 'Ben', decisions, mistakes }];
  expect([decisions, mistakes]).toEqual([20, 1]);

  fair.unlock('organiser');
  expect((await served(fair, 'review-winners')).deciders).toEqual(winners);
  finalise(fair);
  restart(fair);
  const ceremony = () => fair.do('leaderboard', { count: 1 }).ceremony;
  await served(fair, 'reveal', { shown: 0 });
  expect(ceremony().decisions).toEqual({ winners: null });
  fair.do('reveal', { shown: 0, decisions: true });
  expect(ceremony()).toEqual({ places: [{ prize: 1, winners: null }], decisions: { winners } });
  const sheet = prizeSheetHtml(resultsOf(fair.store));
  for (const words of ['19 of 20 decisions', 'A book', '&#60;b&#62;Cake'])
    expect(sheet).toContain(words);
  const rows = parse(resultsCsv(resultsOf(fair.store)), { columns: true });
  expect(rows.filter((row) => row['Best decisions'])).toMatchObject([{ Name: 'Ben' }]);
  const { bestDecisions } = JSON.parse(resultsJson(resultsOf(fair.store)));
  expect(bestDecisions).toEqual([{ name: 'Ben', decisions, mistakes }]);

  fair.do('reopen-results');
  fair.do('exclude-player', { playerId: ben, excluded: true });
  fair.do('finalise');
  expect(fair.do('prize-giving').deciders).toEqual([]);
  await served(fair, 'reveal', { shown: 1 });
  expect(ceremony().decisions.winners).toMatchObject([{ name: 'Ada', mistakes: 2 }]);
  const verify = () => cli(['verify', '--data', fair.folder.path]);
  expect(verify().status).toBe(0);
  const detail = [{ playerId: ben, decisions, mistakes }];
  writeJournal(fair.store, { role: 'organiser', at: 0 }, { kind: 'decisions-prize', detail });
  expect(verify().stderr).toContain(`best decisions went to player ${ben} (19 of 20 right), but`);
});

test('no export is called final while a tie is open, even in another class', () => {
  const fair = fairWith({ Ada: 60, Ben: 60, Cy: 10 }, { prizeCount: 1 });
  fair.do('set-class', { playerId: fair.ids.Cy, className: '7B' });
  finalise(fair);
  const said = () => {
    const results = resultsOf(fair.store, '7B');
    return [
      parse(resultsCsv(results), { columns: true })[0].Final,
      /(Final|Provisional) results/.exec(prizeSheetHtml(results))[1],
      JSON.parse(resultsJson(results)).tieIsOpen,
    ];
  };
  expect(said()).toEqual(['no', 'Provisional', true]);
  fair.asOrganiser('settle-tie');
  expect(said()).toEqual(['yes', 'Final', undefined]);
});

test("a prize's name that is too long is refused", () => {
  const changes = { prizeNames: ['x'.repeat(41)] };
  expectRefusal(fairWith(), 'change-settings', { changes }, 'invalid', 'at most 40 characters');
});
