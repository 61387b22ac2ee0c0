export const LESSON_TASKS = {};
