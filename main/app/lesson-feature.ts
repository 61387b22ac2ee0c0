import { msg } from '@lingui/core/macro';
import type { lessonCommands } from '../contract/commands/lesson';
import type { LiveFigures } from '../contract/lesson/lesson';
import type { Paper } from '../contract/lesson/pages';
import { Refusal } from '../contract/refusal';
import type { Caller } from '../fair/caller';
import type { Fair } from '../fair/fair';
import { playerById } from '../fair/players/players';
import { withClass } from '../files/file-name';
import type { LessonSource } from '../jobs/lesson-tasks';
import type { ReportProgress } from '../jobs/progress';
import { homeworkGuide } from '../lesson/homework';
import { HoldBack, horizonOf } from '../lesson/horizon';
import { isUpToDate, startLive } from '../lesson/live';
import type { LiveTally } from '../lesson/live';
import { pointsOf } from '../lesson/trail';
import { saveExport } from './exports/save-export';
import { sourceOf } from './lesson-source';
import type { AppContext, Feature, Services } from './service';

const FILE_STEMS: Record<Paper, string> = {
  handout: 'debrief',
  slides: 'slides',
  key: 'answer key',
  slips: 'slips',
};

/** The live figures of one fair. */
interface Watch {
  fair: Fair;
  holdBack: HoldBack;
  tally: LiveTally;
  counting: Promise<void> | null;
}

function startWatch(fair: Fair, holdBack: HoldBack): Watch {
  return { fair, holdBack, tally: startLive(), counting: null };
}

/** Every figure is worked out on another thread, so that none can stall a table. */
export function lessonFeature(app: AppContext): Feature<Services<typeof lessonCommands>> {
  const { jobs, clock } = app;
  // At launch no table is showing anything, so nothing needs holding back.
  const { store: firstStore } = app.fair;
  let watch = startWatch(app.fair, new HoldBack(firstStore, horizonOf(firstStore)));
  let isBusy = false;

  function currentWatch(): Watch {
    const { fair } = app;
    if (watch.fair !== fair) watch = startWatch(fair, new HoldBack(fair.store));
    return watch;
  }

  async function liveFigures(): Promise<LiveFigures> {
    const mine = currentWatch();
    const horizon = mine.holdBack.look(clock.steadyMs());
    if (!mine.counting && !isUpToDate(mine.fair.store, mine.tally, horizon)) {
      mine.counting = jobs
        .run('live', { ...sourceOf(mine.fair), tally: mine.tally, horizon })
        .then((tally) => void (mine.tally = tally))
        .finally(() => (mine.counting = null));
    }
    await mine.counting;
    if (mine !== currentWatch()) return liveFigures();
    return { take: pointsOf(mine.tally.take), ...mine.tally.counts };
  }

  /** Reading a whole fair is heavy, so only one such task runs at a time. */
  async function alone<Result>(
    { sessionId }: Caller,
    make: (source: LessonSource, report: ReportProgress) => Promise<Result>,
  ): Promise<Result> {
    if (isBusy)
      throw new Refusal('not-now', msg`Another file is being made. Wait for it to finish.`);
    isBusy = true;
    try {
      return await make(sourceOf(app.fair), (share) =>
        app.push({ topic: 'lesson-progress', share }, sessionId),
      );
    } finally {
      isBusy = false;
    }
  }

  /** `make` gives each file's contents by the end of its name. */
  function save(
    caller: Caller,
    folder: string | undefined,
    make: (
      source: LessonSource,
      report: ReportProgress,
    ) => Promise<[string, string | Uint8Array][]>,
  ): Promise<{ paths: string[] }> {
    const { fair } = app;
    return alone(caller, async (source, report) => {
      const files = await make(source, report);
      if (app.fair !== fair) {
        throw new Refusal('not-now', msg`Another fair was opened meanwhile, so nothing was saved.`);
      }
      const paths = [];
      for (const [ending, data] of files) {
        paths.push((await saveExport(app, folder, ending, data)).path);
      }
      return { paths };
    });
  }

  const services: Services<typeof lessonCommands> = {
    'luck-story': {
      run({ playerId }) {
        const { fair } = app;
        return jobs.run('story', {
          ...sourceOf(fair),
          playerId: playerById(fair.store, playerId).id,
        });
      },
    },
    'live-figures': { run: liveFigures },
    'save-debrief': {
      run: ({ paper = 'handout', format, names, folder, className }, caller) =>
        save(caller, folder, async (source, report) => {
          const [html = ''] = await jobs.run(
            'papers',
            { ...source, names, className, papers: [paper] },
            report,
          );
          const data = format === 'pdf' ? await app.shell.printPdf(html) : html;
          return [
            [
              `${withClass(FILE_STEMS[paper], className)}${names ? '' : ' without names'}.${format}`,
              data,
            ],
          ];
        }),
    },
    'lesson-slides': {
      run: (input, caller) =>
        alone(caller, (source, report) => jobs.run('slideDeck', { ...source, ...input }, report)),
    },
    'save-homework': {
      run: ({ folder, className }, caller) =>
        save(caller, folder, async (source, report) => [
          [
            `${withClass('homework', className)}.csv`,
            await jobs.run('homework', { ...source, className }, report),
          ],
          ['homework guide.txt', homeworkGuide()],
        ]),
    },
  };
  return { services, tick: () => void currentWatch().holdBack.look(clock.steadyMs()) };
}
