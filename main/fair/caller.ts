import type { CallerKind } from '../contract/access';
import type { Language } from '../contract/locale';

/** A phone as its connection shows it. The fair knows, from its token, who that makes it. */
export interface Browser {
  tokenHash: string;
  /** The same for all of one browser's tokens. */
  idHash: string;
  /** Of the network address that it came from. */
  addressHash?: string;
  /** It came by the present join link. */
  hasKey: boolean;
  /** Signing up from it needs the organiser's approval. */
  needsApproval: boolean;
  /** Its owner's, if we have it. Otherwise it reads the fair's. */
  language?: Language;
}

/** Who is asking. The transport says so; a request cannot claim it. */
export interface Caller {
  /** One screen or program. Its stored replies, its staff PIN and its pushes go by this. */
  sessionId: string;
  /** The table that it watches and acts at. Several sessions may share one. */
  tableId: string;
  kind: CallerKind;
  /** For a session that is one player's own, and acts for nobody else. */
  playerId?: number;
  /** A dealer's station, which players cannot use while it is locked. */
  isStaffOnly?: boolean;
  /** For a device that keeps one stall, and does nothing else. */
  stallId?: number;
  /** For a booth: the games that it has besides those of the first release. */
  laterGames?: readonly string[];
  /** For a phone or a dealer's device. */
  browser?: Browser;
}

export const KIOSK: Caller = { sessionId: 'home', tableId: 'home', kind: 'kiosk' };
/** The leaderboard on the kiosk's second display. */
export const SECOND_DISPLAY: Caller = { ...KIOSK, sessionId: 'second-display', kind: 'board' };
/** Its user can already read the fair's file, so it has the organiser's rights. */
export const COMMAND_LINE: Caller = { sessionId: 'console', tableId: 'console', kind: 'system' };

/** The app itself, with the organiser's rights. Whoever uses it has checked that they may. */
export function systemAt(tableId: string = KIOSK.tableId): Caller {
  return { sessionId: 'system', tableId, kind: 'system' };
}
