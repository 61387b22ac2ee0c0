// Works out drafts' odds for a whole class at once, without stalling a table or taking every thread.
import { msg } from '@lingui/core/macro';
import pLimit from 'p-limit';
import type {
  BetAnalysis,
  ChanceBounds,
  StallAnalysis,
  StallGame,
} from '../../contract/games/stall';
import { Refusal } from '../../contract/refusal';
import { MOST_GAMES } from '../../fair/stalls/stall-store';
import { analyseStall } from '../../games/stall/analysis';
import { isQuickToAnalyse, isQuickToBust } from '../../games/stall/effort';
import { bustChance } from '../../games/stall/float';
import type { Jobs } from '../../jobs/jobs';
import type { TaskInput, TaskName, TaskResult } from '../../jobs/tasks';

const MOST_WAITING = 60;
/** The desk asks for every draft at once, and the teams' edits must not push those out. */
const MOST_REMEMBERED = MOST_GAMES + 100;

export class Analyst {
  private readonly inTurn = pLimit(1);
  private readonly known = new Map<string, Promise<StallAnalysis>>();

  constructor(private readonly jobs: Jobs) {}

  /** One at a time, so that a backup never waits behind a queue of pupils. */
  async run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskResult<Name>> {
    if (this.inTurn.pendingCount >= MOST_WAITING) {
      throw new Refusal('slow-down', msg`Too much at once. Wait a moment.`);
    }
    return this.inTurn(() => this.jobs.run(name, input));
  }

  async bust(odds: BetAnalysis, floatCents: number, plays: number): Promise<ChanceBounds> {
    if (isQuickToBust(odds, plays)) return bustChance(odds, floatCents, plays);
    return this.run('stallBust', { odds, floatCents, plays });
  }

  analyse({ costCents, devices, bets }: StallGame): Promise<StallAnalysis> {
    const game = { name: '', costCents, devices, bets };
    const key = JSON.stringify(game);
    const analysis =
      this.known.get(key) ??
      (isQuickToAnalyse(game)
        ? Promise.resolve(analyseStall(game))
        : this.run('stallAnalysis', game));
    // The latest to be asked for is the last to be forgotten.
    this.known.delete(key);
    this.known.set(key, analysis);
    analysis.catch(() => this.known.delete(key));
    if (this.known.size > MOST_REMEMBERED) this.known.delete(this.known.keys().next().value!);
    return analysis;
  }
}
