import type { BetAnalysis, ChanceBounds, StallAnalysis, StallGame } from '../contract/games/stall';
import type { StallReport, StallResults } from '../contract/games/stall-results';
import { must } from '../contract/refusal';
import { secureRandom } from '../fair/secure-random';
import type { Poster } from '../files/sheets/stall-poster';
import { analyseStall } from '../games/stall/analysis';
import { bustChance } from '../games/stall/float';
import { countPages, takingsPage } from '../games/stall/lesson/pages';
import { trialResults } from '../games/stall/lesson/tally';
import { runTrial } from '../games/stall/trial';
import { Store } from '../storage/store';

interface StallSource {
  file: string;
  stallId: number;
}

async function reading<Kind extends 'stallReport' | 'stallCsv'>(
  kind: Kind,
  { file, stallId }: StallSource,
): Promise<Kind extends 'stallCsv' ? string : StallReport> {
  const read = (await import('../lesson/stall-report'))[kind];
  return Store.reading(file, (store) => store.transaction(() => read(store, stallId))) as never;
}

export const STALL_TASKS = {
  stallAnalysis: (game: StallGame): StallAnalysis => analyseStall(game),

  stallBust: (input: { odds: BetAnalysis; floatCents: number; plays: number }): ChanceBounds =>
    bustChance(input.odds, input.floatCents, input.plays),

  stallTrial({
    game,
    at,
    odds,
  }: {
    game: StallGame;
    at: number;
    odds: BetAnalysis | null;
  }): StallResults {
    const bet = must(game.bets[at], 'bet');
    return trialResults(runTrial(game, bet, secureRandom), bet, game.costCents, odds);
  },

  stallReport: (source: StallSource): Promise<StallReport> => reading('stallReport', source),
  stallCsv: (source: StallSource): Promise<string> => reading('stallCsv', source),

  async stallReportPage(source: StallSource & { fairName: string }): Promise<string> {
    const report = await reading('stallReport', source);
    const { pagesHtml } = await import('../files/debrief/papers');
    const pages = [takingsPage(report.team || report.name, report), ...countPages(report)];
    return pagesHtml(source.fairName, report.name, pages);
  },

  async stallPoster(poster: Poster): Promise<string> {
    return (await import('../files/sheets/stall-poster')).posterHtml(poster);
  },
};
