import { z } from 'zod';
import { ANYONE_HERE, command, ORGANISER_HERE } from '../access';
import type { Sentences } from '../refusal';
import { nothing, shortText } from './fields';
import type { Undoing } from './restore';

/** The organiser's commands about this computer. */
export const computerCommands = {
  'booth-check': command(ORGANISER_HERE, nothing),
  'start-at-login': command(ORGANISER_HERE, z.strictObject({ on: z.boolean() })),
};

/** All that is answered while the fair cannot be opened. */
export const recoveryCommands = {
  outage: command({ ...ANYONE_HERE, from: ['kiosk', 'board'] }, nothing),
  'recovery-offer': command(ANYONE_HERE, z.strictObject({ pin: shortText })),
  recover: command(
    ANYONE_HERE,
    z.strictObject({
      pin: shortText,
      choice: z.enum(['restore', 'carry-on', 'new-fair', 'quit']),
    }),
  ),
};

export const thisComputersCommands = { ...computerCommands, ...recoveryCommands };

export interface BoothCheck {
  version: string;
  dataPath: string;
  freeBytes: number;
  /** Why a trial file could not be saved. */
  writeProblem: string | null;
  /** The newest backup, and whether it passes every check. */
  backup: { at: number; isGood: boolean } | null;
  displayCount: number;
  staysAwake: boolean;
  startsAtLogin: boolean;
}

/** Why the fair cannot be opened. `disk` and `pins` end by themselves once the cause is gone. */
export interface Outage {
  kind: 'damaged' | 'newer' | 'disk' | 'pins';
  /** Not yet in words: only the screen knows the language of a fair that will not open. */
  cause: Sentences;
  /** The file is sound but has gone back, so the organiser may also carry on with it. */
  isBehind?: true;
  /** False when there is no PIN to check. Then quitting is all that can be done. */
  hasPin: boolean;
}

/** The newest copy of the fair that passes every check. */
export interface RecoveryOffer {
  /** Otherwise it is the fair's own file, and nothing is lost. */
  isBackup: boolean;
  name: string;
  at: number;
  players: number;
  rounds: number;
  /** What the fair's file, or a later backup, can still show that this one lacks. */
  undoes: Undoing[];
}

export interface ComputerResults {
  'booth-check': BoothCheck;
  outage: Outage;
  'recovery-offer': RecoveryOffer | null;
}

/** What a screen tells the process that watches over it. */
export interface Pulse {
  beat(): void;
}
