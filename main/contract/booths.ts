import type { GameId } from './table';
import type { StaffRole } from './view';

/** What a joined computer is used as. */
export const STATIONS = ['table', 'dealer', 'leaderboard'] as const;
export type Station = (typeof STATIONS)[number];

export const STATION_NAMES: Record<Station, string> = {
  table: 'Table',
  dealer: "Dealer's station",
  leaderboard: 'Leaderboard',
};

export interface FoundHost {
  computer: string;
  address: string;
}

/** A computer that has asked to join, as the host sees it. */
export interface ApplicantView {
  id: string;
  computer: string;
  station: Station;
  code: string;
  /** It joins once the code is also confirmed at its own screen. */
  approved: boolean;
}

export interface PairedBoothView {
  boothId: string;
  name: string;
  computer: string;
  station: Station;
  connected: boolean;
  staff: StaffRole | null;
  game: GameId;
  fixedGame: GameId | null;
  playerCount: number;
  round: 'none' | 'under-way' | 'needs-staff';
}

/** A round with real cards or a real wheel, whose booth is away. Only staff can end it. */
export interface LeftRound {
  boothId: string;
  /** Null once the booth has been revoked, or has left. */
  boothName: string | null;
  playerNames: string[];
}

/** Why a booth will not play on a copy of its fair: another took over, or it lacks what was seen. */
export const SHORTFALLS = ['older-generation', 'behind'] as const;
export type Shortfall = (typeof SHORTFALLS)[number];

export interface RefusedByBooth {
  reason: Shortfall;
  boothName: string;
}

export interface HostingView {
  isOn: boolean;
  computer: string;
  /** What to type at another computer. Empty while nothing listens. */
  addresses: string[];
  trouble: string | null;
  /** While it is set, this host takes no booths. */
  refusedBy: RefusedByBooth | null;
  /** The names of a restored fair's booths, which this host could take in place of its own. */
  offeredBooths: string[];
  applicants: ApplicantView[];
  leftRounds: LeftRound[];
  booths: PairedBoothView[];
}

export type PairingView =
  | { step: 'calling' }
  | { step: 'comparing'; code: string; confirmed: boolean }
  | { step: 'failed'; message: string };

export type LinkState =
  | 'connecting'
  | 'connected'
  | 'lost'
  | 'unpaired'
  | 'wrong-certificate'
  | 'wrong-protocol'
  | Shortfall;

export interface JoinedView {
  name: string;
  station: Station;
  address: string;
  state: LinkState;
  /** Why there is no link, and what to do about it. */
  message: string;
}

/** How this computer stands to other computers. It is known even while there is no view. */
export interface LinkView {
  hasPin: boolean;
  /** Whether an organiser may now quit, leave the fair or look after this computer. */
  unlocked: boolean;
  pairing: PairingView | null;
  joined: JoinedView | null;
  trouble: string | null;
}
