import { expect, test } from 'vitest';
import { showTimeMs } from '../../../main/contract/timing';
import { GAME_LIST } from '../../../main/games/list';
import { factsOf } from '../../../main/lesson/debrief';
import { homeworkCsv } from '../../../main/lesson/homework';
import { storyOf } from '../../../main/lesson/story';
import { TestFair } from '../../support/test-fair';
import { highDie, ROLL_MS } from './high-die';

// The one line that adds a game.
GAME_LIST.push(highDie);

const BOOTH = 'booth-0123456789ab';

/** Ada and Ben have each bet $3, and it is Ada's turn. */
function roundUnderWay() {
  const fair = TestFair.open();
  const [ada, ben] = [fair.signUp('Ada', 0), fair.signUp('Ben', 1)];
  fair.do('choose-game', { game: 'high-die' });
  fair.bet({ 0: 300, 1: 300 }, 'high');
  return { fair, ada, ben };
}

/** Ada raises and Ben keeps. */
function finish(fair, face) {
  fair.draws = [face - 1];
  fair.do('act', { seat: 0, action: 'raise' });
  return fair.try('act', { seat: 1, action: 'keep' }).update.events;
}

function wonRound() {
  const round = roundUnderWay();
  finish(round.fair, 6);
  round.fair.pass(4);
  return round;
}

test('a new game is played on its own terms, through a restart', () => {
  const { fair } = roundUnderWay();
  fair.restart();
  expect(fair.table).toMatchObject({
    games: ['blackjack', 'roulette', 'high-die'],
    limits: { minCents: 200, maxCents: 1000 },
    blackjack: null,
    play: { rules: { sides: 6 }, round: { face: null }, turn: { seat: 0 } },
  });
  expect(fair.try('act', { seat: 1, action: 'keep' }).message).toContain("Ada's turn");
  expect(fair.try('act', { seat: 0, action: 'hit' }).message).toContain('keep or raise');
  expect(fair.try('act', { seat: 0, action: 'fly' }).code).toBe('invalid');
  expect(fair.try('hint').code).toBe('not-now');

  const [roll] = finish(fair, 6);
  expect(showTimeMs([roll], false)).toBe(ROLL_MS);
  expect(fair.balances()).toEqual([5600, 5300]);
  expect(fair.try('add-chip', { seat: 0, cents: 300, spot: 'low' }).code).toBe('invalid');

  fair.restart();
  fair.bet({ 0: 300, 1: 300 }, 'high');
  expect(finish(fair, 2)[0].detail).toEqual({ face: 2, rolls: 2 });
  expect(fair.balances()).toEqual([5000, 5000]);
  expect(fair.table.play.recent).toEqual(['2', '6']);
  expect(JSON.stringify(fair.messages)).not.toContain('secretRolls');
});

test('its fallback is played for those who walk away', () => {
  const { fair, ada } = roundUnderWay();
  fair.draws = [0];
  fair.pass(65);
  expect(fair.table.roundIsOpen).toBe(false);
  expect(fair.asOrganiser('history', { playerId: ada }).balanceCents).toBe(4700);
});

test('it is shown in a history, and can be voided', () => {
  const { fair, ada } = wonRound();
  const [entry] = fair.do('history', { playerId: ada }).entries;
  expect(entry).toMatchObject({ afterCents: 5600, round: { id: 1, game: 'high-die' } });
  expect(fair.do('round-story', { roundId: 1, playerId: ada })).toMatchObject({
    game: 'high-die',
    seats: [{ netCents: 600 }, { netCents: 300 }],
    play: { kind: 'game', detail: { face: 6 } },
  });
  fair.asOrganiser('void-round', { roundId: 1, reason: 'The die fell off' });
  expect(fair.balances()).toEqual([5000, 5000]);
  expect(fair.table.play).toMatchObject({ round: null, recent: [] });
  expect(fair.problems()).toEqual([]);
});

test('verify settles it again from its record', () => {
  const { fair } = wonRound();
  expect(fair.problems()).toEqual([]);
  for (const { name } of fair.store.all("SELECT name FROM sqlite_schema WHERE type = 'trigger'")) {
    fair.store.run(`DROP TRIGGER ${name}`);
  }
  fair.store.run("UPDATE rounds SET record = json_set(record, '$.face', 1)");
  expect(fair.problems().join()).toContain('was due −$6 but got +$6');
});

test('the lesson counts it', () => {
  const { fair, ada } = wonRound();
  const parts = { edgeCents: -100, choicesCents: -100, luckCents: 800 };
  expect(storyOf(fair.store, ada)).toMatchObject({ rounds: 1, parts });
  const facts = factsOf(fair.store, true, () => undefined);
  expect(facts.parts).toEqual({ edgeCents: -200, choicesCents: -100, luckCents: 1200 });
  expect([...homeworkCsv(fair.store)].join('').match(/high-die/g)).toHaveLength(2);
});

test('a booth, which may be of the first release, is never shown it', () => {
  const { fair, ada } = wonRound();
  fair.messages.length = 0;
  expect(fair.view(BOOTH).table.games).toEqual(['blackjack', 'roulette']);
  expect(fair.try('choose-game', { game: 'high-die' }, BOOTH).code).toBe('forbidden');
  fair.unlock('organiser', BOOTH);
  expect(fair.try('run-table', { game: 'high-die', mode: 'screen' }, BOOTH).code).toBe('forbidden');
  expect(fair.try('fix-game', { game: 'high-die' }, BOOTH).code).toBe('forbidden');
  expect(fair.try('round-story', { roundId: 1, playerId: ada }, BOOTH).code).toBe('not-now');
  const [entry] = fair.do('history', { playerId: ada }, BOOTH).entries;
  expect(entry).toMatchObject({ afterCents: 5600, round: null, note: 'High die' });
  expect(JSON.stringify(fair.messages)).not.toContain('high-die');
});
