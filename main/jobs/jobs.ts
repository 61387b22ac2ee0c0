// Long work, such as a backup or a debrief, runs on worker threads with read-only connections of
// their own, so that no table waits for it.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { currentLocale } from '../contract/language';
import { Refusal } from '../contract/refusal';
import type { ReportProgress } from './progress';
import type { Inspection } from './recovery-tasks';
import type { TaskInput, TaskName, TaskResult } from './tasks';
import type { WorkerMessage } from './worker-message';

/** One core is left for the tables, but a long report must not keep a backup waiting. */
const MOST_THREADS = Math.max(3, availableParallelism() - 1);

/** Runs each task on a thread of its own, which gives its memory back when it ends. */
export class Jobs {
  private readonly inTurn = pLimit(MOST_THREADS);

  constructor(private readonly workerFile: string | URL) {}

  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    report?: ReportProgress,
  ): Promise<TaskResult<Name>> {
    return this.start(name, input, report);
  }

  /** Null unless the file holds a fair that passes every check. */
  inspect(file: string): Promise<Inspection | null> {
    return this.start('inspectFair', file);
  }

  private start<Result>(name: string, input: unknown, report?: ReportProgress): Promise<Result> {
    const locale = currentLocale();
    return this.inTurn(
      () =>
        new Promise<Result>((resolve, reject) => {
          new Worker(this.workerFile, { workerData: { name, input, locale } })
            .on('message', (message: WorkerMessage) => {
              if ('progress' in message) report?.(message.progress);
              else if ('result' in message) resolve(message.result as Result);
              else reject(new Refusal(message.refusal.code, ...message.refusal.sentences));
            })
            .on('error', reject)
            .on('exit', () => reject(new Error(`The ${name} task ended without a result.`)));
        }),
    );
  }
}
