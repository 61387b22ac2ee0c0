// The designer's figures and a stall's results. While the teacher hides the answers, they are held
// back here, so that no screen is ever sent them.
import { msg } from '@lingui/core/macro';
import type {
  BetOdds,
  DesignOdds,
  designWorkCommands,
  Draft,
} from '../../contract/commands/designs';
import type { JoinLink } from '../../contract/commands/phones';
import { Refusal } from '../../contract/refusal';
import { ask } from '../../fair/ask';
import type { Caller } from '../../fair/caller';
import { answerBook, answersFor } from '../../fair/stalls/designs';
import { marksOf } from '../../games/stall/marking';
import type { AppContext, Feature, Services } from '../service';
import type { Analyst } from './analyst';
import { StallBoard } from './stall-board';
import { loadDesign, saveStallPaper } from './stall-papers';

export function designFeature(
  app: AppContext,
  analyst: Analyst,
  joinLink: () => JoinLink | null,
): Feature<Services<typeof designWorkCommands>> {
  let board = new StallBoard(app.fair.store);
  const currentBoard = (): StallBoard =>
    board.store === app.fair.store ? board : (board = new StallBoard(app.fair.store));

  /** Through the fair, which slows down whoever guesses at codes. */
  function draftFor(caller: Caller, code: string): Draft {
    return ask(app.fair, caller, 'open-design', { code });
  }

  async function oddsOf(caller: Caller, { stallId, design, revision }: Draft): Promise<DesignOdds> {
    const { fair } = app;
    const book = answerBook(fair.store, stallId);
    const hides = fair.record.settings.hideAnswers && fair.staffAt(caller) !== 'organiser';
    const { bets = [] } = design.skill ? {} : await analyst.analyse(design);
    const told = bets.map((analysis, at): BetOdds => {
      const answers = answersFor(book, design, at);
      return {
        neverWon: analysis.prizes.map(({ neverWon }) => neverWon),
        analysis: hides && !answers ? null : analysis,
        marks: answers ? marksOf(answers, analysis) : null,
      };
    });
    return { revision, bets: told, tries: book.tries };
  }

  async function betOf(caller: Caller, draft: Draft, at: number): Promise<BetOdds> {
    const bet = (await oddsOf(caller, draft)).bets[at];
    if (!bet) throw new Refusal('invalid', msg`This game has no such bet.`);
    return bet;
  }

  const hidden = (): Refusal =>
    new Refusal('forbidden', msg`The answers are hidden until your team has entered its own.`);

  /** A stall's results stand beside its odds, so they would give the answers away. */
  async function sourceFor(
    caller: Caller,
    code: string,
  ): Promise<{ file: string; stallId: number }> {
    const draft = draftFor(caller, code);
    const { file } = app.fair.store;
    if ((await oddsOf(caller, draft)).bets.some(({ analysis }) => !analysis)) throw hidden();
    return { file, stallId: draft.stallId };
  }

  const services: Services<typeof designWorkCommands> = {
    'design-odds': { run: ({ code }, caller) => oddsOf(caller, draftFor(caller, code)) },
    'design-bust': {
      async run({ code, bet, floatCents, plays }, caller) {
        const { analysis: odds } = await betOf(caller, draftFor(caller, code), bet);
        if (!odds) throw hidden();
        return analyst.bust(odds, floatCents, plays);
      },
    },
    'try-design': {
      async run({ code, bet }, caller) {
        const draft = draftFor(caller, code);
        const { analysis: odds } = await betOf(caller, draft, bet);
        return analyst.run('stallTrial', { game: draft.design, at: bet, odds });
      },
    },
    'stall-report': {
      run: async ({ code }, caller) => analyst.run('stallReport', await sourceFor(caller, code)),
    },
    'stall-data': {
      run: async ({ code }, caller) => ({
        csv: await analyst.run('stallCsv', await sourceFor(caller, code)),
      }),
    },
    'stall-board': { run: () => currentBoard().standings(app.fair.record.state === 'open') },
    'load-design': { run: ({ file }) => loadDesign(app, file) },
    'save-stall-paper': {
      run: (input) => saveStallPaper(app, analyst, joinLink()?.link ?? null, input),
    },
  };
  return { services, tick: () => currentBoard().look(app.clock.steadyMs()) };
}
