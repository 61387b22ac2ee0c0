import { isDeepStrictEqual } from 'node:util';
import { msg } from '@lingui/core/macro';
import type { oddsCommands } from '../contract/commands/odds';
import { must, Refusal } from '../contract/refusal';
import type { Game } from '../games/game';
import { GAME_LIST, gameById } from '../games/list';
import type { Feature, AppContext, Services } from './service';

/** Works out rule sets on another thread, so that the coach never stalls a table. */
export function oddsFeature(app: AppContext): Feature<Services<typeof oddsCommands>> {
  let warming: Promise<void> | null = null;

  // One at a time: an organiser flicking through options must not take every core.
  async function warm({ id, slowOdds }: Game, rules: unknown): Promise<void> {
    while (warming) await warming;
    if (!slowOdds || slowOdds.isWarm(rules)) return;
    const work = app.jobs.run('analyse', { game: id, rules }).then((done) => slowOdds.adopt(done));
    warming = work.catch(() => undefined).finally(() => (warming = null));
    await work;
  }

  /** A hand that was dealt while the odds were being worked out gets them now. */
  function showOdds(): void {
    if (!isClosed && app.fair.record.settings.coach === 'odds') app.fair.refreshScreens();
  }

  const askingTables = new Set<string>();
  let isClosed = false;
  let hasFailed = false;
  const services: Services<typeof oddsCommands> = {
    departure: {
      async run(_, { tableId }) {
        const { game, training } = app.fair.tableView(tableId);
        if (!training?.question) return null;
        // One at a time for each table, so that no screen can queue up work for the threads.
        if (askingTables.has(tableId))
          throw new Refusal('slow-down', msg`The trainer is still thinking.`);
        askingTables.add(tableId);
        return app.jobs
          .run('departure', { game, question: training.question })
          .finally(() => askingTables.delete(tableId));
      },
    },
    'house-edge': {
      async run({ game: id, rules }, caller) {
        const game = gameById(id);
        // A phone must not set the solver to work on rules of its own.
        const isFairs = isDeepStrictEqual(rules, game.terms(app.fair.record.settings).rules);
        if (caller.kind === 'phone' && !isFairs && !game.slowOdds?.isWarm(rules)) {
          throw new Refusal('forbidden', msg`A phone can ask only about this fair's rules.`);
        }
        await warm(game, rules);
        return must(game.slowOdds, 'odds').houseEdge(rules);
      },
    },
  };
  return {
    services,
    close: () => void (isClosed = true),
    tick() {
      for (const game of GAME_LIST) {
        const { rules } = game.terms(app.fair.record.settings);
        if (warming || hasFailed || (game.slowOdds?.isWarm(rules) ?? true)) continue;
        warm(game, rules).then(showOdds, (error: unknown) => {
          hasFailed = true;
          app.shell.logError(error);
        });
      }
    },
  };
}
