import { existsSync, statSync } from 'node:fs';
import type { Outage, recoveryCommands, RecoveryOffer } from '../../contract/commands/upkeep';
import { parseRequest, refused } from '../../contract/messages';
import type { ParsedInputOf, Reply } from '../../contract/messages';
import { Refusal } from '../../contract/refusal';
import { systemClock } from '../../fair/clock';
import { createFair } from '../../fair/fair-record';
import { PinThrottle } from '../../fair/staff/pin-throttle';
import { StaffPins } from '../../fair/staff/staff-pins';
import { listBackups, restoreBackup, setAside } from '../../storage/backups';
import type { VenueParts } from '../venue';

type Found = { file: string; offer: RecoveryOffer } | null;

/** Answers the screen while the fair cannot be opened. It changes no file without the PIN. */
export class Recovery {
  private readonly throttle = new PinThrottle();
  private found: Promise<Found> | undefined;
  private isMended = false;

  constructor(
    private readonly parts: VenueParts,
    readonly outage: Outage,
    private readonly onMended: () => void,
  ) {}

  async handle(raw: unknown): Promise<Reply> {
    try {
      const { type, input } = parseRequest(raw);
      const { pin, choice } = input as ParsedInputOf<'recover'>;
      const answers: Record<keyof typeof recoveryCommands, () => unknown> = {
        outage: () => this.outage,
        'recovery-offer': () => this.offer(pin),
        recover: () => this.recover(pin, choice),
      };
      if (!Object.hasOwn(answers, type)) throw new Refusal('storage', this.outage.cause);
      const result = await answers[type as keyof typeof answers]();
      return { ok: true, result, update: null } as Reply;
    } catch (error) {
      if (error instanceof Refusal) return refused(error);
      this.parts.shell.logError(error);
      const message = `That did not work (${(error as Error).message}). Is the disk full?`;
      return refused(new Refusal('storage', message));
    }
  }

  private checkPin(pin: string): void {
    const isRight = (): boolean => new StaffPins(this.parts.folder).opens('organiser', pin);
    const wrong = "That is not the organiser's PIN. Try again.";
    this.throttle.attempt('organiser', systemClock.steadyMs(), isRight, wrong);
  }

  private async offer(pin: string): Promise<RecoveryOffer | null> {
    this.checkPin(pin);
    if (this.outage.kind !== 'damaged') return null;
    return (await (this.found = this.findGoodCopy()))?.offer ?? null;
  }

  private async recover(pin: string, choice: ParsedInputOf<'recover'>['choice']): Promise<void> {
    // With no PIN to check, a locked screen would keep the organiser from the cure.
    if (choice !== 'quit' || this.outage.hasPin) this.checkPin(pin);
    if (choice === 'quit') return this.parts.shell.quit();
    if (this.outage.kind !== 'damaged') throw new Refusal('not-now', this.outage.cause);
    const found = choice === 'restore' ? await (this.found ??= this.findGoodCopy()) : null;
    if (choice === 'restore' && !found) throw new Refusal('not-found', 'There is no good backup.');
    if (this.isMended) return;
    this.putInPlace(found);
    this.isMended = true;
    this.onMended();
  }

  private putInPlace(found: Found): void {
    const { folder } = this.parts;
    const { file, isCertain } = this.lostFair();
    if (found && file) {
      if (found.offer.isBackup) restoreBackup(folder, file, found.file);
      folder.makeCurrent(file);
      return;
    }
    // It has a name from the start, as a fair without one would offer first start to anyone.
    const store = createFair(folder.newFairFile(), { name: 'Chance Fair' }, systemClock.wallMs());
    store.close();
    folder.makeCurrent(store.file);
    if (file && isCertain) setAside(folder, file);
  }

  private lostFair(): { file: string | null; isCertain: boolean } {
    try {
      const file = this.parts.folder.currentFairFile();
      if (file) return { file, isCertain: true };
    } catch {
      // It is the note of which fair is current that is damaged.
    }
    return { file: this.parts.folder.latestFairFile(), isCertain: false };
  }

  private async findGoodCopy(): Promise<Found> {
    const { file: fairFile, isCertain } = this.lostFair();
    if (!fairFile) return null;
    const mayBeSound = !isCertain && existsSync(fairFile);
    const own = mayBeSound ? [{ file: fairFile, at: statSync(fairFile).mtimeMs }] : [];
    for (const { file, at } of [...own, ...listBackups(this.parts.folder, fairFile)]) {
      const inspection = await this.parts.jobs.inspect(file);
      if (inspection?.name)
        return { file, offer: { ...inspection, at, isBackup: file !== fairFile } };
    }
    return null;
  }
}
