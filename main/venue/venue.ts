import { parseRequest, refused } from '../contract/messages';
import type { CommandType, Push, Reply } from '../contract/messages';
import { Refusal } from '../contract/refusal';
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
import type { Store } from '../storage/store';
import { openCurrentFair } from './current-fair';
import { deskDepartment } from './desk-department';
import { lessonDepartment } from './lesson-department';
import { oddsDepartment } from './odds-department';
import type { Department, Premises, Service } from './service';
import type { Shell } from './shell';

export { HOME_BOOTH };
export type { Caller };

export interface VenueParts {
  folder: DataFolder;
  jobs: Jobs;
  shell: Shell;
  clock?: Clock;
  random?: Random;
}

type Listener = (push: Push) => void;

/** A data folder in use: its current fair, and the work on files that goes on around it. */
export class Venue implements Premises {
  readonly folder: DataFolder;
  readonly jobs: Jobs;
  readonly shell: Shell;
  readonly clock: Clock;
  fair: Fair;
  private readonly random: Random;
  private readonly departments: Department[];
  private readonly listeners = new Set<{ boothId: string; listener: Listener }>();
  private readonly unlock: () => void;

  constructor(parts: VenueParts) {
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
      this.departments = [oddsDepartment(this), deskDepartment(this), lessonDepartment(this)];
    } catch (error) {
      store?.close();
      this.unlock();
      throw error;
    }
  }

  add(department: Department): void {
    this.departments.push(department);
  }

  /** Always answers. A fault in our own code has changed nothing, so play can go on. */
  async handle(caller: Caller, raw: unknown): Promise<Reply> {
    try {
      const service = this.serviceFor((raw as { type?: unknown } | null)?.type);
      if (!service) return this.fair.handle(caller, raw);
      const { input } = parseRequest(raw);
      if (service.role !== 'anyone') requireRole(this.fair.staffAt(caller), service.role);
      if (service.onlyAtHome && caller.boothId !== HOME_BOOTH.boothId && !caller.isConsole) {
        throw new Refusal(
          'forbidden',
          'That can be done only at the computer that hosts the fair.',
        );
      }
      return { ok: true, result: await service.run(input, caller), update: null };
    } catch (error) {
      if (error instanceof Refusal) return refused(error);
      this.shell.logError(error);
      return refused(
        new Refusal('fault', 'That did not work, and nothing was changed. Try again.'),
      );
    }
  }

  tick(): void {
    this.fair.tick();
    for (const department of this.departments) department.tick?.();
  }

  /** Returns the way to stop watching. */
  watch(boothId: string, listener: Listener): () => void {
    const watcher = { boothId, listener };
    this.listeners.add(watcher);
    return () => void this.listeners.delete(watcher);
  }

  push(push: Push, onlyBoothId?: string): void {
    for (const { boothId, listener } of this.listeners) {
      if (boothId === (onlyBoothId ?? boothId)) listener(push);
    }
  }

  switchFair(open: () => Store): void {
    this.fair.store.close();
    try {
      const store = open();
      this.folder.makeCurrent(store.file);
      this.fair = this.fairIn(store);
    } catch (error) {
      this.fair = this.fairIn(openCurrentFair(this.folder, this.clock));
      throw error;
    } finally {
      for (const { boothId, listener } of this.listeners) {
        listener({ topic: 'update', update: { events: [], view: this.fair.view(boothId) } });
      }
    }
  }

  close(): void {
    for (const department of this.departments) department.close?.();
    this.fair.store.close();
    this.unlock();
  }

  private serviceFor(type: unknown): Service<CommandType> | undefined {
    if (typeof type !== 'string') return undefined;
    const department = this.departments.find(({ services }) => Object.hasOwn(services, type));
    return department?.services[type as CommandType];
  }

  private fairIn(store: Store): Fair {
    try {
      return new Fair({
        store,
        pins: new StaffPins(this.folder),
        clock: this.clock,
        random: this.random,
        push: (boothId, update) => this.push({ topic: 'update', update }, boothId),
      });
    } catch (error) {
      store.close();
      throw error;
    }
  }
}
