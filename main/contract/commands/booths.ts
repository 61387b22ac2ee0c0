export const boothsCommands = {};

export type BoothsResults = object;

export type BoothsPush = never;
