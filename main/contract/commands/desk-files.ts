import { z } from 'zod';
import { command, ORGANISER_AT_HOST, ORGANISER_HERE } from '../access';
import { folder, nothing } from './fields';

/** The organiser's commands that reach outside the fair's file. */
export const deskFileCommands = {
  quit: command(ORGANISER_HERE, nothing),
  browse: command(
    ORGANISER_AT_HOST,
    z.strictObject({
      folder,
      lookingFor: z.enum(['folder', 'backup-folder', 'roster', 'backup', 'game', 'picture']),
    }),
  ),
};

export interface Place {
  name: string;
  path: string;
  kind: 'drive' | 'folder' | 'exports';
}

export interface Listing {
  places: Place[];
  folder: string;
  /** Null at the top of a place. */
  parent: string | null;
  entries: { name: string; path: string; isFolder: boolean }[];
  /** How many entries there was no room for. */
  more: number;
}

export interface DeskFileResults {
  browse: Listing;
}
