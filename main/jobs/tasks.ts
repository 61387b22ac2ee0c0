import type { GameId } from '../contract/table';
import { gameById } from '../games/list';
import { DESK_TASKS } from './desk-tasks';
import { LESSON_TASKS } from './lesson-tasks';
import { RECOVERY_TASKS } from './recovery-tasks';
import { STALL_TASKS } from './stall-tasks';

/** Work that is too long for the thread that runs the tables. */
export const TASKS = {
  analyse: ({ game, rules }: { game: GameId; rules: unknown }) =>
    gameById(game).slowOdds?.analyse(rules),
  departure: ({ game, question }: { game: GameId; question: unknown }) =>
    gameById(game).trainer?.departure(question) ?? null,
  ...DESK_TASKS,
  ...LESSON_TASKS,
  ...RECOVERY_TASKS,
  ...STALL_TASKS,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
