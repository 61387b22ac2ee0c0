import type { BlackjackRules } from '../contract/blackjack';
import type { oddsCommands } from '../contract/commands/odds';
import { adopt, isWarm, playerReturn } from '../games/odds/coach';
import type { Department, Premises, Services } from './service';

/** Works out rule sets on another thread, so that the coach never stalls a table. */
export function oddsDepartment(premises: Premises): Department {
  let warming: Promise<void> | null = null;

  // One at a time: an organiser flicking through options must not take every core.
  async function warm(rules: BlackjackRules): Promise<void> {
    while (warming) await warming;
    if (isWarm(rules)) return;
    const work = premises.jobs.run('analyse', rules).then(adopt);
    warming = work.catch(() => undefined).finally(() => (warming = null));
    await work;
  }

  /** A hand that was dealt while the odds were being worked out gets them now. */
  function showOdds(): void {
    if (!isClosed && premises.fair.record.settings.coach === 'odds') premises.fair.refreshScreens();
  }

  let isClosed = false;
  let hasFailed = false;
  const services: Services<typeof oddsCommands> = {
    'house-edge': {
      role: 'anyone',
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
      const rules = premises.fair.record.settings.blackjack;
      if (warming || hasFailed || isWarm(rules)) return;
      warm(rules).then(showOdds, (error: unknown) => {
        hasFailed = true;
        premises.shell.logError(error);
      });
    },
  };
}
