import { existsSync } from 'node:fs';
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import type { StaffRole } from '../../contract/view';
import type { DataFolder } from '../../storage/data-folder';
import { Damage, DiskTrouble } from '../../storage/failure';
import { PIN_FILES, rehashed, trustedPins, withHash, writePins } from './pin-files';
import type { PinFile } from './pin-files';
import { hashStaffPin, pinMatches } from './pin-hash';

function hashThatFits(copies: PinFile[], role: StaffRole, pin: string): string | undefined {
  return copies.map((pins) => pins[role]).find((hashed) => pinMatches(pin, hashed));
}

/**
 * Kept outside the fair's file, so that a damaged fair never offers first start to a passer-by.
 * Read afresh for each try, so that a reset from the command line works while the kiosk runs.
 */
export class StaffPins {
  /** A PIN that was set stays set, even if the command that set it is rolled back. */
  timesSet = 0;
  private wasSeen = false;

  constructor(private readonly folder: DataFolder) {}

  get areSet(): boolean {
    return (this.wasSeen ||= PIN_FILES.some((name) => existsSync(this.folder.at(name))));
  }

  /** The organiser's PIN opens dealer mode too. */
  opens(role: StaffRole, pin: string): boolean {
    const copies = trustedPins(this.folder);
    if (copies.length === 0 && this.areSet) {
      throw new Damage(msg`${this.folder.at('staff.json')} is missing or damaged.`);
    }
    return (
      this.fits(copies, 'organiser', pin) || (role === 'dealer' && this.fits(copies, role, pin))
    );
  }

  /** It is also the cure for damaged files. */
  set(role: StaffRole, pin: string): void {
    const copies = trustedPins(this.folder);
    if (hashThatFits(copies, role === 'dealer' ? 'organiser' : 'dealer', pin)) {
      throw new Refusal('invalid', msg`The dealer and the organiser need different PINs.`);
    }
    const hashed = hashStaffPin(pin);
    try {
      writePins(this.folder, withHash(copies, role, hashed));
    } catch (error) {
      // With only the spare unwritten, the new PIN is in force.
      if (trustedPins(this.folder)[0]?.[role] !== hashed) throw error;
    }
    this.timesSet++;
  }

  /** A right PIN shows which of two copies in doubt is the good one. */
  private fits(copies: PinFile[], role: StaffRole, pin: string): boolean {
    const hashed = hashThatFits(copies, role, pin);
    if (hashed && copies.some((pins) => pins[role] !== hashed)) {
      try {
        writePins(
          this.folder,
          copies.map((pins) => rehashed(pins, role, hashed)),
        );
      } catch (error) {
        if (!(error instanceof DiskTrouble)) throw error;
      }
    }
    return hashed !== undefined;
  }
}
