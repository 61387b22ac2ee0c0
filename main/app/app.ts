// The app: one data folder in use. It holds the current fair, and the features that work on files
// around it, such as backups and exports. `router.ts` hands each request to one or the other.
import type { boothsCommands } from '../contract/commands/booths';
import type { thisComputersCommands } from '../contract/commands/computer';
import type { JoinLink, phoneHostingCommands } from '../contract/commands/phones';
import { setLocale } from '../contract/language';
import type { CommandType, Push } from '../contract/requests';
import { SECOND_DISPLAY, systemAt } from '../fair/caller';
import type { Caller } from '../fair/caller';
import { systemClock } from '../fair/clock';
import type { Clock } from '../fair/clock';
import { Fair } from '../fair/fair';
import type { FairCommandType } from '../fair/handlers';
import { endEverySession } from '../fair/phones/sessions';
import { secureRandom } from '../fair/secure-random';
import { StaffPins } from '../fair/staff/staff-pins';
import type { Random } from '../games/random';
import type { Jobs } from '../jobs/jobs';
import type { DataFolder } from '../storage/data-folder';
import type { Store } from '../storage/store';
import { contestFeature } from './contest-feature';
import { Analyst } from './designs/analyst';
import { designFeature } from './designs/design-feature';
import { deskFeature } from './desk-feature';
import { keepTrackOf, makeCurrent, openCurrentFair } from './fairs/current-fair';
import { forBoard } from './joined-host';
import type { JoinedHost } from './joined-host';
import { lessonFeature } from './lesson-feature';
import { oddsFeature } from './odds-feature';
import { FellBehind, requireUpToDate } from './recovery/ledger-check';
import type { AppContext, Feature, Service } from './service';
import type { Shell } from './shell';
import { stallDeskFeature } from './stall-desk-feature';

export interface AppParts {
  folder: DataFolder;
  jobs: Jobs;
  shell: Shell;
  clock?: Clock;
  random?: Random;
}

type Listener = (push: Push) => void;

/** Those that the kiosk adds, or that are answered only while no app can be opened. */
type ServedElsewhere =
  | keyof typeof boothsCommands
  | keyof typeof phoneHostingCommands
  | keyof typeof thisComputersCommands;
/** All the rest. So a command that nobody serves does not compile. */
type ServedHere = Exclude<CommandType, FairCommandType | ServedElsewhere>;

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
  readonly features: Feature[];
  readonly services: Partial<Record<CommandType, Service<CommandType>>>;
  /** While this is set, the screens show the host's fair, and this computer's own waits. */
  joinedHost: JoinedHost | null = null;
  /** Hears of changes to the fair that waits, in place of the screens. */
  onWaitingFairChange = (): void => undefined;
  /** Where phones reach this computer, if tickets are to be printed as links to it. */
  phoneOrigin = (): string | null => null;
  /** By session. */
  private readonly watchers = new Map<string, Set<{ caller: Caller; listener: Listener }>>();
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
      this.followLocale();
      const [odds, desk, lesson] = [oddsFeature(this), deskFeature(this), lessonFeature(this)];
      const analyst = new Analyst(this.jobs);
      const stalls = stallDeskFeature(this, analyst);
      const designs = designFeature(this, analyst, () => this.joinLink());
      const contest = contestFeature(this);
      this.features = [contest, stalls, odds, desk, lesson, designs];
      this.services = {
        ...odds.services,
        ...contest.services,
        ...stalls.services,
        ...desk.services,
        ...lesson.services,
        ...designs.services,
      } satisfies {
        [Type in ServedHere]: Service<Type>;
      };
    } catch (error) {
      store?.close();
      this.unlock();
      throw error;
    }
  }

  add(feature: Feature): void {
    this.features.push(feature);
    Object.assign(this.services, feature.services);
  }

  tick(): void {
    if (this.stoppedBy) return;
    this.followLocale();
    this.fair.tick();
    for (const feature of this.features) feature.tick?.();
  }

  /** Main's own words, and its threads', are in the language and money of the fair on the screen. */
  followLocale(): void {
    if (!this.joinedHost) setLocale(this.fair.record.settings);
  }

  /** Null unless phones can reach this computer. */
  private joinLink(): JoinLink | null {
    return (this.services['join-link']?.run({}, systemAt()) ?? null) as JoinLink | null;
  }

  /** Returns the way to stop watching. */
  watch(caller: Caller, listener: Listener): () => void {
    const { sessionId } = caller;
    const watcher = { caller, listener };
    const same = this.watchers.get(sessionId) ?? new Set();
    this.watchers.set(sessionId, same.add(watcher));
    this.fair.beginSession(caller);
    return () => {
      if (!same.delete(watcher) || same.size > 0) return;
      this.watchers.delete(sessionId);
      this.fair.endSession(sessionId);
    };
  }

  push(push: Push, sessionId?: string): void {
    if (this.joinedHost && push.topic === 'update') setLocale(push.update.view.fair.settings);
    for (const { caller, listener } of this.watchersOf(sessionId)) {
      try {
        // A joined computer's host sends one update for both of its displays.
        if (caller.sessionId !== SECOND_DISPLAY.sessionId) listener(push);
        else if (push.topic === 'update') listener({ ...push, update: forBoard(push.update) });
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
        endEverySession(store);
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
    for (const { caller } of this.watchersOf())
      this.fair.beginSession(caller.browser ? this.fair.phoneCaller(caller.browser) : caller);
    this.fair.refreshScreens();
  }

  private watchersOf(sessionId?: string): { caller: Caller; listener: Listener }[] {
    if (sessionId !== undefined) return [...(this.watchers.get(sessionId) ?? [])];
    return [...this.watchers.values()].flatMap((same) => [...same]);
  }

  private fairIn(store: Store): Fair {
    try {
      return new Fair({
        store,
        pins: new StaffPins(this.folder),
        clock: this.clock,
        random: this.random,
        push: (sessionId, update) =>
          this.joinedHost
            ? this.onWaitingFairChange()
            : this.push({ topic: 'update', update }, sessionId),
        logError: (error) => this.shell.logError(error),
      });
    } catch (error) {
      store.close();
      throw error;
    }
  }
}
