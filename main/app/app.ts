import { Refusal } from '../contract/refusal';
import { parseRequest, refused } from '../contract/requests';
import type { CommandType, Push, Reply } from '../contract/requests';
import { HOME_BOOTH, requireRole } from '../fair/access';
import type { Caller } from '../fair/access';
import { systemClock } from '../fair/clock';
import type { Clock } from '../fair/clock';
import { Fair } from '../fair/fair';
import { secureRandom } from '../fair/secure-random';
import { StaffPins } from '../fair/staff/staff-pins';
import type { Random } from '../games/random';
import type { Jobs } from '../jobs/jobs';
import type { DataFolder } from '../storage/data-folder';
import { storageFailure } from '../storage/failure';
import type { Store } from '../storage/store';
import { deskFeature } from './desk-feature';
import { keepTrackOf, makeCurrent, openCurrentFair } from './fairs/current-fair';
import { lessonFeature } from './lesson-feature';
import { oddsFeature } from './odds-feature';
import { FellBehind, requireUpToDate } from './recovery/ledger-check';
import type { Feature, AppContext, Service } from './service';
import type { Shell } from './shell';

export { HOME_BOOTH };
export type { Caller };

export interface AppParts {
  folder: DataFolder;
  jobs: Jobs;
  shell: Shell;
  clock?: Clock;
  random?: Random;
}

const NOTHING_CHANGED = 'That did not work, and nothing was changed. Try again.';
/** Work on files has several steps, and no transaction around them. */
const UNFINISHED =
  'That did not finish, and part of it may have been done. Check before you try again.';

type Listener = (push: Push) => void;

/** A data folder in use: its current fair, and the work on files that goes on around it. */
export class App implements AppContext {
  readonly folder: DataFolder;
  readonly jobs: Jobs;
  readonly shell: Shell;
  readonly clock: Clock;
  fair: Fair;
  /** Set when the current fair cannot be played. Whoever looks after the app must close it. */
  stoppedBy: Error | null = null;
  private readonly random: Random;
  private readonly features: Feature[];
  private readonly listeners = new Set<{ boothId: string; listener: Listener }>();
  private readonly unlock: () => void;

  constructor(parts: AppParts) {
    this.folder = parts.folder;
    this.jobs = parts.jobs;
    this.shell = parts.shell;
    this.clock = parts.clock ?? systemClock;
    this.random = parts.random ?? secureRandom;
    this.unlock = this.folder.lock();
    let store: Store | undefined;
    try {
      store = openCurrentFair(this.folder, this.clock);
      this.fair = this.fairIn(store);
      this.features = [oddsFeature(this), deskFeature(this), lessonFeature(this)];
    } catch (error) {
      store?.close();
      this.unlock();
      throw error;
    }
  }

  add(feature: Feature): void {
    this.features.push(feature);
  }

  /** Always answers. A fault in our own code is logged, and play goes on. */
  async handle(caller: Caller, raw: unknown): Promise<Reply> {
    let faultWords = NOTHING_CHANGED;
    try {
      const type = (raw as { type?: unknown } | null)?.type;
      for (const feature of this.features) {
        const waiting = feature.before?.(type, caller);
        if (waiting) await waiting;
      }
      if (this.stoppedBy) throw new Refusal('storage', this.stoppedBy.message);
      const service = this.serviceFor(type);
      if (!service) return this.fair.handle(caller, raw);
      const { input } = parseRequest(raw);
      if (service.role !== 'anyone') requireRole(this.fair.staffAt(caller), service.role);
      if (service.onlyAtHome && caller.boothId !== HOME_BOOTH.boothId && !caller.isConsole) {
        throw new Refusal(
          'forbidden',
          'That can be done only at the computer that hosts the fair.',
        );
      }
      faultWords = UNFINISHED;
      return { ok: true, result: await service.run(input, caller), update: null };
    } catch (error) {
      if (error instanceof Refusal) return refused(error);
      this.shell.logError(error);
      const cause = storageFailure(error);
      if (cause) return refused(new Refusal('storage', `That did not finish, because ${cause}.`));
      return refused(new Refusal('fault', faultWords));
    }
  }

  tick(): void {
    if (this.stoppedBy) return;
    this.fair.tick();
    for (const feature of this.features) feature.tick?.();
  }

  /** Returns the way to stop watching. */
  watch(boothId: string, listener: Listener): () => void {
    const watcher = { boothId, listener };
    this.listeners.add(watcher);
    return () => void this.listeners.delete(watcher);
  }

  push(push: Push, onlyBoothId?: string): void {
    for (const { boothId, listener } of this.listeners) {
      try {
        if (boothId === (onlyBoothId ?? boothId)) listener(push);
      } catch (error) {
        // One screen's fault must not keep the news from the rest.
        this.shell.logError(error);
      }
    }
  }

  switchFair(open: () => Store): void {
    this.fair.store.close();
    try {
      open().prepared((store) => {
        if (!store.mark) {
          requireUpToDate(this.folder, store.file);
          keepTrackOf(store, this.folder, this.clock);
        }
        const fair = this.fairIn(store);
        makeCurrent(this.folder, store.file);
        this.fair = fair;
      });
    } catch (error) {
      this.reopenAfter(error);
      throw error;
    } finally {
      if (!this.stoppedBy) this.showEveryScreen();
    }
  }

  close(): void {
    for (const feature of this.features) feature.close?.();
    this.fair.store.close();
    this.unlock();
  }

  /** A fair that has gone back becomes current all the same, so that recovery is offered for it. */
  private reopenAfter(failure: unknown): void {
    try {
      this.fair = this.fairIn(openCurrentFair(this.folder, this.clock));
      if (!(failure instanceof FellBehind)) return;
      makeCurrent(this.folder, failure.file);
      this.stoppedBy = failure;
    } catch (error) {
      this.stoppedBy = error as Error;
    }
  }

  private showEveryScreen(): void {
    for (const boothId of new Set([...this.listeners].map((watcher) => watcher.boothId))) {
      this.push(
        { topic: 'update', update: { events: [], view: this.fair.view(boothId) } },
        boothId,
      );
    }
  }

  private serviceFor(type: unknown): Service<CommandType> | undefined {
    if (typeof type !== 'string') return undefined;
    const feature = this.features.find(({ services }) => Object.hasOwn(services, type));
    return feature?.services[type as CommandType];
  }

  private fairIn(store: Store): Fair {
    try {
      return new Fair({
        store,
        pins: new StaffPins(this.folder),
        clock: this.clock,
        random: this.random,
        push: (boothId, update) => this.push({ topic: 'update', update }, boothId),
        logError: (error) => this.shell.logError(error),
      });
    } catch (error) {
      store.close();
      throw error;
    }
  }
}
