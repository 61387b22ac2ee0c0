import { parentPort, workerData } from 'node:worker_threads';
import { setLocale } from '../contract/language';
import type { Locale } from '../contract/locale';
import { must, Refusal } from '../contract/refusal';
import type { ReportProgress } from './progress';
import { TASKS } from './tasks';
import type { WorkerMessage } from './worker-message';

type Task = (input: never, report: ReportProgress) => unknown;

const tasks: Record<string, Task> = TASKS;
const { name, input, locale } = workerData as { name: string; input: never; locale: Locale };
const task = must(tasks[name], `task ${name}`);
const tell = (message: WorkerMessage): void => parentPort?.postMessage(message);

if (locale.language !== 'en') (await import('./catalogues')).addEveryCatalogue();
setLocale(locale);

try {
  tell({ result: await task(input, (progress) => tell({ progress })) });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  tell({ refusal: { code: error.code, sentences: error.sentences } });
}
