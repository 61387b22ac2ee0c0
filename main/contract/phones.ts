// What a phone's browser and the host say to each other, over Socket.IO. It has no schemas, so that
// the page can import it without their weight.
import type { Language } from './locale';
import type { KeeperDesk } from './commands/stalls';
import type { Push, Reply, Request } from './requests';

/** Of the `browser` and the `token`, which the page makes: 16 random bytes in hexadecimal. */
export const PHONE_SECRET = /^[0-9a-f]{32}$/;
/** The join link's path is `/KEY`. Case does not matter. */
export const JOIN_KEY_LENGTH = 5;
/** A ticket's link is `/#t=CODE`, and a dealer's device's is `/#d=CODE`. */
export const TICKET_FRAGMENT = '#t=';
export const DEVICE_FRAGMENT = '#d=';

/** The only seat of a table of one's own. */
export const PHONE_SEAT = 3;

/** Socket.IO's `auth`. */
export interface PhoneAuth {
  /** Kept for good, so that one browser signs up once. It signs nobody in. */
  browser: string;
  /** The session. The page saves it before joining, so a lost reply loses nothing. */
  token: string;
  key?: string;
  /** Its owner's, if the page has it. */
  language?: Language;
}

/** Why a token is dead. It never works again: the page makes another. */
export type SessionEnd =
  | 'signed-out'
  | 'signed-in-elsewhere'
  | 'ticket-reissued'
  | 'pin-reset'
  | 'excluded'
  /** The desk signed the phone out, or revoked the device. */
  | 'by-organiser'
  | 'not-approved'
  /** A dealer's device was idle for too long. */
  | 'lapsed'
  /** Another fair was opened, or this one was restored. */
  | 'new-fair';

/** The `data` of a `connect_error`. After `full` or `slow-down`, try again in a few seconds. */
export type PhoneRejection =
  { reason: 'ended'; why: SessionEnd } | { reason: 'invalid' | 'full' | 'slow-down' };

export interface ToPhoneHost {
  request(request: Request, answer: (reply: Reply) => void): void;
}

export interface ToPhone {
  /** An update comes first on every connection. */
  push(push: Push): void;
  /** The host then closes the connection. */
  ended(why: SessionEnd): void;
}

export interface DeviceView {
  name: string;
  /** What it has paid to players, and the most that it may. */
  paidCents: number;
  capCents: number;
}

/** What a stall's keeper is asking a player to pay. */
export interface KeepersQuestion {
  playId: number;
  stall: string;
  /** Null in a game of one bet. */
  bet: string | null;
  cents: number;
  remainingMs: number;
}

/** Who a phone is. A token that the fair does not know, as in a new fair, is a visitor's. */
export interface PhoneView {
  /** `waiting` has signed up, and waits for the organiser's approval. */
  status: 'visitor' | 'waiting' | 'player' | 'device';
  playerId: number | null;
  /** The player's public name, or the one that is waiting. */
  name: string | null;
  /** Their real money, also while they practise or sit elsewhere. */
  balanceCents: number | null;
  /** Without the current key, a visitor can only use a ticket or pair a device. */
  hasKey: boolean;
  /** False if the fair is by ticket, or this browser has signed up already. */
  maySignUp: boolean;
  device: DeviceView | null;
  /** Only for a device that keeps a stall. */
  keeper?: KeeperDesk;
  keeperAsks?: KeepersQuestion;
  /** Changes when the board freezes or thaws, and at each step of the ceremony. */
  boardStep: number;
  /** Only in the reply that ends the session. */
  ended?: SessionEnd;
}
