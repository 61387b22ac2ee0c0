import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { handoutHtml } from '../../main/files/debrief/papers';
import { posterHtml } from '../../main/files/sheets/stall-poster';
import { approvedVersion, stallById } from '../../main/fair/stalls/stall-store';
import { debriefOf } from '../../main/lesson/debrief';
import { homeworkCsv } from '../../main/lesson/homework';
import { advanceLive, startLive } from '../../main/lesson/live';
import { courseOf } from '../../main/lesson/pages/course';
import { stallCsv, stallReport } from '../../main/lesson/stall-report';
import { storyOf } from '../../main/lesson/story';
import { served, wait } from '../support/desk-fair';
import { HIGH_SIX } from '../support/stall-games';
import { approve } from '../support/stalls';
import { TestFair } from '../support/test-fair';

const NAME = '=<i>Six</i>';

/** Ada pays $2 on High four times: a six, a five, a two and a three. Each is worth −8⅓ cents. */
function played() {
  const fair = TestFair.open({ idleSeconds: 600 });
  const stallId = approve(fair, { ...HIGH_SIX, name: NAME }, 5000);
  fair.do('choose-game', { game: `stall:${stallId}` });
  const playerId = fair.signUp('Ada', 0);
  fair.app.tick();
  for (const face of [6, 5, 2, 3]) {
    fair.draws = [face - 1];
    fair.bet({ 0: 200 }, '0');
  }
  return { fair, stallId, playerId };
}

test("a stall's page and its CSV set the plays beside the odds", () => {
  const { fair, stallId } = played();
  const { bets, path, balanceCents } = stallReport(fair.store, stallId);
  expect(balanceCents).toBe(4650);
  expect(bets).toEqual([
    {
      ...{ name: 'High', version: 1, plays: 4, rounds: 4 },
      prizes: [
        { name: 'Six', wins: 1, chance: '1/6' },
        { name: 'Five', wins: 1, chance: '1/6' },
        { name: null, wins: 2, chance: '2/3' },
      ],
    },
  ]);
  expect(path.map(({ takingsCents }) => takingsCents)).toEqual([-800, -750, -550, -350]);
  const variance = (1000 ** 2 + 150 ** 2) / 6 - (1150 / 6) ** 2;
  expect(path[3].expected.cents).toBeCloseTo(100 / 3);
  expect(path[3].expected.rangeCents).toBeCloseTo(2 * Math.sqrt(4 * variance));
  const rows = parse(stallCsv(fair.store, stallId), { columns: true, bom: true });
  expect(rows).toHaveLength(4);
  expect(rows[1]).toMatchObject({
    ...{ result: '[5]', prize: 'Five', paid_out_dollars: '1.5', takings_dollars: '0.5' },
    ...{ expected_dollars: '0.083333', total_takings_dollars: '-7.5', running_average: '-1.875' },
  });
});

test("the lesson counts a stall's plays, but the house's take does not", () => {
  const { fair, playerId } = played();
  const { store } = fair;
  expect(storyOf(store, playerId)).toMatchObject({
    rounds: 4,
    parts: { edgeCents: -33, choicesCents: 0, luckCents: 383 },
  });
  const rows = parse([...homeworkCsv(store)].join(''), { columns: true });
  expect(rows[0]).toMatchObject({
    game: 'stall',
    stall: `'${NAME}`,
    stall_prize: 'Six',
    net_dollars: '8',
  });
  expect(advanceLive(store, startLive(), { lastId: 99, openIds: [] }).take.count).toBe(0);
  const facts = debriefOf(store, true, () => {});
  const html = handoutHtml(courseOf(facts, facts.rerun));
  expect(html).toContain('The stalls: theory and results');
  expect(html).toContain('In 4 plays, players paid $8 and the stall made −$3.50.');
  expect(html).not.toContain('<i>');
});

test("the stalls' board ranks by profit, and gives away no play that is still being shown", async () => {
  const { fair } = played();
  approve(fair, { ...HIGH_SIX, name: 'Idle' }, 9000);
  const board = async () =>
    (await served(fair, 'stall-board')).map(({ rank, name, profitCents }) => [
      rank,
      name,
      profitCents,
    ]);
  expect(await board()).toEqual([
    [1, NAME, 0],
    [1, 'Idle', 0],
  ]);
  await wait(fair, 12);
  expect(await board()).toEqual([
    [1, 'Idle', 0],
    [2, NAME, -350],
  ]);
});

test("a poster has the rules and the exact odds, and a team's text stays text", async () => {
  const { fair, stallId } = played();
  const version = approvedVersion(fair.store, stallById(fair.store, stallId));
  const html = await posterHtml({ ...version, fairName: 'Fair', isApproved: true, link: null });
  for (const words of [
    'Roll 1 die with 6 sides.',
    'The total is 6.',
    '1/6',
    '16.67%',
    'House edge 4.17%',
  ])
    expect(html).toContain(words);
  expect(html).not.toContain('<i>');
});

test('two players on one bet are two plays of one round, and swing the takings as one', () => {
  const fair = TestFair.open();
  const stallId = approve(fair);
  fair.do('choose-game', { game: `stall:${stallId}` });
  fair.signUp('Ada', 0);
  fair.signUp('Bo', 1);
  fair.bet({ 0: 200, 1: 200 }, '1');
  const { bets, path } = stallReport(fair.store, stallId);
  expect(bets).toMatchObject([{ name: 'Low', plays: 2, rounds: 1 }]);
  expect(path[0].expected.rangeCents).toBeCloseTo(2 * 800 * Math.sqrt(5 / 36));
});
