import type { CommandType, ParsedInputOf, Push, ResultOf } from '../contract/requests';
import type { Caller } from '../fair/caller';
import type { Clock } from '../fair/clock';
import type { Fair } from '../fair/fair';
import type { Jobs } from '../jobs/jobs';
import type { DataFolder } from '../storage/data-folder';
import type { Store } from '../storage/store';
import type { Shell } from './shell';

/** The open data folder and its current fair, as a service may use them. */
export interface AppContext {
  readonly folder: DataFolder;
  readonly fair: Fair;
  readonly jobs: Jobs;
  readonly shell: Shell;
  readonly clock: Clock;
  /** Where phones reach this computer, if tickets are to be printed as links to it. */
  phoneOrigin(): string | null;
  /** To one session, or to all. */
  push(push: Push, sessionId?: string): void;
  /** Closes the current fair, then makes current the one that `open` returns. */
  switchFair(open: () => Store): void;
}

/** A command that reaches outside the fair's file, and so may take its time. */
export interface Service<Type extends CommandType> {
  run(input: ParsedInputOf<Type>, caller: Caller): ResultOf<Type> | Promise<ResultOf<Type>>;
}

export type Services<Commands> = { [Type in keyof Commands & CommandType]: Service<Type> };

/** A part of the app: the commands it serves, and what it does as time passes. */
export interface Feature<Served = unknown> {
  services: Served;
  /** Sees each request first, and may hold it until some work is done. */
  before?(type: CommandType, caller: Caller): Promise<void> | undefined;
  tick?(): void;
  close?(): void;
}
