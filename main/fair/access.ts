import { Refusal } from '../contract/refusal';
import type { CommandType, Request } from '../contract/requests';
import type { TableMode } from '../contract/table';
import type { StaffRole } from '../contract/view';
import type { Context } from './context';
import { requireState } from './fair-record';
import type { Handler } from './handler';
import type { Seat } from './tables/table';

/** Who is asking. The transport says so; a request cannot claim it. */
export interface Caller {
  boothId: string;
  /** The command line, whose user can already read the fair's file, acts as the organiser. */
  isConsole?: boolean;
}

export const HOME_BOOTH: Caller = { boothId: 'home' };
export const CONSOLE: Caller = { boothId: 'console', isConsole: true };

export function requireRole(held: StaffRole | null, needed: StaffRole): void {
  if (held !== 'organiser' && held !== needed) {
    throw new Refusal('forbidden', `That needs the ${needed}'s PIN.`);
  }
}

/** A seat as it is stored, or as a view shows it. */
interface Sitter {
  playerId: number | null;
  idle?: Seat['idle'];
  locked?: boolean;
}

/** Being seated by a dealer proves nothing, and nor does standing at a locked seat. */
export function requireSignedIn(
  table: { mode: TableMode; seats: (Sitter | null)[] },
  playerId: number,
): void {
  const seat = table.seats.find((each) => each?.playerId === playerId);
  if (table.mode === 'self' && seat && !seat.locked && seat.idle !== 'locked') return;
  throw new Refusal(
    'forbidden',
    "Sign in to see your own history. Another's needs the dealer's PIN.",
  );
}

export function checkAccess(
  context: Context,
  staff: StaffRole | null,
  handler: Handler<CommandType>,
  request: Request,
): void {
  const { role } = handler;
  if (role === 'dealer' || role === 'organiser') requireRole(staff, role);
  if (role === 'table' && context.table.mode !== 'self') requireRole(staff, 'dealer');
  if (!handler.reads && !handler.worksWhenFinal) {
    requireState(context.fair, 'open', 'preparing', 'paused', 'closed');
  }
  if (handler.checksRevision && request.revision !== context.table.revision) {
    throw new Refusal('stale', 'That came too late: the table has moved on. Take another look.');
  }
}
