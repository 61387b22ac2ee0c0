import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { errorText, Refusal } from '../../contract/refusal';
import type { Fair } from '../../fair/fair';
import { FINAL_FILE } from '../../files/final-file-name';
import { exportFolderOf, stemOf } from '../../storage/backups/backups';
import { milestoneOf } from '../backups/backup-list';
import { copyRootsOf, openSecondPlace } from '../backups/second-copies';
import { readNotes } from '../desk-notes';
import type { FileQueue } from '../desk-work';
import { fairFiles } from '../fairs/past-fairs';
import type { AppContext } from '../service';
import { isFolder } from './places';
import { ownExportFolder } from './save-export';

/** A stick may come back at any time, with files that have since become out of date. */
const LOOK_EVERY_MS = 5000;
const RETRY_AFTER_MS = 30_000;

/** How a folder was left. While neither it nor its fair changes, there is nothing to do. */
interface Checked {
  version: string;
  milestone: number | null;
  listing: string;
  saved: string | null;
  problem: string | null;
  atMs: number;
}

/** Empty if the folder has no final results. */
async function listingOf(place: string): Promise<string> {
  const names = (await readdir(place).catch(() => [])).filter((name) => FINAL_FILE.test(name));
  const lines = names.sort().map(async (name) => {
    const stats = await stat(path.join(place, name)).catch(() => null);
    return `${name} ${stats?.size} ${stats?.mtimeMs}`;
  });
  return (await Promise.all(lines)).join('\n');
}

function versionOf({ record, store }: Fair): string {
  return record.state === 'finalised' ? String(store.value('SELECT total_changes()')) : 'not final';
}

/** Keeps every "final results" file that Chance Fair saved up to date, for past fairs too. */
export class FinalResults {
  private readonly checked = new Map<string, Checked>();
  private looked: { fair: Fair; version: string; atMs: number } | null = null;
  /** Counts the changes of fair, after each of which every folder is checked again. */
  private turn = 0;
  private troubles: string[] = [];
  private isWaiting = false;
  private isClosed = false;

  constructor(
    private readonly app: AppContext,
    private readonly queue: FileQueue,
  ) {}

  get warning(): string | null {
    return this.troubles[0] ?? null;
  }

  /** The current fair's workbook among the exports. */
  get ownCopy(): string | null {
    const { folder, fair } = this.app;
    if (fair.record.state !== 'finalised') return null;
    return this.checked.get(exportFolderOf(folder, fair.store.file))?.saved ?? null;
  }

  tick(): void {
    const { fair, clock, shell } = this.app;
    const now = { fair, version: versionOf(fair), atMs: clock.steadyMs() };
    const { looked } = this;
    const isSame = looked?.fair === fair && looked.version === now.version;
    if (this.isWaiting || (isSame && now.atMs - looked.atMs < LOOK_EVERY_MS)) return;
    if (looked?.fair !== fair) this.turn++;
    this.looked = now;
    this.isWaiting = true;
    this.queue
      .run(() => {
        this.isWaiting = false;
        return this.checkAll();
      })
      .catch((error: unknown) => this.isClosed || shell.logError(error));
  }

  close(): void {
    this.isClosed = true;
  }

  /** Call it from the queue. */
  async checkAll(): Promise<void> {
    if (this.isClosed) return;
    const { folder, fair } = this.app;
    const troubles: string[] = [];
    const note = (error: unknown): null => {
      if (!(error instanceof Refusal)) throw error;
      troubles.push(errorText(error));
      return null;
    };
    const current = fair.store.file;
    const due =
      fair.record.state === 'finalised'
        ? [
            await ownExportFolder(folder, current).catch(note),
            await openSecondPlace(folder, stemOf(current)).catch(note),
          ]
        : [];
    const notes = readNotes(folder);
    // A drive that has gone away is slow to say so, and is asked only once.
    const isThere = new Map<string, boolean>();
    for (const file of new Set([current, ...fairFiles(folder)])) {
      const roots = copyRootsOf(notes, stemOf(file));
      for (const root of roots) isThere.set(root, isThere.get(root) ?? (await isFolder(root)));
      const present = roots.filter((root) => isThere.get(root));
      await this.check(file, present, due).then((problems) => troubles.push(...problems), note);
    }
    this.troubles = troubles;
  }

  /** `due` are the folders that should get the files even if they have none. */
  private async check(file: string, roots: string[], due: (string | null)[]): Promise<string[]> {
    if (this.isClosed) return [];
    const { folder, fair, jobs, clock } = this.app;
    const isCurrent = file === fair.store.file;
    const version = `${this.turn} ${isCurrent ? versionOf(fair) : 'past'}`;
    const milestone = isCurrent ? milestoneOf(fair) : null;
    const all = [
      exportFolderOf(folder, file),
      ...roots.map((root) => path.join(root, stemOf(file))),
    ];

    const places: { place: string; isFresh: boolean }[] = [];
    for (const place of all) {
      const listing = await listingOf(place);
      if (listing === '' && !due.includes(place)) this.checked.delete(place);
      const last = this.checked.get(place);
      const isRetry = !!last?.problem && clock.steadyMs() - last.atMs >= RETRY_AFTER_MS;
      const isSettled = last?.version === version && last.listing === listing && !isRetry;
      if (isSettled || (listing === '' && !due.includes(place))) continue;
      const isSaved = !!last?.saved && last.milestone === milestone && listing === last.listing;
      places.push({ place, isFresh: due.includes(place) && !isSaved });
    }

    if (places.length > 0) {
      const outcome = await jobs.run('finalFiles', { file, places }).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        // A past fair that cannot be read says so in the list of fairs.
        return places.map(() => ({ saved: null, problem: isCurrent ? errorText(error) : null }));
      });
      for (const [index, { place }] of places.entries()) {
        const { saved = null, problem = null } = outcome[index] ?? {};
        const listing = await listingOf(place);
        this.checked.set(place, {
          version,
          milestone,
          listing,
          saved,
          problem,
          atMs: clock.steadyMs(),
        });
      }
    }
    return all.flatMap((place) => this.checked.get(place)?.problem ?? []);
  }
}
