import type { Story } from '../contract/lesson/lesson';
import { adopt } from '../games/blackjack/odds/coach';
import type { Analysis } from '../games/blackjack/odds/coach';
import type { Horizon } from '../lesson/horizon';
import { advanceLive } from '../lesson/live';
import type { LiveTally } from '../lesson/live';
import { storyOf } from '../lesson/story';
import { Store } from '../storage/store';
import type { ReportProgress } from './progress';

export interface LessonSource {
  file: string;
  /** What the asking thread has already solved, which spares solving it again. */
  analysis?: Analysis;
}

/** Without a class, it is of the whole fair. */
type ClassSource = LessonSource & { className?: string };

function reading<Result>({ file, analysis }: LessonSource, read: (store: Store) => Result): Result {
  if (analysis) adopt(analysis);
  const store = Store.openToRead(file);
  try {
    return read(store);
  } finally {
    store.close();
  }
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

export const LESSON_TASKS = {
  story: (input: LessonSource & { playerId: number }): Story =>
    reading(input, (store) => store.transaction(() => storyOf(store, input.playerId))),

  live: (input: LessonSource & { tally: LiveTally; horizon: Horizon }): LiveTally =>
    reading(input, (store) =>
      store.transaction(() => advanceLive(store, input.tally, input.horizon)),
    ),

  /** Gives the page's HTML. */
  async debrief(input: ClassSource & { names: boolean }, report: ReportProgress): Promise<string> {
    const { debriefOf } = await import('../lesson/debrief');
    const figures = reading(input, (store) =>
      debriefOf(store, input.names, eachPercent(report), input.className),
    );
    const { debriefHtml } = await import('../files/debrief/debrief-html');
    return debriefHtml(figures);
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
