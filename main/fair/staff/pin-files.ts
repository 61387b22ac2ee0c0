// The staff's hashed PINs are kept twice, and neither copy is trusted just for being the first.
import { randomInt } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import type { StaffRole } from '../../contract/view';
import type { DataFolder } from '../../storage/data-folder';
import { Damage } from '../../storage/failure';
import { readJsonFile, writeJsonFile } from '../../storage/json-file';
import { areNearlyAlike, STAFF_PIN_HASH } from './pin-hash';

export const PIN_FILES = ['staff.json', 'staff-spare.json'];

const hash = z.string().regex(STAFF_PIN_HASH).optional();
/** The first release wrote only the hashes. */
const fileSchema = z.strictObject({
  organiser: hash,
  dealer: hash,
  /** Tells an older copy of this file from one that was brought from another computer. */
  origin: z.int().optional(),
  changes: z.int().optional(),
  check: z.int().optional(),
});

export type PinFile = z.output<typeof fileSchema>;

const checkOf = ({ organiser, dealer, origin, changes }: PinFile): number =>
  crc32([organiser, dealer, origin, changes].join());

/** Null if it is missing or damaged. */
function readPinFile(file: string): PinFile | null {
  try {
    const pins = readJsonFile(file, fileSchema);
    if (!pins?.organiser && !pins?.dealer) return null;
    const isUnchecked = pins.changes === undefined && pins.check === undefined;
    return isUnchecked || pins.check === checkOf(pins) ? pins : null;
  } catch (error) {
    if (error instanceof Damage) return null;
    throw error;
  }
}

/**
 * The copies that may be right. There are two only if one was spoilt and has no check to show it.
 * Then a PIN that fits either is right, and neither is written over.
 */
export function trustedPins(folder: DataFolder): PinFile[] {
  const [first, spare] = PIN_FILES.map((name) => readPinFile(folder.at(name)));
  if (!first || !spare) return [first ?? spare ?? []].flat();
  const lead = (first.changes ?? 0) - (spare.changes ?? 0);
  if (first.origin === spare.origin && lead !== 0) return [lead > 0 ? first : spare];
  const isInDoubt = (role: StaffRole): boolean => areNearlyAlike(first[role], spare[role]);
  return isInDoubt('organiser') || isInDoubt('dealer') ? [first, spare] : [first];
}

/** Writes whichever files differ. Of two copies in doubt, each goes to its own file. */
export function writePins(folder: DataFolder, copies: PinFile[]): void {
  PIN_FILES.forEach((name, index) => {
    const [file, pins] = [folder.at(name), copies[index] ?? copies[0]];
    if (JSON.stringify(readPinFile(file)) !== JSON.stringify(pins)) writeJsonFile(file, pins);
  });
}

/** Keeps the file's form, so a copy that had this hash already stays as it is. */
export function rehashed(old: PinFile, role: StaffRole, hashed: string): PinFile {
  const { organiser, dealer, origin, changes }: PinFile = { ...old, [role]: hashed };
  const pins = { organiser, dealer, origin, changes };
  return changes === undefined ? pins : { ...pins, check: checkOf(pins) };
}

/** The copies after a change of PIN. */
export function withHash(copies: PinFile[], role: StaffRole, hashed: string): PinFile[] {
  const changes = Math.max(0, ...copies.map((pins) => pins.changes ?? 0)) + 1;
  const origin = copies[0]?.origin ?? randomInt(2 ** 32);
  return (copies.length > 0 ? copies : [{}]).map((old) =>
    rehashed({ ...old, origin, changes }, role, hashed),
  );
}
