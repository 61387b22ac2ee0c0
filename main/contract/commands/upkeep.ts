export const upkeepCommands = {};

export type UpkeepResults = object;

export type UpkeepPush = never;
