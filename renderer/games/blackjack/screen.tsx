// Blackjack as the player's screens know it. table/ is the felt, art/ paints it, and staff/ is
// what only a dealer or the organiser sees.
import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Picture } from '../../controls/picture';
import { paintCard } from '../../pieces/card-art';
import type { GameScreen } from '../game-screen';
import { ActionControls } from './action-controls';
import { BlackjackTable } from './table/blackjack-table';
import { dealForShow } from './attract';
import { roomHand } from './board/room-table';
import { BlackjackHowToPlay } from './how-to-play';
import { BlackjackReplay } from './replay';
import { dealingIn, moveName } from './words';

function Emblem(): VNode {
  return (
    <>
      <Picture class="first-card" paint={(scale) => paintCard('As', scale)} zoom={1.35} />
      <Picture class="second-card" paint={(scale) => paintCard('Kh', scale)} zoom={1.35} />
    </>
  );
}

export const blackjackScreen: GameScreen = {
  name: msg`Blackjack`,
  pitch: msg`Beat the dealer to 21. Your choices count.`,
  tableLabel: msg`blackjack table`,
  Emblem,
  Table: BlackjackTable,
  Controls: ActionControls,
  moveName,
  HowToPlay: BlackjackHowToPlay,
  Replay: BlackjackReplay,
  firstStep: () => t`Tap a chip first`,
  startsIn: dealingIn,
  attract: dealForShow,
  room: roomHand,
};
