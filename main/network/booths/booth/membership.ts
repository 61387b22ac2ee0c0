import { z } from 'zod';
import type { DataFolder } from '../../../storage/data-folder';
import { readJsonFile, writeJsonFile } from '../../../storage/json-file';
import { grantSchema, hex256 } from '../protocol';
import { seenSchema } from '../seen';

const FILE = 'joined.json';
const schema = grantSchema.extend({
  address: z.string(),
  fingerprint: hex256,
  /** Missing until a host has said where its fair stands, which the first release does not. */
  seen: seenSchema.optional(),
  /** Where the host was before, and where an old copy of it may start up again. */
  formerAddress: z.string().optional(),
});

/** All that a booth keeps of the fair it has joined. */
export type Membership = z.output<typeof schema>;

export function readMembership(folder: DataFolder): Membership | null {
  return readJsonFile(folder.at(FILE), schema.nullable());
}

export function saveMembership(folder: DataFolder, membership: Membership | null): void {
  writeJsonFile(folder.at(FILE), membership);
}
