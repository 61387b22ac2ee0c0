// Blackjack as the player's screens know it. table/ is the felt, art/ paints it, and staff/ is
// what only a dealer or the organiser sees.
import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Name } from '../../controls/name';
import { Picture } from '../../controls/picture';
import { isAnimating, view } from '../../link/booth';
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

/** Everyone in the round shares these buttons, so they say whose they are. */
function Controls(): VNode {
  const { blackjack, seats, mode } = view().table;
  const isShared = mode === 'self' && blackjack && blackjack.seats.length > 1;
  const name = isShared && blackjack.turn && seats[blackjack.turn.seat]?.name;
  return (
    <>
      {name && (
        <p class={`whose-turn ${isAnimating.value ? 'between' : ''}`}>
          <Name name={name} /> <small>{t`Your turn`}</small>
        </p>
      )}
      <ActionControls />
    </>
  );
}

export const blackjackScreen: GameScreen = {
  name: msg`Blackjack`,
  pitch: msg`Beat the dealer to 21. Your choices count.`,
  tableLabel: msg`blackjack table`,
  Emblem,
  Table: BlackjackTable,
  Controls,
  moveName,
  HowToPlay: BlackjackHowToPlay,
  Replay: BlackjackReplay,
  firstStep: () => t`Tap a chip first`,
  startsIn: dealingIn,
  attract: dealForShow,
  room: roomHand,
};
