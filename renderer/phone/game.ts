// What a game gives the phone's page, from its own phone/ folder. The page knows games only through this.
import type { LucideIcon } from 'lucide-preact';
import type { ComponentType } from 'preact';
import type { RoundStory } from '../../main/contract/history';
import type { Message } from '../../main/contract/language';
import type { RealMode } from '../../main/contract/table';
import type { Sitter } from '../table/controls-holder';

export interface ReplayProps {
  story: RoundStory;
  /** The player's seat in that round. */
  seat: number;
}

/** Its components read the table from `view()`. */
export interface PhoneGameScreens {
  /** A `Felt` and a `Dock`. It is shown only while the player has a seat. */
  Table: ComponentType;
  /** A `Sheet`. It opens by itself the first time that this browser comes to the game. */
  HowToPlay: ComponentType;
  Replay: ComponentType<ReplayProps>;
}

export interface DealerScreens {
  /** Where the dealer puts the chip in hand, for a game with more than one spot. */
  Spots?: ComponentType<Sitter & { onPlace: (spot: string) => unknown }>;
  /** What the dealer taps once the bets are locked. */
  Round: ComponentType;
}

export interface PhoneGame {
  name: Message;
  pitch: Message;
  Icon: LucideIcon;
  /** Fetches the game's screens, and whatever they paint with. */
  load: () => Promise<PhoneGameScreens>;
  /** For a game that a volunteer can run with real cards or a real wheel. */
  dealer?: {
    ways: { mode: RealMode; name: Message; detail: Message }[];
    load: () => Promise<DealerScreens>;
  };
}
