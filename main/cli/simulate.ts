import { randomInt } from 'node:crypto';
import { Option } from 'commander';
import type { Command } from 'commander';
import type { BlackjackRules } from '../contract/games/blackjack';
import { followsGaffney } from '../games/blackjack/odds/chart';
import { optimalStrategy } from '../games/blackjack/odds/optimal';
import { gaffneyStrategy, Simulation } from '../games/blackjack/simulate';
import type { SimulationResult } from '../games/blackjack/simulate';
import { seededRandom } from '../games/random';
import { rulesOption, wholeNumber } from './options';
import { ProgressBar } from './progress-bar';
import { percent, signed, textTable } from './text-table';

const STRATEGIES = ['gaffney', 'optimal', 'hi-lo'] as const;
const USUAL_SPREAD = 8;
const MOST_SPREAD = 100;
/** Beyond this, the sum of squared cents could stop being exact. */
const MOST_ROUNDS = 100_000_000_000;
const HIGHEST_SEED = 2 ** 32 - 1;
const ROUNDS_PER_STEP = 50_000;

interface SimulateOptions {
  rules: BlackjackRules;
  rounds: number;
  strategy?: (typeof STRATEGIES)[number];
  spread?: number;
  seed?: number;
  freshShoe?: true;
  json?: true;
}

interface Report extends SimulationResult {
  roundsPerSecond: number;
  strategy: (typeof STRATEGIES)[number];
  spread?: number;
  seed: number;
  freshShoe: boolean;
}

function run(options: SimulateOptions): Report {
  const { rules, rounds, freshShoe = false, seed = randomInt(HIGHEST_SEED) } = options;
  const hinted = followsGaffney(rules) ? 'gaffney' : 'optimal';
  const strategy = options.strategy ?? hinted;
  const plays = strategy === 'hi-lo' ? hinted : strategy;
  const spread = strategy === 'hi-lo' ? (options.spread ?? USUAL_SPREAD) : undefined;
  const simulation = new Simulation({
    rules,
    spread,
    strategy: plays === 'gaffney' ? gaffneyStrategy : optimalStrategy(rules),
    freshShoe,
    random: seededRandom(seed),
  });
  const bar = new ProgressBar();
  const startMs = performance.now();
  for (let played = 0; played < rounds;) {
    const step = Math.min(ROUNDS_PER_STEP, rounds - played);
    simulation.play(step);
    played += step;
    bar.show(played / rounds);
  }
  const roundsPerSecond = Math.round((rounds * 1000) / (performance.now() - startMs));
  bar.clear();
  return { ...simulation.result, roundsPerSecond, strategy, spread, seed, freshShoe };
}

function countsText({
  spread,
  averageBet = 1,
  returnPerUnitBet = 0,
  byTrueCount = [],
}: Report): string {
  const totals = textTable([
    ['Bets, in units', `1 to ${spread}`],
    ['Average bet', averageBet.toFixed(3)],
    ['Return per unit bet', percent(returnPerUnitBet, 3)],
  ]);
  const counts = textTable([
    ['True count', 'Bet', 'Rounds', 'Return per unit bet', 'Standard error'],
    ...byTrueCount.map(({ trueCount, bet, rounds, mean, stdError }) => [
      signed(trueCount, 0),
      String(bet),
      rounds.toLocaleString('en-US'),
      percent(mean),
      rounds > 1 ? percent(stdError) : '',
    ]),
  ]);
  return `${totals}\n\n${counts}`;
}

function asText(report: Report): string {
  const summary = textTable([
    ['Rounds', report.rounds.toLocaleString('en-US')],
    ['Strategy', report.strategy],
    ['Shuffled', report.freshShoe ? 'every round' : 'at the cut card'],
    ['Seed', String(report.seed)],
    [],
    [
      report.byTrueCount ? 'Mean return a round, of one unit' : 'Mean return',
      percent(report.mean, 3),
    ],
    ['Standard error', percent(report.stdError, 3)],
    ['Standard deviation, in bets', report.stdDev.toFixed(4)],
    ['Won', percent(report.won)],
    ['Pushed', percent(report.pushed)],
    ['Lost', percent(report.lost)],
    ['Blackjacks', percent(report.naturals)],
    [],
    ['Rounds a second', report.roundsPerSecond.toLocaleString('en-US')],
  ]);
  return report.byTrueCount ? `${summary}\n\n${countsText(report)}` : summary;
}

export function addSimulateCommand(program: Command): void {
  const strategyHelp = "how to play; by default, as the table's hint does under these rules";
  program
    .command('simulate')
    .description('play many rounds of blackjack, one seat betting one unit, or by the count')
    .addOption(rulesOption())
    .requiredOption('--rounds <n>', 'how many rounds', wholeNumber(1, MOST_ROUNDS))
    .addOption(new Option('--strategy <name>', strategyHelp).choices(STRATEGIES))
    .option(
      '--spread <n>',
      `with hi-lo, the largest bet in units (default: ${USUAL_SPREAD})`,
      wholeNumber(1, MOST_SPREAD),
    )
    .option('--seed <n>', 'the same seed repeats a run exactly', wholeNumber(0, HIGHEST_SEED))
    .option('--fresh-shoe', 'shuffle before every round')
    .option('--json', 'print JSON')
    .action((options: SimulateOptions, command: Command) => {
      if (options.spread !== undefined && options.strategy !== 'hi-lo') {
        command.error('error: --spread goes with --strategy hi-lo', { exitCode: 2 });
      }
      const report = run(options);
      process.stdout.write(`${options.json ? JSON.stringify(report) : asText(report)}\n`);
    });
}
