import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { STALL_BEGINNINGS, STALL_TEMPLATES } from '../../main/contract/games/stall';
import { isQuickToAnalyse } from '../../main/games/stall/effort';
import { stallTemplate } from '../../main/games/stall/templates';
import { served } from '../support/desk-fair';
import { approve } from '../support/stalls';
import { ORGANISER_PIN, temporaryFolder, TestFair } from '../support/test-fair';

/** A fair that is still being prepared, with its desk locked. */
function preparing(changes = {}) {
  const fair = new TestFair();
  fair.do('set-up', { name: 'Test Fair', pin: ORGANISER_PIN, open: false });
  fair.do('change-settings', { changes });
  fair.do('lock');
  return fair;
}

const start = (fair, from = 'lucky-dip') => fair.do('new-design', { team: 'Owls', from }).code;

function edit(fair, code, change) {
  const { design, revision } = fair.do('open-design', { code });
  change(design);
  return fair.try('save-design', { code, revision, design });
}

test('a draft needs no sign-in, opens by its code however typed, and survives a restart', () => {
  const fair = preparing();
  for (const from of STALL_BEGINNINGS) start(fair, from);
  const code = start(fair);
  edit(fair, code, (design) => (design.name = '  Deep \u202e dip '));
  fair.do('hand-in-design', { code });
  fair.restart();
  expect(fair.do('open-design', { code: ` ${code.toLowerCase()}` })).toMatchObject({
    status: 'handed-in',
    design: { name: 'Deep dip', team: 'Owls' },
  });
  edit(fair, code, (design) => (design.costCents = 300));
  expect(fair.do('open-design', { code }).status).toBe('draft');
});

test('the organiser says when games may be started, and guessing codes is slowed down', async () => {
  const fair = preparing();
  const code = start(fair);
  fair.asOrganiser('open-fair');
  expect(fair.try('new-design', { team: 'Late', from: 'dice' }).code).toBe('not-now');
  expect(fair.do('designing')).toEqual({ mayStart: false, mayOpen: true });
  const guesses = [];
  for (const guess of 'ABCD') guesses.push((await fair.serve('design-odds', { code: guess })).code);
  expect(guesses).toEqual(['wrong-pin', 'wrong-pin', 'wrong-pin', 'slow-down']);
  fair.pass(3);
  expect(fair.try('open-design', { code }).ok).toBe(true);
  fair.asOrganiser('change-settings', { changes: { designing: 'off' } });
  expect(fair.try('open-design', { code }).message).toMatch(/closed the designer/);
});

test("a team-mate's work is not overwritten, and a rude or broken game changes nothing", () => {
  const fair = preparing();
  const code = start(fair);
  const { design, revision } = fair.do('open-design', { code });
  edit(fair, code, (mine) => (mine.name = 'First'));
  const before = fair.dump();
  expect(fair.try('save-design', { code, revision, design }).code).toBe('stale');
  for (const spoil of [
    (game) => (game.description = 'what the fuck'),
    (game) => (game.bets[0].prizes[1].name = 'sh\u200bit'),
    (game) => (game.devices[0].faces[1].label = 'bitch'),
  ])
    expect(edit(fair, code, spoil).message).toBe('Please choose other words.');
  expect(fair.try('new-design', { team: 'Fuckers', from: 'dice' }).ok).toBe(false);
  expect(edit(fair, code, (game) => (game.devices[0].count = 7)).message).toMatch(
    'devices.0.count',
  );
  expect(fair.dump()).toBe(before);
});

test('hidden answers reach no screen until the team has entered its own, which are marked once', async () => {
  const fair = preparing({ hideAnswers: true });
  const code = start(fair);
  const odds = async () => (await served(fair, 'design-odds', { code })).bets[0];
  const bust = () => fair.serve('design-bust', { code, bet: 0, floatCents: 2000, plays: 10 });
  expect(await odds()).toEqual({ neverWon: [null, null, null], analysis: null, marks: null });
  expect((await bust()).code).toBe('forbidden');
  expect((await fair.serve('stall-data', { code })).code).toBe('forbidden');
  const trial = await served(fair, 'try-design', { code, bet: 0 });
  expect(trial.bets[0].prizes.map(({ chance }) => chance)).toEqual([null, null, null, null]);
  expect(trial.path.filter(({ expected }) => expected)).toEqual([]);
  const wins = trial.bets[0].prizes.map(({ wins }) => wins);
  expect(trial.path.at(-1)).toMatchObject({
    plays: 1000,
    takingsCents: 200_000 - 1500 * wins[0] - 500 * wins[1] - 300 * wins[2],
  });

  // The chances are 13, 66 and 80 in 455, and the expected value is −145/455.
  const answers = {
    code,
    revision: 1,
    bet: 0,
    chances: ['13/455', '14.5%', '0.2'],
    expected: '−0.32',
  };
  expect(fair.try('enter-answers', { ...answers, expected: '1/0' }).code).toBe('invalid');
  fair.do('enter-answers', answers);
  const { marks, analysis } = await odds();
  expect([...marks.chances, marks.expected].map(({ isRight }) => isRight)).toEqual([
    true,
    true,
    false,
    true,
  ]);
  expect(analysis.prizes[0].chance).toBe('1/35');
  expect((await bust()).result.atLeast).toBeGreaterThan(0);
  expect(fair.try('enter-answers', answers).code).toBe('not-now');

  edit(fair, code, (game) => (game.bets[0].prizes[0].name = 'Jackpot'));
  expect((await odds()).analysis).not.toBeNull();
  edit(fair, code, (game) => (game.devices[0].faces[0].weight = 1));
  expect(await odds()).toMatchObject({ analysis: null, neverWon: ['impossible', null, null] });
  fair.unlock('organiser');
  expect((await odds()).analysis).not.toBeNull();
});

test('a heavy game is analysed on another thread, and only once', async () => {
  const fair = preparing();
  const run = vi.spyOn(fair.app.jobs, 'run');
  expect(STALL_TEMPLATES.map(stallTemplate).every(isQuickToAnalyse)).toBe(true);
  const code = start(fair, 'dice');
  edit(fair, code, (game) => Object.assign(game.devices[0], { count: 5, sides: 20 }));
  for (let look = 0; look < 2; look++) {
    const { bets } = await served(fair, 'design-odds', { code });
    expect(bets[0].analysis.prizes[0].chance).toBe(`${20 ** 5 - 19 ** 5}/${20 ** 5}`);
  }
  expect(run.mock.calls.map(([name]) => name)).toEqual(['stallAnalysis']);
});

test('a game goes out to a file and comes back the same, and a bad file is refused by its field', async () => {
  const fair = preparing();
  const folder = temporaryFolder();
  const code = start(fair, 'skill');
  edit(fair, code, (game) => (game.name = '../../Hoop: la?'));
  fair.unlock('organiser');
  const { stallId, design } = fair.do('open-design', { code });
  const saved = await served(fair, 'save-stall-paper', { stallId, paper: 'game', folder });
  expect(path.dirname(saved.path)).toBe(folder);
  expect(readFileSync(saved.path, 'utf8')).not.toContain(code);
  const copy = await served(fair, 'load-design', { file: saved.path });
  expect(fair.do('open-design', { code: copy.code }).design).toEqual(design);

  const file = path.join(folder, 'bad.json');
  const game = stallTemplate('five-cards');
  for (const [text, message] of [
    ['{', /not JSON/],
    [' '.repeat(2_000_001), /too big/],
    [JSON.stringify({ ...game, costCents: 'two' }), /^costCents/],
    [JSON.stringify({ ...game, team: 'Shit' }), /^team has a word/],
  ]) {
    writeFileSync(file, text);
    expect((await fair.serve('load-design', { file })).message).toMatch(message);
  }
  expect((await fair.serve('load-design', { file: folder })).message).toMatch(/folder/);
});

test('while answers are hidden, an open game is played without odds until its team has answered', () => {
  const fair = preparing({ hideAnswers: true });
  const code = start(fair);
  const { stallId, design } = fair.do('open-design', { code });
  approve(fair, design, 5000, stallId);
  fair.asOrganiser('open-fair');
  fair.do('choose-game', { game: `stall:${stallId}` });
  const shown = () => JSON.stringify(fair.try('view').update.view);
  const hide = (hideAnswers) => fair.asOrganiser('change-settings', { changes: { hideAnswers } });
  expect(shown()).toContain('Both gold');
  expect(shown()).not.toMatch(/1\/35|houseEdge/);
  hide(false);
  expect(shown()).toContain('1/35');
  hide(true);
  const { revision } = fair.do('open-design', { code });
  fair.do('enter-answers', { code, revision, bet: 0, chances: ['0', '0', '0'], expected: '0' });
  expect(shown()).toContain('1/35');
});
