// The kiosk's outermost layer. It opens the fair and watches for a failing disk or a damaged file.
// While the fair cannot be opened, `recovery.ts` answers the screen instead.
import { existsSync, mkdirSync } from 'node:fs';
import { msg } from '@lingui/core/macro';
import type { Outage } from '../../contract/commands/computer';
import type { Push } from '../../contract/requests';
import { KIOSK } from '../../fair/caller';
import type { Caller } from '../../fair/caller';
import { replaceFair } from '../../storage/backups/backups';
import { removeWithJournals } from '../../storage/journals';
import { Damage, DAMAGED } from '../../storage/failure';
import type { Store } from '../../storage/store';
import { App } from '../app';
import type { AppParts } from '../app';
import { outageFrom, PinsLost } from './outage';
import { Recovery } from './recovery';
import { mendPins } from './spare-pins';

const TICKS_BETWEEN_CHECKS = 8;

interface Watcher {
  caller: Caller;
  listener: (push: Push) => void;
  stop?: () => void;
}

export interface SupervisorParts extends AppParts {
  /** Makes an app that has just opened ready for the screen. */
  serve(app: App): void;
  /** The fair has opened or stopped, so every screen must start afresh. */
  onChange(): void;
  logNews(text: string): void;
}

/** Keeps an app open whenever it can be, and offers recovery when it cannot. */
export class Supervisor {
  private app: App | null = null;
  private recovery: Recovery | null = null;
  /** Lets go of the folder, or of the app that holds it. */
  private release: () => void = () => undefined;
  /** The windows, which outlive any one app. */
  private readonly watchers = new Set<Watcher>();
  private tickCount = 0;
  private storageTrouble: string | null = null;

  constructor(private readonly parts: SupervisorParts) {
    this.openApp();
  }

  /** Whichever answers requests now. */
  get current(): App | Recovery {
    return this.app ?? (this.recovery as Recovery);
  }

  /** Returns the way to stop watching. */
  watch(caller: Caller, listener: Watcher['listener']): () => void {
    const watcher: Watcher = { caller, listener, stop: this.app?.watch(caller, listener) };
    this.watchers.add(watcher);
    return () => {
      this.watchers.delete(watcher);
      watcher.stop?.();
    };
  }

  tick(): void {
    if (this.app?.stoppedBy) this.stop(this.app.stoppedBy);
    if (this.app?.fair.store.hasMetDamage) {
      this.stop(new Damage(DAMAGED.stopsPlay));
    }
    this.app?.tick();
    if (++this.tickCount % TICKS_BETWEEN_CHECKS === 0) this.checkFiles();
  }

  close(): void {
    const { release } = this;
    this.release = () => undefined;
    release();
  }

  private checkFiles(): void {
    const hasPin = mendPins(this.parts.folder);
    const store = this.app?.fair.store;
    const outage = this.recovery?.outage;
    if (store && !existsSync(store.file)) this.rescue(store);
    else if (outage && (['disk', 'pins'].includes(outage.kind) || outage.hasPin !== hasPin)) {
      this.openApp();
    }
  }

  private openApp(): void {
    this.close();
    try {
      const app = new App(this.parts);
      this.release = () => app.close();
      this.requirePins(app);
      // A table that cannot be read is better found here than by every request.
      app.fair.view(KIOSK);
      this.parts.serve(app);
      app.watch(KIOSK, (push) => this.logStorageTrouble(push));
      for (const watcher of this.watchers)
        watcher.stop = app.watch(watcher.caller, watcher.listener);
      this.app = app;
    } catch (error) {
      this.stop(error);
      return;
    }
    this.parts.logNews(`Opened ${this.app.fair.store.file}`);
    this.recovery = null;
    this.parts.onChange();
  }

  /** A real fair without its PINs would let a passer-by choose one. */
  private requirePins({ fair, folder }: App): void {
    if (mendPins(folder)) return;
    const isReal = fair.record.name !== '' && !fair.record.rehearsal;
    const file = folder.at('staff.json');
    if (!isReal && !existsSync(file)) return;
    throw new PinsLost('storage', msg`${file} is missing or damaged.`);
  }

  private stop(error: unknown): void {
    this.close();
    this.app = null;
    try {
      this.release = this.parts.folder.lock();
    } catch (lockError) {
      // Nothing may be restored in a folder that is not ours.
      error = lockError;
    }
    const outage: Outage = { ...outageFrom(error), hasPin: mendPins(this.parts.folder) };
    const isSame = JSON.stringify(outage) === JSON.stringify(this.recovery?.outage);
    if (isSame && !this.recovery?.isMended) return;
    this.parts.shell.logError(error);
    this.recovery = new Recovery(this.parts, outage, () => this.openApp());
    this.parts.onChange();
  }

  /** A deleted file lives on while it is open, so all of it can still be copied out. */
  private rescue(store: Store): void {
    const copy = `${store.file}.rescued`;
    try {
      mkdirSync(this.parts.folder.at('fairs'), { recursive: true });
      removeWithJournals(copy);
      store.run('VACUUM INTO ?', copy);
      this.close();
      replaceFair(this.parts.folder, store.file, copy);
      this.parts.logNews("The fair's file had vanished, and was written again.");
    } catch (error) {
      this.parts.shell.logError(error);
    }
    this.openApp();
  }

  private logStorageTrouble(push: Push): void {
    if (push.topic === 'update' && push.update.view.storageTrouble !== this.storageTrouble) {
      this.storageTrouble = push.update.view.storageTrouble;
      this.parts.logNews(this.storageTrouble ?? 'The disk works again, and play goes on.');
    }
  }
}
