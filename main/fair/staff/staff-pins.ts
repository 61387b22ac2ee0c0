import { existsSync } from 'node:fs';
import { z } from 'zod';
import { Refusal } from '../../contract/refusal';
import type { StaffRole } from '../../contract/view';
import type { DataFolder } from '../../storage/data-folder';
import { readJsonFile, writeJsonFile } from '../../storage/json-file';
import { hashPin, pinMatches } from './pin-hash';

const pinsSchema = z.object({ organiser: z.string().optional(), dealer: z.string().optional() });

/**
 * Kept outside the fair's file, so that a damaged fair never offers first start to a passer-by.
 * Read afresh for each try, so that a reset from the command line works while the kiosk runs.
 */
export class StaffPins {
  private readonly file: string;
  private wasSeen = false;

  constructor(folder: DataFolder) {
    this.file = folder.at('staff.json');
  }

  get areSet(): boolean {
    return (this.wasSeen ||= existsSync(this.file));
  }

  /** The organiser's PIN opens dealer mode too. */
  opens(role: StaffRole, pin: string): boolean {
    const pins = readJsonFile(this.file, pinsSchema);
    return pinMatches(pin, pins?.organiser) || (role === 'dealer' && pinMatches(pin, pins?.dealer));
  }

  set(role: StaffRole, pin: string): void {
    const pins = this.readForChange();
    if (pinMatches(pin, role === 'dealer' ? pins.organiser : pins.dealer)) {
      throw new Refusal('invalid', 'The dealer and the organiser need different PINs.');
    }
    writeJsonFile(this.file, { ...pins, [role]: hashPin(pin) });
  }

  /** Setting a PIN is also the cure for a damaged file. */
  private readForChange(): z.output<typeof pinsSchema> {
    try {
      return readJsonFile(this.file, pinsSchema) ?? {};
    } catch {
      return {};
    }
  }
}
