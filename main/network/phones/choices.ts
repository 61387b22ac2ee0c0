// What the organiser has chosen on the Phones page. It belongs to the computer, and outlasts a fair.
import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { JOIN_KEY_LENGTH } from '../../contract/phones';
import type { DataFolder } from '../../storage/data-folder';
import { readJsonFile, writeJsonFile } from '../../storage/json-file';

/** No vowels, so that it spells nothing, and no two characters that look alike. */
const KEY_ALPHABET = '2346789BCDFGHJKMNPQRTVWXYZ';
const FILE = 'phones.json';

export function newKey(): string {
  const pick = (): string => KEY_ALPHABET.charAt(randomInt(KEY_ALPHABET.length));
  return Array.from({ length: JOIN_KEY_LENGTH }, pick).join('');
}

const schema = z.object({
  isOn: z.boolean().default(false),
  key: z
    .string()
    .length(JOIN_KEY_LENGTH)
    .regex(/^[0-9A-Z]+$/)
    .default(newKey),
  approval: z.boolean().default(false),
  ticketLinks: z.boolean().default(false),
  adapter: z.string().nullable().default(null),
});

export type Choices = z.output<typeof schema>;

export const firstChoices = (): Choices => schema.parse({});

export function readChoices(folder: DataFolder): Choices | null {
  return readJsonFile(folder.at(FILE), schema);
}

export function saveChoices(folder: DataFolder, choices: Choices): void {
  writeJsonFile(folder.at(FILE), choices);
}
