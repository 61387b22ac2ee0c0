// The one row that describes a fair: its name, state, time spent open and settings.
import { msg } from '@lingui/core/macro';
import type { Message } from '../contract/language';
import { parse } from '../contract/parse';
import { Refusal } from '../contract/refusal';
import { settingsSchema } from '../contract/settings';
import type { Settings } from '../contract/settings';
import type { FairState } from '../contract/view';
import { Store } from '../storage/store';

export interface FairRecord {
  /** Empty until first start has named it. */
  readonly name: string;
  readonly rehearsal: boolean;
  readonly state: FairState;
  /** Time spent open. */
  readonly elapsedMs: number;
  readonly settings: Settings;
  readonly createdAt: number;
}

export interface NewFair {
  name?: string;
  rehearsal?: boolean;
  settings?: Partial<Settings>;
}

export function createFair(file: string, fair: NewFair, createdAt: number): Store {
  const store = Store.openToWrite(file);
  saveFair(store, {
    name: fair.name ?? '',
    rehearsal: fair.rehearsal ?? false,
    state: 'preparing',
    elapsedMs: 0,
    settings: parse(settingsSchema, fair.settings ?? {}, 'the settings'),
    createdAt,
  });
  return store;
}

export function loadFair(store: Store): FairRecord {
  const row = store.get<
    Omit<FairRecord, 'rehearsal' | 'settings'> & { rehearsal: number; settings: string }
  >(
    'SELECT name, rehearsal, state, elapsed_ms AS elapsedMs, settings, created_at AS createdAt FROM fair',
  );
  if (!row) throw new Refusal('storage', msg`The fair's file is damaged: it describes no fair.`);
  const settings = parse(settingsSchema, JSON.parse(row.settings), 'the stored settings');
  return { ...row, rehearsal: row.rehearsal === 1, settings };
}

export function saveFair(store: Store, fair: FairRecord): void {
  store.run(
    'REPLACE INTO fair VALUES (1, ?, ?, ?, ?, ?, ?)',
    fair.name,
    Number(fair.rehearsal),
    fair.state,
    Math.round(fair.elapsedMs),
    JSON.stringify(fair.settings),
    fair.createdAt,
  );
}

export function remainingMs({ settings, elapsedMs }: FairRecord): number | null {
  if (settings.lengthMinutes === null) return null;
  return Math.max(0, Math.round(settings.lengthMinutes * 60_000 - elapsedMs));
}

const WHY_NOT_OPEN: Record<Exclude<FairState, 'open'>, Message> = {
  preparing: msg`The fair has not opened yet.`,
  paused: msg`The fair is paused. Please wait for the organiser.`,
  closed: msg`The fair has closed. Thank you for playing!`,
  finalised: msg`The fair is over, and its results are final.`,
};

export function requireState(fair: FairRecord, ...states: ['open', ...FairState[]]): void {
  if (fair.state !== 'open' && !states.includes(fair.state)) {
    throw new Refusal('not-now', WHY_NOT_OPEN[fair.state]);
  }
}
