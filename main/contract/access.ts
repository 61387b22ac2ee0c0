// Who may send a command. Each command declares it beside its schema, and `checkAccess` in
// fair/access.ts is the one place that enforces it.
import type { z } from 'zod';
import type { StaffRole } from './view';

/**
 * `board` only shows the fair to the room. `phone` is a player's or a visitor's browser, and `device`
 * a dealer's. `system` is the command line, or the app's own work.
 */
export type CallerKind = 'kiosk' | 'booth' | 'board' | 'phone' | 'device' | 'system';

export interface Access {
  /** `table` is whoever runs the caller's table: its signed-in players, or else its dealer. */
  role: 'anyone' | 'table' | StaffRole;
  /** The kinds of screen that may send it. The system always may. */
  from: readonly Exclude<CallerKind, 'system'>[];
  /** A caller who is one player must be the one sitting in the input's `seat`. */
  ownSeat?: true;
  /** Unless the caller is staff, the input's `playerId` must be signed in there. */
  ownPlayer?: true;
  /** Only a keeper's device may send it. That may send nothing else that needs a role. */
  forKeeper?: true;
  /** A locked dealer's station takes it, as well as all that a board may send. */
  unlocksStation?: true;
  /** A phone may send it before it has joined, even without the join link's key. */
  needsNoKey?: true;
  /** A computer that has joined another's fair answers it itself. */
  aboutThisComputer?: true;
}

export interface Command<Input extends z.ZodType = z.ZodType> {
  access: Access;
  input: Input;
}

export function command<Input extends z.ZodType>(access: Access, input: Input): Command<Input> {
  return { access, input };
}

const TABLES = ['kiosk', 'booth'] as const;

export const PUBLIC: Access = { role: 'anyone', from: [...TABLES, 'board'] };
export const VISITOR: Access = { role: 'anyone', from: TABLES };
/** Public, and cheap enough for a thousand phones to ask. */
export const ANYWHERE: Access = { role: 'anyone', from: [...PUBLIC.from, 'phone', 'device'] };
export const AT_TABLE: Access = { role: 'table', from: [...TABLES, 'phone'] };
export const OWN_SEAT: Access = {
  role: 'table',
  from: [...AT_TABLE.from, 'device'],
  ownSeat: true,
};
export const OWN_PLAYER: Access = { role: 'anyone', from: AT_TABLE.from, ownPlayer: true };
/** Running a real table or the cashier, which a dealer's device may do too. Never a correction. */
export const DEALING: Access = { role: 'dealer', from: [...TABLES, 'device'] };
export const DEALER: Access = { role: 'dealer', from: TABLES };
export const ORGANISER: Access = { role: 'organiser', from: TABLES };
/** For what touches the host's own disk, power or network. */
export const ORGANISER_AT_HOST: Access = { role: 'organiser', from: ['kiosk'] };
export const ORGANISER_HERE: Access = { ...ORGANISER_AT_HOST, aboutThisComputer: true };
export const ANYONE_HERE: Access = { ...ORGANISER_HERE, role: 'anyone' };
