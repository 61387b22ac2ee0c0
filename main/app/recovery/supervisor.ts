import { existsSync, mkdirSync } from 'node:fs';
import type { Outage } from '../../contract/commands/computer';
import type { Push, Reply } from '../../contract/requests';
import { replaceFair } from '../../storage/backups';
import { removeWithJournals } from '../../storage/erasure';
import { Damage } from '../../storage/failure';
import type { Store } from '../../storage/store';
import { HOME_BOOTH, App } from '../app';
import type { AppParts } from '../app';
import type { Endpoint } from '../endpoint';
import { outageFrom, PinsLost } from './outage';
import { Recovery } from './recovery';
import { mendPins } from './spare-pins';

const TICKS_BETWEEN_ROUNDS = 8;

export interface SupervisorParts extends AppParts {
  /** Makes an app that has just opened ready for the screen. */
  serve(app: App): Endpoint;
  /** The fair has opened or stopped, so every screen must start afresh. */
  onChange(): void;
  logNews(text: string): void;
}

/** Keeps an app open whenever it can be, and offers recovery when it cannot. */
export class Supervisor implements Endpoint {
  private open: { app: App; endpoint: Endpoint } | null = null;
  private recovery: Recovery | null = null;
  /** Lets go of the folder, or of the app that holds it. */
  private release: () => void = () => undefined;
  private readonly listeners = new Set<(push: Push) => void>();
  private tickCount = 0;
  private storageTrouble: string | null = null;

  constructor(private readonly parts: SupervisorParts) {
    this.openApp();
  }

  handle(request: unknown): Promise<Reply> {
    return (this.open?.endpoint ?? (this.recovery as Recovery)).handle(request);
  }

  watch(listener: (push: Push) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  tick(): void {
    if (this.open?.app.stoppedBy) this.stop(this.open.app.stoppedBy);
    if (this.open?.app.fair.store.hasMetDamage) {
      this.stop(new Damage("Play has stopped because the fair's file is damaged."));
    }
    this.open?.app.tick();
    if (++this.tickCount % TICKS_BETWEEN_ROUNDS === 0) this.doRound();
  }

  close(): void {
    const { release } = this;
    this.release = () => undefined;
    release();
  }

  private doRound(): void {
    const hasPin = mendPins(this.parts.folder);
    const store = this.open?.app.fair.store;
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
      app.fair.view(HOME_BOOTH.boothId);
      const endpoint = this.parts.serve(app);
      endpoint.watch((push) => this.pass(push));
      this.open = { app, endpoint };
    } catch (error) {
      this.stop(error);
      return;
    }
    this.parts.logNews(`Opened ${this.open.app.fair.store.file}`);
    this.recovery = null;
    this.parts.onChange();
  }

  /** A real fair without its PINs would let a passer-by choose one. */
  private requirePins({ fair, folder }: App): void {
    if (mendPins(folder)) return;
    const isReal = fair.record.name !== '' && !fair.record.rehearsal;
    if (!isReal && !existsSync(folder.at('staff.json'))) return;
    throw new PinsLost('storage', `${folder.at('staff.json')} is missing or damaged.`);
  }

  private stop(error: unknown): void {
    this.close();
    this.open = null;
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

  private pass(push: Push): void {
    if (push.topic === 'update' && push.update.view.storageTrouble !== this.storageTrouble) {
      this.storageTrouble = push.update.view.storageTrouble;
      this.parts.logNews(this.storageTrouble ?? 'The disk works again, and play goes on.');
    }
    for (const listener of this.listeners) listener(push);
  }
}
