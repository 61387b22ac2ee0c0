import { analyse } from '../games/odds/coach';

export type ReportProgress = (share: number) => void;

/** Work that is too long for the thread that runs the tables. */
export const TASKS = {
  analyse,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
