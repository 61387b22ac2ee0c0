import { z } from 'zod';
import { nothing } from './fields';

/** The organiser's commands that change or read the fair itself. */
export const deskCommands = {
  finalise: nothing,
};

/** The organiser's commands that reach outside the fair's file. */
export const deskFileCommands = {
  export: z.strictObject({ format: z.enum(['csv', 'json']) }),
  quit: nothing,
};

export interface DeskResults {
  export: { path: string };
}

export type DeskPush = never;
