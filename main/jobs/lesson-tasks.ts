import type { WinnersReview } from '../contract/commands/contest';
import type { Story } from '../contract/lesson/lesson';
import type { Course, Paper, SlideDeck, Slip } from '../contract/lesson/pages';
import { loadFair } from '../fair/fair-record';
import { reviewWinners } from '../fair/review/review';
import { withNames } from '../fair/standings/decisions-prize';
import type { DecisionRecord } from '../fair/standings/decisions-prize';
import { gameById } from '../games/list';
import { bestDeciders } from '../lesson/best-decisions';
import type { Horizon } from '../lesson/horizon';
import { advanceLive } from '../lesson/live';
import type { LiveTally } from '../lesson/live';
import { storyOf } from '../lesson/story';
import { Store } from '../storage/store';
import type { ReportProgress } from './progress';

export interface LessonSource {
  file: string;
  /** The odds that the asking thread has already solved, by game, which spares solving them again. */
  solved?: [gameId: string, analysis: unknown][];
}

/** Without a class, it is of the whole fair. */
type ClassSource = LessonSource & { className?: string };

function reading<Result>(
  { file, solved = [] }: LessonSource,
  read: (store: Store) => Result,
): Result {
  for (const [id, analysis] of solved) gameById(id).slowOdds?.adopt(analysis);
  return Store.reading(file, read);
}

/** A message for every round would flood the thread that listens. */
function eachPercent(report: ReportProgress): ReportProgress {
  let told = 0;
  return (share) => {
    const percent = Math.floor(share * 100);
    if (percent > told) report((told = percent) / 100);
  };
}

/** Shared memory reaches the asking thread without being copied there. */
function sharedBytes(texts: Iterable<string>): Uint8Array {
  const chunks = Array.from(texts, (text) => Buffer.from(text));
  const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  const bytes = new Uint8Array(new SharedArrayBuffer(size));
  chunks.reduce((offset, chunk) => offset + chunk.copy(bytes, offset), 0);
  return bytes;
}

type CourseSource = ClassSource & { names: boolean };

async function lessonsOf(
  input: CourseSource,
  report: ReportProgress,
): Promise<{ course: Course; slips: () => Slip[] }> {
  const { debriefOf } = await import('../lesson/debrief');
  const { courseOf } = await import('../lesson/pages/course');
  const { slipsOf } = await import('../lesson/pages/players');
  const facts = reading(input, (store) =>
    debriefOf(store, input.names, eachPercent(report), input.className),
  );
  return { course: courseOf(facts, facts.rerun), slips: () => slipsOf(facts) };
}

export const LESSON_TASKS = {
  story: (input: LessonSource & { playerId: number }): Story =>
    reading(input, (store) => store.transaction(() => storyOf(store, input.playerId))),

  bestDeciders: (input: LessonSource): DecisionRecord[] =>
    reading(input, (store) => store.transaction(() => bestDeciders(store))),

  review: (input: LessonSource): WinnersReview =>
    reading(input, (store) =>
      store.transaction(() => {
        const fair = loadFair(store);
        const deciders = fair.settings.decisionsPrize
          ? withNames(store, bestDeciders(store), 'staff_name')
          : null;
        return { winners: reviewWinners(store, fair), deciders };
      }),
    ),

  live: (input: LessonSource & { tally: LiveTally; horizon: Horizon }): LiveTally =>
    reading(input, (store) =>
      store.transaction(() => advanceLive(store, input.tally, input.horizon)),
    ),

  /** Gives each paper's HTML. They come from one reading, so they agree even while play goes on. */
  async papers(
    input: CourseSource & { papers: Paper[] },
    report: ReportProgress,
  ): Promise<string[]> {
    const { course, slips } = await lessonsOf(input, report);
    const { answerKeyHtml, handoutHtml, slipsHtml } = await import('../files/debrief/papers');
    const { slidesHtml } = await import('../files/debrief/slides');
    const layouts: Record<Paper, () => string> = {
      handout: () => handoutHtml(course),
      slides: () => slidesHtml(course),
      key: () => answerKeyHtml(course),
      slips: () => slipsHtml(course.fair, slips()),
    };
    return input.papers.map((paper) => layouts[paper]());
  },

  async slideDeck(input: CourseSource, report: ReportProgress): Promise<SlideDeck> {
    const { slideDeck } = await import('../files/debrief/slides');
    return slideDeck((await lessonsOf(input, report)).course);
  },

  async homework(input: ClassSource, report: ReportProgress): Promise<Uint8Array> {
    const { homeworkCsv } = await import('../lesson/homework');
    return reading(input, (store) =>
      store.transaction(() =>
        sharedBytes(homeworkCsv(store, eachPercent(report), input.className)),
      ),
    );
  },
};
