// Run by stall.bench.ts, in a new process each time: the analysis starts cold, compiler and all.
import { STALL_TEMPLATES } from '../../main/contract/games/stall';
import { parseStallGame } from '../../main/contract/games/stall-schema';
import { seededRandom } from '../../main/games/random';
import { analyseStall } from '../../main/games/stall/analysis';
import { bustChance } from '../../main/games/stall/float';
import { stallTemplate } from '../../main/games/stall/templates';

const random = seededRandom(1);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const half = (labels) => labels.filter((_, index) => index === 0 || random(2));

/** Twenty labels whose 177,100 totals nearly all differ, with weights whose products do not cancel. */
const faces = times(20, (index) => ({ label: `${5 ** index + index}`, weight: 1000 - index }));
const labels = faces.map(({ label }) => label);
const big = (kind) => ({ kind, count: 6, faces });

const count = (from) => ({ test: 'count', faces: half(from), min: 2 + random(2) });
const total = () => ({ test: 'total', min: random(5 ** 12), max: 5 ** 19 + random(5 ** 19) });
const totalIn = () => ({ test: 'total', is: times(100, () => 6 * (1 + random(5 ** 6))) });
const other = (test) => ({ test, min: 2 });
const OTHERS = ['alike', 'different', 'total', 'highest', 'lowest', 'run'];

/** Twelve bets of twelve prizes of four tests, spread over three devices. */
function fullGame(devices, makeTest) {
  const bets = times(12, (bet) => ({
    name: `Bet ${bet}`,
    prizes: times(12, (prize) => ({
      name: `Prize ${prize}`,
      prizeCents: 1 + random(1000),
      when: times(4, (at) => ({ device: (prize + at) % 3, ...makeTest(bet, prize, at) })),
    })),
  }));
  return { name: 'Heavy', costCents: 400, devices, bets };
}

/** The first bet asks every device for every measure, and the rest repeat the dearest test. */
const mostly = (makeTest) => (bet, prize, at) =>
  bet === 0 && at < 3 ? other(OTHERS[prize % 6]) : makeTest();
const bigThree = [big('spinner'), big('bag'), big('spinner')];

const HEAVY = {
  counts: () =>
    fullGame(
      bigThree,
      mostly(() => count(labels)),
    ),
  totals: () => fullGame(bigThree, mostly(total)),
  lists: () => fullGame(bigThree, mostly(totalIn)),
  dice: () =>
    fullGame(
      times(3, () => ({ kind: 'dice', count: 6, sides: 20 })),
      mostly(() => count(times(20, (side) => `${side + 1}`))),
    ),
  cards: () =>
    fullGame(
      times(3, () => ({ kind: 'cards', count: 5 })),
      (_bet, _prize, at) =>
        at === 3 ? { ...count([...'shdc']), by: 'suit' } : count([...'A23456789TJQK']),
    ),
};

/** By the clock, since a thread's CPU time is counted in steps of several milliseconds. */
function timed(work) {
  const startMs = performance.now();
  const result = work();
  return { result, ms: performance.now() - startMs };
}

const name = process.argv[2];
const template = STALL_TEMPLATES.find((id) => id === name);
const game = parseStallGame(template ? stallTemplate(template) : HEAVY[name]());
const cold = timed(() => analyseStall(game));
const warmMs = times(template ? 9 : 1, () => timed(() => analyseStall(game)).ms).sort(
  (a, b) => a - b,
);
const bust = timed(() => bustChance(cold.result.bets.at(-1), 20_000, 1000));
console.log(
  JSON.stringify({ coldMs: cold.ms, warmMs: warmMs[warmMs.length >> 1], bustMs: bust.ms }),
);
