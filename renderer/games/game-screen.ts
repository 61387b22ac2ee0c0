// What a game gives the player's screens. The lobby, the table, the attract show and the history
// know games only through this. Its dealer's parts are apart, in staff-screen.ts.
import type { Container } from 'pixi.js';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import type { RoundStory } from '../../main/contract/history';
import type { Message } from '../../main/contract/language';
import type { LiveFigures } from '../../main/contract/lesson/lesson';
import type { GameId, SeatView } from '../../main/contract/table';
import type { Point } from '../pieces/plane';
import type { ShownRoom } from '../shared/room/shown-room';
import type { Timeline } from '../stage/timeline';
import type { BetControlsProps, ChipProps } from '../table/bet-controls';
import type { SeatingProps } from '../table/name-plate';

export interface ReplayProps {
  story: RoundStory;
  /** Whose history it is shown in. */
  playerId: number;
}

/** Where a game plays a round for show, on the attract screen. */
export interface Show {
  layer: Container;
  timeline: Timeline;
  centre: Point;
  /** Counts up, so that the show can vary. */
  turn: number;
}

export interface RoomTableProps extends ShownRoom {
  /** The way to join, or the leaders, for when the felt has room. */
  children: ComponentChildren;
}

/** A game on the big screen, as one round for the whole room. */
export interface RoomScreen {
  Table: ComponentType<RoomTableProps>;
  /** Null for the usual one of the phase. */
  headline(room: ShownRoom): string | null;
}

/** Its components read the table from `view()`. */
export interface GameScreen {
  name: Message;
  /** One line under its name in the lobby. */
  pitch: Message;
  /** What a screen reader calls its table. */
  tableLabel: Message;
  /** Whether each seat's chips and place have a colour of their own. */
  hasSeatColours?: boolean;
  /** Its picture in the lobby. */
  Emblem?: ComponentType;
  /** In place of that, for a game that stalls offer: a choice for each of them. */
  Offers?: ComponentType<{ onChoose: (game: GameId) => unknown }>;
  /** The felt and the seats. It animates the table's events. */
  Table: ComponentType<SeatingProps>;
  /** A player's choices while a round is open. */
  Controls?: ComponentType;
  /** For where several seats choose at once, each with small buttons of its own. */
  moveName?(this: void, move: string): string;
  /** A chip in a player's tray. Without it, a tap on a chip bets it. */
  Chip?: ComponentType<ChipProps>;
  /** In place of all the chips, for a game that is not staked in them. */
  Stakes?: ComponentType<BetControlsProps>;
  /** A dialog. */
  HowToPlay: ComponentType;
  Replay: ComponentType<ReplayProps>;
  /** What a player who has not yet bet should do. */
  firstStep(): string;
  startsIn(seconds: number | string): string;
  /** The game's own reason, if it has one, why a seat cannot bet. */
  whyNoBets?(this: void, seat: SeatView): string | null;
  /** Ends with the result in view, and gives its caption. */
  attract?(this: void, show: Show): Promise<string>;
  room?: RoomScreen;
  /** Its own chart for the public screens, or null while there is nothing to show. */
  liveSlide?(this: void, figures: LiveFigures): VNode | null;
}
