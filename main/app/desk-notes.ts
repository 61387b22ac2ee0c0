import { z } from 'zod';
import type { DataFolder } from '../storage/data-folder';
import { Damage } from '../storage/failure';
import { readJsonFile, writeJsonFile } from '../storage/json-file';

/** Made when a folder is chosen. Without it the stick is missing, even if its mount point is not. */
export const SECOND_COPIES = 'Chance Fair backups';

const notesSchema = z.object({
  /** Where second copies of backups go, such as a folder on a USB stick. */
  backupFolder: z.string().nullable().default(null),
  /** By fair, every folder that was given a copy, so that erasing can find them all. */
  copies: z.record(z.string(), z.array(z.string())).default({}),
  /** By fair, the mark of each such folder and where it was. Two sticks may have one path. */
  sticks: z.record(z.string(), z.record(z.string(), z.string())).default({}),
  /** Fairs whose erasing has begun, with where names may remain. */
  unerased: z.record(z.string(), z.array(z.string())).default({}),
  /** By erased fair, the other fairs that held the same people, who can no longer be compared. */
  samePeople: z.record(z.string(), z.array(z.string())).default({}),
  /** Earlier notes were damaged, and the folder for second copies has not been chosen since. */
  wereLost: z.boolean().default(false),
  /** The real fair that waits while a rehearsal runs. */
  waitingFair: z.string().nullable().default(null),
});

/** What the desk remembers from one fair to the next. */
export type DeskNotes = z.output<typeof notesSchema>;

export function readNotes(folder: DataFolder): DeskNotes {
  try {
    return readJsonFile(folder.at('desk.json'), notesSchema) ?? notesSchema.parse({});
  } catch (error) {
    // Backups must go on without them.
    if (error instanceof Damage) return notesSchema.parse({ wereLost: true });
    throw error;
  }
}

export function changeNotes(folder: DataFolder, changes: Partial<DeskNotes>): void {
  writeJsonFile(folder.at('desk.json'), { ...readNotes(folder), ...changes });
}

export function noteCopy(folder: DataFolder, fairId: string, place: string): void {
  const { copies } = readNotes(folder);
  const places = copies[fairId] ?? [];
  if (places.includes(place)) return;
  changeNotes(folder, { copies: { ...copies, [fairId]: [...places, place] } });
}
