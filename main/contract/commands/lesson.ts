export const lessonCommands = {};

export type LessonResults = object;

export type LessonPush = never;
