// When backups are made: every few minutes, before opening, at closing and at finalising. Each gets
// a second copy on a stick if the organiser has chosen one. `restore.ts` puts one back.
import { statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { msg, t } from '@lingui/core/macro';
import type { BackupStatus } from '../../contract/commands/backups';
import { say } from '../../contract/language';
import { errorText, Refusal } from '../../contract/refusal';
import type { ResultOf } from '../../contract/requests';
import type { Caller } from '../../fair/caller';
import type { Fair } from '../../fair/fair';
import { causeOf } from '../../files/write-atomic';
import { backupFolderOf, backupsIn, listBackups, stemOf } from '../../storage/backups/backups';
import { labelOf } from '../../storage/backups/snapshots';
import { removeWithJournals } from '../../storage/journals';
import { positionOf } from '../../storage/position';
import { changeNotes, readNotes, SECOND_COPIES } from '../desk-notes';
import type { FileQueue } from '../desk-work';
import { FinalResults } from '../exports/final-results';
import { isFolder } from '../exports/places';
import type { AppContext } from '../service';
import {
  backupLines,
  backupsAreOutdated,
  isKept,
  keptLabel,
  milestoneLabel,
  milestoneOf,
  otherCopiesOf,
} from './backup-list';
import { openSecondPlace } from './second-copies';
import { copyHosting } from './spare-hosting';

const SLOWEST_EVERY_MS = 3 * 60_000;
/** With a second copy, which is all that is left if this computer is lost. */
const FASTEST_EVERY_MS = 30_000;
/** A large fair is copied less often: a second's wait for each megabyte. */
const BYTES_PER_MS = 1000;
/** A stick that hangs must not keep the fair from opening. */
const OPENING_TIMEOUT_MS = 5000;
const NOTES_LOST = msg`desk.json was damaged, so no second copies are being made. Choose their folder again on the Backups page.`;

/** What is known of the current fair's backups. */
interface Watch {
  fair: Fair;
  lastMs: number;
  everyMs: number;
  /** How the fair stood at the last backup. */
  savedChanges: string | null;
  /** The newest backup, until it has its second copy. */
  uncopied: string | null;
  /** The last milestone that was tried, and the last that was saved. */
  tried: number | null;
  saved: number | null;
  /** It was seen before it opened, and has no backup of that yet. */
  awaitsOpening: boolean;
  trouble: string | null;
}

/** Backs the current fair up as time passes. Nothing that goes wrong here stops play. */
export class BackupScheduler {
  private readonly finalResults: FinalResults;
  private watched: Watch | null = null;
  private opening: Promise<void> | undefined;
  private isBusy = false;
  private isClosed = false;

  constructor(
    private readonly app: AppContext,
    private readonly queue: FileQueue,
  ) {
    this.finalResults = new FinalResults(app, queue);
  }

  tick(): void {
    const { watch } = this;
    const { name, state } = watch.fair.record;
    if (!name) return;
    this.finalResults.tick();
    if (this.isBusy || this.opening) return;
    const milestone = milestoneOf(watch.fair);
    const hasOpened = watch.awaitsOpening && state !== 'preparing';
    watch.awaitsOpening = state === 'preparing';
    const isTime = this.app.clock.steadyMs() - watch.lastMs >= watch.everyMs;
    if (!hasOpened && !isTime && (milestone === null || milestone === watch.tried)) return;
    this.isBusy = true;
    this.attempt(async (watch) => {
      const label = hasOpened ? keptLabel('opening') : this.dueLabel(watch);
      if (label) await this.save(watch, label);
    })
      .catch(this.logError)
      .finally(() => (this.isBusy = false));
  }

  /** Holds up the command that first opens the fair, until there is a backup from before it. */
  before(type: unknown, caller: Caller): Promise<void> | undefined {
    const { fair } = this.app;
    // Lock, tapped straight after Open, must not overtake it.
    if (type === 'lock') return this.opening;
    if (type !== 'open-fair' || fair.record.state !== 'preparing') return undefined;
    if (fair.staffAt(caller) !== 'organiser') return undefined;
    this.watch.awaitsOpening = false;
    return (this.opening ??= Promise.race([
      this.attempt((watch) => this.save(watch, keptLabel('opening'))).catch(this.logError),
      delay(OPENING_TIMEOUT_MS, undefined, { ref: false }),
    ]).finally(() => (this.opening = undefined)));
  }

  close(): void {
    this.isClosed = true;
    this.finalResults.close();
  }

  backUpByHand(): Promise<void> {
    return this.attempt((watch) => this.save(watch, keptLabel('manual')));
  }

  async choose(chosen: string | null): Promise<void> {
    let place = chosen && path.resolve(chosen);
    if (place && path.basename(place) !== SECOND_COPIES) place = path.join(place, SECOND_COPIES);
    if (chosen && place && !(await isFolder(place))) {
      await mkdir(place).catch((error: unknown) => {
        throw new Refusal('storage', msg`Backups cannot go in ${chosen}.`, causeOf(error));
      });
    }
    changeNotes(this.app.folder, { backupFolder: place, wereLost: false });
    await this.attempt((watch) => this.save(watch, this.dueLabel(watch) ?? 'routine'));
    await this.queue.run(() => this.finalResults.checkAll());
  }

  /** Deletes one of the listed backups, and the second copy of one that is kept until then. */
  delete(file: string): Promise<ResultOf<'delete-backup'>> {
    return this.queue.run(async () => {
      const { root, place } = await this.secondCopies();
      const line = backupLines(this.app, place).find((line) => line.file === file);
      if (!line) throw new Refusal('not-found', msg`That backup is no longer there.`);
      if (line.kind === 'replaced') {
        throw new Refusal('not-now', msg`A file that a restore replaced is kept, as its record.`);
      }
      try {
        const copies = otherCopiesOf(line, place ? backupsIn(place) : []);
        for (const each of [...copies, line]) removeWithJournals(each.file);
      } catch (error) {
        throw new Refusal('storage', msg`The backup could not be deleted.`, causeOf(error));
      }
      if (this.watch.uncopied === file) this.watch.uncopied = this.watch.savedChanges = null;
      return { remainsIn: !place && isKept(line) ? root : null };
    });
  }

  async status(): Promise<BackupStatus> {
    const { root, place } = await this.secondCopies();
    const missing =
      root && !place ? t`${root} is missing. Is the USB stick plugged in? Play goes on.` : null;
    const lost = readNotes(this.app.folder).wereLost ? say(NOTES_LOST) : null;
    return {
      backups: backupLines(this.app, place),
      folder: root,
      copiedAt: (place && backupsIn(place)[0]?.at) || null,
      warning: this.watch.trouble ?? this.finalResults.warning ?? missing ?? lost,
      finalCopy: this.finalResults.ownCopy,
    };
  }

  private readonly logError = (error: unknown): void => {
    if (!this.isClosed) this.app.shell.logError(error);
  };

  /** The chosen folder, and the fair's own in it, which is null while the stick is missing. */
  private async secondCopies(): Promise<{ root: string | null; place: string | null }> {
    const root = readNotes(this.app.folder).backupFolder;
    if (root === null || !(await isFolder(root))) return { root, place: null };
    return { root, place: path.join(root, stemOf(this.app.fair.store.file)) };
  }

  private get watch(): Watch {
    const { fair, folder, clock } = this.app;
    if (this.watched?.fair === fair) return this.watched;
    // A power cut may have come between finalising and its backup.
    const label = milestoneLabel(fair);
    const isSaved = listBackups(folder, fair.store.file).some(
      ({ file }) => labelOf(file) === label,
    );
    const saved = isSaved ? milestoneOf(fair) : null;
    return (this.watched = {
      fair,
      lastMs: backupsAreOutdated(this.app) ? -Infinity : clock.steadyMs(),
      everyMs: this.pace(),
      savedChanges: null,
      uncopied: null,
      tried: saved,
      saved,
      awaitsOpening: false,
      trouble: null,
    });
  }

  private pace(): number {
    const { folder, fair } = this.app;
    if (readNotes(folder).backupFolder === null) return SLOWEST_EVERY_MS;
    const bytes = statSync(fair.store.file, { throwIfNoEntry: false })?.size ?? 0;
    return Math.min(SLOWEST_EVERY_MS, Math.max(FASTEST_EVERY_MS, bytes / BYTES_PER_MS));
  }

  /** Differs whenever there is something to back up. The countdown alone is worth it less often. */
  private changes(): string {
    const { store, record } = this.app.fair;
    const { generation, progress } = positionOf(store);
    return [generation, progress, Math.floor(record.elapsedMs / SLOWEST_EVERY_MS)].join();
  }

  /** Null if the newest backup has everything. */
  private dueLabel(watch: Watch): string | null {
    watch.tried = milestoneOf(watch.fair);
    if (watch.tried !== null && watch.tried !== watch.saved) return milestoneLabel(watch.fair);
    return watch.savedChanges === this.changes() ? null : 'routine';
  }

  /** Does the work, then brings the second copies up to date. Refuses only if the work fails. */
  private attempt(work: (watch: Watch) => Promise<void>): Promise<void> {
    const explained = (error: unknown): Refusal =>
      error instanceof Refusal
        ? error
        : new Refusal('storage', msg`The backup failed.`, causeOf(error));
    return this.queue.run(async () => {
      if (this.isClosed) return;
      const { watch } = this;
      watch.lastMs = this.app.clock.steadyMs();
      try {
        await work(watch);
      } catch (error) {
        const refusal = explained(error);
        watch.trouble = errorText(refusal);
        throw new Refusal('storage', refusal.words, ...refusal.sentences.slice(1));
      }
      watch.trouble = await this.copy(watch).then(
        () => null,
        (error: unknown) => errorText(explained(error)),
      );
    });
  }

  private async save(watch: Watch, label: string): Promise<void> {
    const { folder, jobs, clock } = this.app;
    const { file } = watch.fair.store;
    const changes = this.changes();
    const milestone = label === milestoneLabel(watch.fair) ? milestoneOf(watch.fair) : watch.saved;
    await mkdir(folder.at('backups'), { recursive: true });
    const place = backupFolderOf(folder, file);
    const backup = await jobs.run('backUp', { file, place, label, at: clock.wallMs() });
    Object.assign(watch, { uncopied: backup, savedChanges: changes, saved: milestone });
  }

  /** Kept backups that were made while the stick was away go too, before the newest. */
  private async copy(watch: Watch): Promise<void> {
    if (this.isClosed) return;
    const { folder, jobs } = this.app;
    const { file } = watch.fair.store;
    watch.everyMs = this.pace();
    const place = await openSecondPlace(folder, stemOf(file));
    if (!place) return;
    const there = backupsIn(place);
    const own = listBackups(folder, file);
    const owed = own.filter(
      (backup) => isKept(backup) && otherCopiesOf(backup, there).length === 0,
    );
    const isUpToDate = !watch.uncopied && owed.length === 0 && there.length > 0;
    const files = [...new Set([...own.slice(0, 1), ...owed])]
      .map((backup) => backup.file)
      .reverse();
    if (!isUpToDate) await jobs.run('copyBackups', { files, place });
    watch.uncopied = null;
    await copyHosting(folder, place);
  }
}
