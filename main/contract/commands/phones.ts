import { z } from 'zod';
import { command, ORGANISER_AT_HOST, PUBLIC } from '../access';
import type { Access } from '../access';
import type { DeviceView, SessionEnd } from '../phones';
import type { Standing } from '../results';
import { nothing, rowId, shortText } from './fields';
import { identity } from './joining';
import type { Leaderboard } from './running';

export const MOST_ON_A_PHONES_BOARD = 50;
export const MOST_CAP_CENTS = 100_000_000;

const PHONE: Access = { role: 'anyone', from: ['phone'] };
const ANY_PHONE: Access = { ...PHONE, needsNoKey: true };
const capCents = z.int().min(0).max(MOST_CAP_CENTS);

export const phoneCommands = {
  /** Signs in and, if the fair is in play, sits down. Only a ticket needs no key. */
  'phone-join': command(ANY_PHONE, identity),
  /** Takes the one seat of the phone's own table, for money or for practice. */
  'phone-sit': command(PHONE, z.strictObject({ practice: z.boolean() })),
  'phone-sign-out': command({ ...ANY_PHONE, from: ['phone', 'device'] }, nothing),
  'phone-board': command(
    PHONE,
    z.strictObject({ count: z.int().min(1).max(MOST_ON_A_PHONES_BOARD) }),
  ),
  'pair-device': command(ANY_PHONE, z.strictObject({ code: shortText })),

  'list-phones': command(ORGANISER_AT_HOST, z.strictObject({ search: shortText.default('') })),
  'answer-phone': command(
    ORGANISER_AT_HOST,
    z.strictObject({ phoneId: rowId, approve: z.boolean() }),
  ),
  /** Signs a player's phone out, or revokes a dealer's device and calls off its round. */
  'end-phone': command(ORGANISER_AT_HOST, z.strictObject({ phoneId: rowId })),
  'cap-device': command(ORGANISER_AT_HOST, z.strictObject({ phoneId: rowId, capCents })),
};

export const phoneHostingCommands = {
  phones: command(ORGANISER_AT_HOST, nothing),
  'host-phones': command(ORGANISER_AT_HOST, z.strictObject({ on: z.boolean() })),
  'change-phones': command(
    ORGANISER_AT_HOST,
    z.strictObject({
      approval: z.boolean().optional(),
      ticketLinks: z.boolean().optional(),
      /** The name of the network adapter for the QR code. Null leaves the choice to the app. */
      adapter: shortText.nullable().optional(),
      renewKey: z.boolean().optional(),
    }),
  ),
  /** An earlier invitation stops working. With `stallId`, the device only keeps that stall. */
  'invite-device': command(
    ORGANISER_AT_HOST,
    z.strictObject({ name: shortText, capCents, stallId: rowId.optional() }),
  ),
  'withdraw-invitation': command(ORGANISER_AT_HOST, nothing),
  'join-link': command(PUBLIC, nothing),
};

export interface JoinLink {
  /** For the QR code. */
  link: string;
  /** The same, as short as a browser will take it. */
  typed: string;
}

export interface Adapter {
  name: string;
  address: string;
  /** A virtual machine's, a container's or a VPN's, which phones are unlikely to reach. */
  isVirtual: boolean;
}

export interface PhoneHostingView {
  isOn: boolean;
  /** Null while nothing listens. */
  link: string | null;
  typed: string | null;
  /** Why nothing listens, or why no phone could reach it. */
  trouble: string | null;
  /** Best first. Empty if network.json fixes the address. */
  adapters: Adapter[];
  /** The one in the link. */
  adapter: string | null;
  approval: boolean;
  /** Whether tickets are printed as links. */
  ticketLinks: boolean;
  connectedCount: number;
  /** Whether any browser has got through since listening began. */
  isReached: boolean;
  /** How long the invitation to a dealer's device has left. Null once it is used or has run out. */
  invitationMs: number | null;
}

export interface PhoneLine {
  phoneId: number;
  name: string;
  isConnected: boolean;
}

export interface DeviceLine extends PhoneLine, DeviceView {
  /** What players have paid or lost to it. */
  takenCents: number;
  ended: SessionEnd | null;
  roundIsOpen: boolean;
}

export interface PhoneList {
  /** Oldest first. */
  waiting: PhoneLine[];
  /** The newest of those that match the search. */
  players: PhoneLine[];
  playerCount: number;
  devices: DeviceLine[];
}

export interface PhoneBoard extends Leaderboard {
  own: Standing | null;
  /** The nearest player with more money. */
  ahead: Standing | null;
}

export interface PhoneResults {
  'phone-join': { status: 'player' | 'waiting' } | { needsName: true };
  'phone-board': PhoneBoard;
  'list-phones': PhoneList;
  phones: PhoneHostingView;
  'invite-device': { link: string };
  'join-link': JoinLink | null;
}
