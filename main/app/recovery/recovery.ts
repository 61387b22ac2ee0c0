import { existsSync, rmSync } from 'node:fs';
import { msg } from '@lingui/core/macro';
import type { Outage, recoveryCommands, RecoveryOffer } from '../../contract/commands/computer';
import { Refusal } from '../../contract/refusal';
import { parseRequest, refused } from '../../contract/requests';
import type { ParsedInputOf, Reply } from '../../contract/requests';
import { requireKindOfScreen } from '../../fair/access';
import type { Caller } from '../../fair/caller';
import { systemClock } from '../../fair/clock';
import { createFair } from '../../fair/fair-record';
import { PinThrottle } from '../../fair/staff/pin-throttle';
import { StaffPins } from '../../fair/staff/staff-pins';
import { keepAside, listSetAside, replaceFair, setAside } from '../../storage/backups/backups';
import { removeWithJournals } from '../../storage/journals';
import { positionOf } from '../../storage/position';
import { markFileOf } from '../../storage/progress-mark';
import { Store } from '../../storage/store';
import type { AppParts } from '../app';
import { copiesOf, draftIn, stampDraft, undoingBy } from '../backups/restore-draft';
import { currentFairFile, lastPlayedFile, makeCurrent } from '../fairs/current-fair';
import { allBackups, glanceAt, hasEntriesOf, lossIn, ownFile } from './ledger-check';
import type { Copy } from './ledger-check';

type Choice = ParsedInputOf<'recover'>['choice'];
type Found = { file: string; offer: RecoveryOffer } | null;

/** Answers the screen while the fair cannot be opened. It changes no file without the PIN. */
export class Recovery {
  isMended = false;
  private readonly throttle = new PinThrottle();
  private found: Promise<Found> | undefined;
  private mending: Promise<void> | undefined;

  constructor(
    private readonly parts: AppParts,
    readonly outage: Outage,
    private readonly onMended: () => void,
  ) {}

  async handle(caller: Caller, raw: unknown): Promise<Reply> {
    try {
      const { type, input } = parseRequest(raw);
      requireKindOfScreen(caller, type);
      const { pin, choice } = input as ParsedInputOf<'recover'>;
      const answers: Record<keyof typeof recoveryCommands, () => unknown> = {
        outage: () => this.outage,
        'recovery-offer': () => this.offer(pin),
        recover: () => this.recover(pin, choice),
      };
      if (!Object.hasOwn(answers, type)) throw new Refusal('storage', ...this.outage.cause);
      const result = await answers[type as keyof typeof answers]();
      return { ok: true, result, update: null } as Reply;
    } catch (error) {
      if (error instanceof Refusal) return refused(error);
      this.parts.shell.logError(error);
      const { message } = error as Error;
      return refused(
        new Refusal('storage', msg`That did not work (${message}). Is the disk full?`),
      );
    }
  }

  private checkPin(pin: string): void {
    const isRight = (): boolean => new StaffPins(this.parts.folder).opens('organiser', pin);
    const wrong = msg`That is not the organiser's PIN. Try again.`;
    this.throttle.attempt('organiser', systemClock.steadyMs(), isRight, wrong);
  }

  private async offer(pin: string): Promise<RecoveryOffer | null> {
    this.checkPin(pin);
    if (this.outage.kind !== 'damaged') return null;
    return (await (this.found = this.findGoodCopy()))?.offer ?? null;
  }

  private async recover(pin: string, choice: Choice): Promise<void> {
    // With no PIN to check, a locked screen would leave the organiser no way to quit and set a new one.
    if (choice !== 'quit' || this.outage.hasPin) this.checkPin(pin);
    if (choice === 'quit') return this.parts.shell.quit();
    if (this.outage.kind !== 'damaged') throw new Refusal('not-now', ...this.outage.cause);
    if (choice === 'carry-on' && !this.outage.isBehind) {
      throw new Refusal('not-now', msg`The fair's file cannot be used as it is.`);
    }
    // A second tap waits for the first, and does nothing more.
    await (this.mending ??= this.mend(choice).catch((error: unknown) => {
      this.mending = undefined;
      throw error;
    }));
  }

  private async mend(choice: Exclude<Choice, 'quit'>): Promise<void> {
    const { folder } = this.parts;
    const { file, isCertain } = this.lostFair();
    if (choice === 'new-fair') {
      // It has a name from the start, as a fair without one would offer first start to anyone.
      const store = createFair(folder.newFairFile(), { name: 'Chance Fair' }, this.nowMs());
      store.close();
      makeCurrent(folder, store.file);
      // One that has gone back stays among the past fairs, where it can still be restored.
      if (file && isCertain && !this.outage.isBehind) setAside(folder, file);
    } else if (choice === 'carry-on' && file) {
      await this.putInPlace(file, file);
    } else {
      const found = await (this.found ??= this.findGoodCopy());
      if (!found || !file) throw new Refusal('not-found', msg`There is no good backup.`);
      if (found.offer.isBackup) await this.putInPlace(file, found.file);
      makeCurrent(folder, file);
    }
    this.isMended = true;
    this.onMended();
  }

  private async putInPlace(target: string, source: string): Promise<void> {
    const { folder, jobs } = this.parts;
    const draft = draftIn(folder);
    try {
      await jobs.run('checkBackup', { file: source, draft });
      const [passedOver] = source === target ? (lossIn(folder, target)?.backups ?? []) : [];
      if (passedOver) keepAside(folder, target, passedOver.file);
      const copies = copiesOf(Store.reading(draft, positionOf).fair, folder, [target]);
      const how = source === target ? 'carried-on' : 'restored';
      stampDraft(folder, { how, at: this.nowMs(), target, copies });
      replaceFair(folder, target, draft);
      // The mark may be of another fair, whose file this one had replaced.
      rmSync(markFileOf(folder, target), { force: true });
    } finally {
      removeWithJournals(draft);
    }
  }

  private nowMs(): number {
    return (this.parts.clock ?? systemClock).wallMs();
  }

  private lostFair(): { file: string | null; isCertain: boolean } {
    try {
      const file = currentFairFile(this.parts.folder);
      if (file) return { file, isCertain: true };
    } catch {
      // It is the note of which fair is current that is damaged.
    }
    return { file: lastPlayedFile(this.parts.folder), isCertain: false };
  }

  /** The best first. */
  private candidates(fairFile: string, isCertain: boolean): Copy[] {
    const { folder } = this.parts;
    if (this.outage.isBehind) return lossIn(folder, fairFile)?.backups ?? [];
    // A restore that was cut short has set the file aside, and put nothing in its place.
    const aside = existsSync(fairFile) ? [] : listSetAside(folder, fairFile);
    const own = isCertain ? [] : glanceAt(ownFile(fairFile));
    return [...own, ...glanceAt([...allBackups(folder, fairFile), ...aside])];
  }

  private async findGoodCopy(): Promise<Found> {
    const { folder, jobs } = this.parts;
    const { file: fairFile, isCertain } = this.lostFair();
    if (!fairFile) return null;
    for (const { file, at, position } of this.candidates(fairFile, isCertain)) {
      const inspection = await jobs.inspect(file);
      if (!inspection?.name) continue;
      const isBackup = file !== fairFile;
      const copies = isBackup ? copiesOf(position.fair, folder, [fairFile]) : [];
      // A file that was played on after a loss has entries of its own, however far behind it is.
      const parted = copies.filter(
        (copy) =>
          copy.file === fairFile && !Store.reading(file, (store) => hasEntriesOf(store, copy)),
      );
      const undoes = await undoingBy(jobs, file, [...parted, ...copies]);
      return { file, offer: { ...inspection, at, isBackup, undoes } };
    }
    return null;
  }
}
