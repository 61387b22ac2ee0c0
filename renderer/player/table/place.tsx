import { t } from '@lingui/core/macro';
import { ChevronLeft, Ellipsis } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { screenOf } from '../../games/list';
import { isAnimating, send, view } from '../../link/booth';
import { openOverlay } from '../../shared/overlay';
import { SEAT_COLOURS } from '../../stage/theme';
import { BetTools, Chips } from '../../table/bet-controls';
import type { BetControlsProps } from '../../table/bet-controls';
import { ownerOf } from '../../table/controls-holder';
import type { Sitter } from '../../table/controls-holder';
import { NamePlate } from '../../table/name-plate';
import type { PlateProps } from '../../table/name-plate';
import { positionAt } from '../../table/position';
import { isAtRoom } from '../../table/room';
import { refusalsBySeat } from '../../table/seat-requests';
import { bettor, chooseSeat, hasPlaces } from '../../table/selection';
import { UnlockSeat } from '../join/unlock';
import { NoBets } from './no-bets';
import { AccountTools, LeaveButton } from './player-tools';
import { ReadyButton } from './ready-button';
import { RoomTray } from './room';
import './place.css';

/** A place that has just appeared may lie under a finger that was aimed at the wide bar. */
const SETTLING_MS = 900;

/** Any tap on their own name says that a player is still there. */
function answerFor({ index, seat }: Sitter): void {
  void send('still-here', { seat: index });
  if (seat.locked) openOverlay(<UnlockSeat seat={index} />);
}

interface TrayProps extends BetControlsProps {
  /** Given while History and Set PIN are shown in place of the chips. */
  onBack?: () => void;
}

function Tray({ onBack, ...controls }: TrayProps): VNode {
  if (onBack) {
    return (
      <div class="tray account">
        <AccountTools {...controls} />
        <Button class="tool back" onPress={onBack}>
          <ChevronLeft size={26} /> {t`Back`}
        </Button>
      </div>
    );
  }
  return controls.seat.may.bet ? (
    <div class="tray">
      <Chips {...controls} />
      <BetTools {...controls} />
      <ReadyButton {...controls} />
    </div>
  ) : (
    <div class="tray">
      <NoBets {...controls} />
    </div>
  );
}

/** One player's name, chips and buttons, which nobody else's taps ever move. */
function Place(props: PlateProps): VNode {
  const { index, seat, at } = props;
  const { roundIsOpen, revision, game } = view().table;
  const [isSettling, setIsSettling] = useState(true);
  const [showsAccount, setShowsAccount] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsSettling(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => setShowsAccount(false), [revision, seat.locked]);

  const controls = { index, seat, isSmall: true, disabled: isSettling };
  const hasAccount = seat.playerId !== null && !seat.locked && !roundIsOpen;
  const refusal = refusalsBySeat.value[index];
  const press = (isAnswer: boolean): void => {
    answerFor(props);
    if (hasAccount && !isAnswer && !isAnimating.value) setShowsAccount(!showsAccount);
  };
  return (
    <div
      class={`place ${game} ${roundIsOpen && !isAtRoom() ? '' : 'open'} ${seat.ready ? 'ready' : ''}`}
      style={{
        ...positionAt(at),
        '--seat': screenOf(game).hasSeatColours ? SEAT_COLOURS[index] : undefined,
      }}
    >
      <NamePlate {...props} at={{ x: 98, y: 42 }} onPress={press}>
        {hasAccount && <Ellipsis class="more" size={22} />}
      </NamePlate>{' '}
      <LeaveButton {...controls} />
      {!roundIsOpen && (
        <Tray {...controls} onBack={showsAccount ? () => setShowsAccount(false) : undefined} />
      )}
      {roundIsOpen && isAtRoom() && <RoomTray index={index} seat={seat} />}
      {refusal && (
        <p class="place-refusal" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}

/** A seat at a table that the players run: a whole place in company, else only a name. */
export function PlayersPlate(props: PlateProps): VNode {
  if (hasPlaces.value) return <Place key={ownerOf(props)} {...props} />;
  const press = (): void => {
    answerFor(props);
    chooseSeat(props.index);
  };
  return <NamePlate {...props} isInvited={bettor.value?.index !== props.index} onPress={press} />;
}
