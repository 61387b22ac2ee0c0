// What a game gives the staff's screens, from its own staff/ folder. No player's screen imports it.
import type { LucideIcon } from 'lucide-preact';
import type { ComponentType } from 'preact';
import type { RoundChange } from '../../main/contract/commands/dealer';
import type { RoundPreview } from '../../main/contract/games/round-change';
import type { Message } from '../../main/contract/language';
import type { TableMode } from '../../main/contract/table';

/** One way for a dealer to run the game's table. */
export interface Way {
  mode: TableMode;
  Icon: LucideIcon;
  name: Message;
  detail: Message;
  /** Its lines in the dealer's guide, with the names of buttons between asterisks. */
  guide?: Message[];
  /** Set if its finished rounds can be changed: the button that does so, and the usual reasons. */
  change?: { action: Message; reasons: Message[] };
}

export interface FactsProps {
  preview: RoundPreview;
  onChange: (change: RoundChange) => unknown;
}

export interface SpotPickerProps {
  preview: RoundPreview;
  onPick: (spot: string) => void;
  onClose: () => void;
}

export interface OutcomePickerProps {
  chosen: string | null;
  onChoose: (outcome: string) => void;
}

/** What one game adds to the desk's settings. */
export interface GameSettings {
  Rules: ComponentType;
  /** Many rules get a tab with the game's name. A few share the tab of the limits. */
  hasOwnTab: boolean;
  /** The rest are rows, shown among those of the other games. */
  Limits: ComponentType;
  BetTime: ComponentType;
  Help?: ComponentType;
}

export interface StaffGameScreen {
  settings?: GameSettings;
  ways: Way[];
  /** The button that has the screen play a round. */
  start: Message;
  /** The dealer's buttons during a round with real cards or a real wheel. */
  RealControls?: ComponentType;
  /** What lies over the felt during and after such a round. */
  OverFelt?: ComponentType;
  /** Where the dealer taps what really happened in a finished round. */
  Facts?: ComponentType<FactsProps>;
  /** What it is called at the room's table, if it can be played there. */
  forAll?: Message;
  /** Where a dealer taps what came up for the whole room, in a game with real props. */
  OutcomePicker?: ComponentType<OutcomePickerProps>;
  /** A dialog that asks where a bet lay, for a game with more than one spot. */
  SpotPicker?: ComponentType<SpotPickerProps>;
}
