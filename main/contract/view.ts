import type { PhoneView } from './phones';
import type { RoomView } from './room';
import type { Settings } from './settings';
import type { TableEvent, TableView } from './table';

export type FairState = 'preparing' | 'open' | 'paused' | 'closed' | 'finalised';
export type StaffRole = 'dealer' | 'organiser';

export interface FairView {
  name: string;
  state: FairState;
  rehearsal: boolean;
  /** Null without a countdown. It runs only while the fair is open. */
  remainingMs: number | null;
  settings: Settings;
}

/** All that a screen knows. It is built from public fields, never by hiding parts of the state. */
export interface BoothView {
  fair: FairView;
  /** What first start must still ask for: a fair and a PIN, only a PIN, or nothing. */
  setUp: 'fair' | 'pin' | null;
  staff: StaffRole | null;
  /** Why nothing can be saved at the moment. */
  storageTrouble: string | null;
  table: TableView;
  /** Only for a phone or a dealer's device. */
  phone?: PhoneView;
  /** Only while the room's table is on. */
  room?: RoomView;
  /** Only for the organiser at the kiosk, while people who signed up on phones wait for approval. */
  newcomerCount?: number;
}

/** Events to show in order, and the view to end on. */
export interface Update {
  events: TableEvent[];
  /** The table's revision before the events. A screen that shows any other must not play them. */
  fromRevision?: number;
  view: BoothView;
}

export interface PlayerMatch {
  playerId: number;
  name: string;
}
