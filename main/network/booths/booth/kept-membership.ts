import type { DataFolder } from '../../../storage/data-folder';
import { afterSeeing } from '../seen';
import type { Ledger } from '../seen';
import { saveMembership } from './membership';
import type { Membership } from './membership';

const SAVE_SEEN_AFTER_MS = 200;

interface KeptMembershipParts {
  folder: DataFolder;
  onChange(): void;
  logError(error: unknown): void;
}

/** A booth's membership as it changes, kept on disk until it is closed. */
export class KeptMembership {
  private saveTimer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    public now: Membership,
    private readonly parts: KeptMembershipParts,
  ) {}

  change(changes: Partial<Membership>): void {
    const changed = { ...this.now, ...changes };
    if (this.isClosed || JSON.stringify(changed) === JSON.stringify(this.now)) return;
    if (changed.address !== this.now.address) changed.formerAddress = this.now.address;
    this.now = changed;
    this.parts.onChange();
    saveMembership(this.parts.folder, changed);
  }

  /** A booth with a full disk can still play. */
  changeIfPossible(changes: Partial<Membership>): void {
    try {
      this.change(changes);
    } catch (error) {
      this.parts.logError(error);
    }
  }

  /** Play is saved a moment later, so that no tap waits for this computer's disk. */
  see(ledger: Ledger): void {
    if (this.isClosed) return;
    const [latest] = this.now.seen?.fairs ?? [];
    this.now = { ...this.now, seen: afterSeeing(ledger, this.now.seen) };
    this.saveTimer ??= setTimeout(() => this.saveSeen(), SAVE_SEEN_AFTER_MS);
    if (latest?.fair !== ledger.fair || latest.generation !== ledger.generation) this.saveSeen();
  }

  close(): void {
    if (this.saveTimer) this.saveSeen();
    this.isClosed = true;
  }

  /** For a booth that has left: a late save would join it again. */
  forget(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    this.isClosed = true;
  }

  private saveSeen(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    try {
      saveMembership(this.parts.folder, this.now);
    } catch (error) {
      this.parts.logError(error);
    }
  }
}
