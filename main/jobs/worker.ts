import { parentPort, workerData } from 'node:worker_threads';
import { refused } from '../contract/messages';
import { Refusal } from '../contract/refusal';
import type { ReportProgress } from './progress';
import { TASKS } from './tasks';
import { UPKEEP_TASKS } from './upkeep-tasks';
import type { WorkerMessage } from './worker-message';

const tasks = { ...TASKS, ...UPKEEP_TASKS };
const { name, input } = workerData as { name: keyof typeof tasks; input: never };
const task: (input: never, report: ReportProgress) => unknown = tasks[name];
const tell = (message: WorkerMessage): void => parentPort?.postMessage(message);

try {
  tell({ result: await task(input, (progress) => tell({ progress })) });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  tell({ refusal: refused(error) });
}
