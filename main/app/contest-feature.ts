// The parts of judging a fair that read all its rounds, and so are done on another thread.
import type { reviewCommands } from '../contract/commands/contest';
import { latestSeq } from '../fair/journal';
import { awardIsDue } from '../fair/standings/decisions-prize';
import { asSystem } from './desk-work';
import { sourceOf } from './lesson-source';
import type { AppContext, Feature, Services } from './service';

const RETRY_MS = 10_000;

export function contestFeature(app: AppContext): Feature<Services<typeof reviewCommands>> {
  let awarding: Promise<void> | undefined;
  let notBeforeMs = 0;
  let isClosed = false;

  async function award(): Promise<void> {
    const { fair } = app;
    const finalised = latestSeq(fair.store, 'state');
    const winners = await app.jobs.run('bestDeciders', sourceOf(fair));
    if (isClosed || app.fair !== fair || latestSeq(fair.store, 'state') !== finalised) return;
    asSystem(app, 'award-decisions', { winners });
  }

  /** It goes by the fair's file, so a power cut just after finalising loses nothing. */
  function awardIfDue(): Promise<void> | undefined {
    if (awarding || !awardIsDue(app.fair.store, app.fair.record)) return awarding;
    return (awarding = award()
      .catch((error: unknown) => {
        notBeforeMs = app.clock.steadyMs() + RETRY_MS;
        if (!isClosed) app.shell.logError(error);
      })
      .finally(() => (awarding = undefined)));
  }

  return {
    services: { 'review-winners': { run: () => app.jobs.run('review', sourceOf(app.fair)) } },
    before: (type) => (type === 'reveal' || type === 'export' ? awardIfDue() : undefined),
    tick() {
      if (app.clock.steadyMs() >= notBeforeMs) void awardIfDue();
    },
    close: () => void (isClosed = true),
  };
}
