import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { BackupLine, BackupStatus } from '../contract/commands/backups';
import { Refusal } from '../contract/refusal';
import type { Fair } from '../fair/fair';
import { latestSeq } from '../fair/journal';
import { causeOf } from '../files/write-atomic';
import { backupFolderOf, listBackups, listSetAside, stemOf } from '../storage/backups';
import { changeNotes, noteCopy, readNotes, SECOND_COPIES } from './desk-notes';
import type { DeskPremises, FileQueue } from './desk-work';
import { isFolder } from './places';
import { currentSubject, saveExportOf } from './save-export';

const BACK_UP_EVERY_MS = 3 * 60_000;

type Saver = (place?: string) => Promise<{ path: string }>;

/** What is known of the current fair's backups. */
interface Watch {
  fair: Fair;
  lastMs: number;
  /** The count of changed rows at the last backup that went everywhere it should. */
  savedChanges: number | null;
  /** The last milestone that was tried, and the last that was saved. */
  tried: string | null;
  saved: string | null;
  trouble: string | null;
  finalCopy: string | null;
}

function kindOf(file: string): BackupLine['kind'] {
  return (/^\d+-(closed|final)-/.exec(path.basename(file))?.[1] as 'closed' | 'final') ?? 'routine';
}

/** Names a closing or a set of final results, each of which gets a backup of its own. */
function milestoneOf({ store, record }: Fair): string | null {
  if (record.state === 'closed') return `closed-${latestSeq(store, 'state')}`;
  if (record.state !== 'finalised') return null;
  return `final-${Math.max(latestSeq(store, 'state'), latestSeq(store, 'tie'))}`;
}

/** Backs the current fair up as time passes. Nothing that goes wrong here stops play. */
export class BackupKeeper {
  private watched: Watch | null = null;
  private isBusy = false;
  private isClosed = false;

  constructor(
    private readonly premises: DeskPremises,
    private readonly queue: FileQueue,
  ) {}

  tick(): void {
    const { watch } = this;
    if (this.isBusy || !watch.fair.record.name) return;
    const milestone = milestoneOf(watch.fair);
    const isMilestone = milestone !== null && milestone !== watch.tried;
    if (!isMilestone && this.premises.clock.steadyMs() - watch.lastMs < BACK_UP_EVERY_MS) return;
    if (!isMilestone && watch.savedChanges === this.changes()) return;
    this.isBusy = true;
    this.backUp()
      .catch((error: unknown) => this.isClosed || this.premises.shell.logError(error))
      .finally(() => (this.isBusy = false));
  }

  close(): void {
    this.isClosed = true;
  }

  /** Refuses only if not even this computer's own copy could be made. */
  backUp(): Promise<void> {
    return this.queue.run(async () => {
      if (this.isClosed) return;
      const { watch } = this;
      try {
        watch.trouble = await this.saveEverywhere(watch);
      } catch (error) {
        watch.trouble =
          error instanceof Refusal ? error.message : `The backup failed: ${causeOf(error)}.`;
        throw new Refusal('storage', watch.trouble);
      }
    });
  }

  async choose(chosen: string | null): Promise<void> {
    let place = chosen && path.resolve(chosen);
    if (place && path.basename(place) !== SECOND_COPIES) place = path.join(place, SECOND_COPIES);
    if (place && !(await isFolder(place))) {
      await mkdir(place).catch((error: unknown) => {
        throw new Refusal('storage', `Backups cannot go in ${chosen}: ${causeOf(error)}.`);
      });
    }
    changeNotes(this.premises.folder, { backupFolder: place });
    await this.backUp();
  }

  async status(): Promise<BackupStatus> {
    const { folder } = this.premises;
    const { backupFolder } = readNotes(folder);
    const isMissing = backupFolder !== null && !(await isFolder(backupFolder));
    const { fair, trouble, finalCopy } = this.watch;
    const { file } = fair.store;
    const missing = `${backupFolder} is missing. Is the USB stick plugged in? Play goes on.`;
    return {
      backups: [
        ...listBackups(folder, file).map((backup) => ({ ...backup, kind: kindOf(backup.file) })),
        ...listSetAside(folder, file).map((kept) => ({ ...kept, kind: 'replaced' as const })),
      ],
      folder: backupFolder,
      warning: trouble ?? (isMissing ? missing : null),
      finalCopy: fair.record.state === 'finalised' ? finalCopy : null,
    };
  }

  private get watch(): Watch {
    const { fair, folder, clock } = this.premises;
    if (this.watched?.fair === fair) return this.watched;
    // A power cut may have come between finalising and its backup.
    const milestone = milestoneOf(fair);
    const isSaved = listBackups(folder, fair.store.file).some(({ file }) =>
      file.endsWith(`-${milestone}.sqlite`),
    );
    return (this.watched = {
      fair,
      lastMs: clock.steadyMs(),
      savedChanges: null,
      tried: isSaved ? milestone : null,
      saved: isSaved ? milestone : null,
      trouble: null,
      finalCopy: null,
    });
  }

  private changes(): number {
    return this.premises.fair.store.value('SELECT total_changes()');
  }

  /** Returns what went wrong, if it was not the main backup. */
  private async saveEverywhere(watch: Watch): Promise<string | null> {
    const { folder, jobs, clock } = this.premises;
    const { file } = watch.fair.store;
    const milestone = milestoneOf(watch.fair);
    const label = milestone !== null && milestone !== watch.saved ? milestone : 'routine';
    const changes = this.changes();
    Object.assign(watch, { tried: milestone, lastMs: clock.steadyMs(), savedChanges: null });
    let trouble: string | null = null;
    const carryOn = (error: unknown): never[] => {
      if (!(error instanceof Refusal)) throw error;
      trouble = error.message;
      return [];
    };

    // The results come first, since a final backup is the sign that they were saved.
    const results = label.startsWith('final') ? await this.saveResults(watch).catch(carryOn) : [];
    await mkdir(folder.at('backups'), { recursive: true });
    const place = backupFolderOf(folder, file);
    const backup = await jobs.run('backUp', { file, place, label: trouble ? 'routine' : label });
    if (trouble === null) watch.saved = milestone;

    const isCopied = await this.copy(backup, label, results).catch(carryOn);
    if (isCopied === true && trouble === null) watch.savedChanges = changes;
    return trouble;
  }

  /** Saves the final results among the exports, and returns the ways to save them elsewhere too. */
  private async saveResults(watch: Watch): Promise<Saver[]> {
    const { folder, jobs } = this.premises;
    const subject = currentSubject(this.premises);
    const savers: Saver[] = [];
    for (const format of ['csv', 'xlsx'] as const) {
      const data = await jobs.run('results', { file: subject.file, format });
      const save: Saver = (place) =>
        saveExportOf(folder, subject, place, `final results.${format}`, data);
      watch.finalCopy = (await save()).path;
      savers.push(save);
    }
    return savers;
  }

  /** Makes the second copy, if one is wanted. False if its folder is missing. */
  private async copy(backup: string, label: string, results: Saver[]): Promise<boolean> {
    const { folder, fair, jobs } = this.premises;
    const { backupFolder } = readNotes(folder);
    if (backupFolder === null) return true;
    if (!(await isFolder(backupFolder))) return false;
    const fairId = stemOf(fair.store.file);
    noteCopy(folder, fairId, backupFolder);
    const place = path.join(backupFolder, fairId);
    await jobs.run('copyBackup', { file: backup, place, label });
    for (const save of results) await save(place);
    return true;
  }
}
