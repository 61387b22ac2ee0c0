import type { oddsCommands } from '../contract/commands/odds';
import type { BlackjackRules } from '../contract/games/blackjack';
import { adopt, isWarm, playerReturn } from '../games/blackjack/odds/coach';
import type { Feature, AppContext, Services } from './service';

/** Works out rule sets on another thread, so that the coach never stalls a table. */
export function oddsFeature(app: AppContext): Feature<Services<typeof oddsCommands>> {
  let warming: Promise<void> | null = null;

  // One at a time: an organiser flicking through options must not take every core.
  async function warm(rules: BlackjackRules): Promise<void> {
    while (warming) await warming;
    if (isWarm(rules)) return;
    const work = app.jobs.run('analyse', rules).then(adopt);
    warming = work.catch(() => undefined).finally(() => (warming = null));
    await work;
  }

  /** A hand that was dealt while the odds were being worked out gets them now. */
  function showOdds(): void {
    if (!isClosed && app.fair.record.settings.coach === 'odds') app.fair.refreshScreens();
  }

  let isClosed = false;
  let hasFailed = false;
  const services: Services<typeof oddsCommands> = {
    'house-edge': {
      async run({ rules }) {
        await warm(rules);
        return -playerReturn(rules);
      },
    },
  };
  return {
    services,
    close: () => void (isClosed = true),
    tick() {
      const rules = app.fair.record.settings.blackjack;
      if (warming || hasFailed || isWarm(rules)) return;
      warm(rules).then(showOdds, (error: unknown) => {
        hasFailed = true;
        app.shell.logError(error);
      });
    },
  };
}
