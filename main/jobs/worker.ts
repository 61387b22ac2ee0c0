import { parentPort, workerData } from 'node:worker_threads';
import { must, Refusal } from '../contract/refusal';
import type { ReportProgress } from './progress';
import { TASKS } from './tasks';
import type { WorkerMessage } from './worker-message';

type Task = (input: never, report: ReportProgress) => unknown;

const tasks: Record<string, Task> = TASKS;
const { name, input } = workerData as { name: string; input: never };
const task = must(tasks[name], `task ${name}`);
const tell = (message: WorkerMessage): void => parentPort?.postMessage(message);

try {
  tell({ result: await task(input, (progress) => tell({ progress })) });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  tell({ refusal: { code: error.code, sentences: error.sentences } });
}
