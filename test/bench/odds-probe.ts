// Run by odds.bench.ts, in a new process each time: the solver starts cold, compiler and all.
import { tidyName } from '../../main/fair/players/names';

// The kiosk has the message library and the locale data loaded before it needs any odds.
tidyName('Ada');

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const startCpuSeconds = cpuSeconds();
const startMs = performance.now();
// Imported late, so that the tables it builds on loading are counted.
const { analyse, hintFor, oddsFor, playerReturn } =
  await import('../../main/games/blackjack/odds/coach');
const { BLACKJACK_PRESETS } = await import('../../main/contract/games/blackjack');
const rules = BLACKJACK_PRESETS[process.argv[2]];
const analysis = analyse(rules);
playerReturn(rules);
const analysisCpuSeconds = cpuSeconds() - startCpuSeconds;
const analysisSeconds = (performance.now() - startMs) / 1000;

const cloneStartMs = performance.now();
structuredClone(analysis);
const cloneMs = performance.now() - cloneStartMs;

const { dealUntilChoice } = await import('../../main/games/blackjack/dealing');
const { Round } = await import('../../main/games/blackjack/round');
const { Shoe } = await import('../../main/games/blackjack/shoe');
const { seededRandom } = await import('../../main/games/random');
const shoe = Shoe.fresh(rules.decks, seededRandom(1));
const hintTimesMs = [];
while (hintTimesMs.length < 1000) {
  shoe.startRound(1);
  const round = new Round(rules, [{ seat: 0, betCents: 100 }]);
  for (dealUntilChoice(round, shoe); round.need !== 'nothing'; dealUntilChoice(round, shoe)) {
    const offered = round.allowedActions();
    const hintStartMs = performance.now();
    const { action } = hintFor(round, offered);
    oddsFor(round, offered);
    hintTimesMs.push(performance.now() - hintStartMs);
    round.choose(action);
  }
}
hintTimesMs.sort((a, b) => a - b);

console.log(
  JSON.stringify({
    analysisCpuSeconds,
    analysisSeconds,
    cloneMs,
    medianHintMs: hintTimesMs[hintTimesMs.length >> 1],
    slowestHintMs: hintTimesMs.at(-1),
  }),
);
