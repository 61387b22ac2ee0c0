import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { RANKS, SUITS } from '../../../../main/contract/games/cards';
import type { BlackjackView } from '../../../../main/contract/table';
import { isAnimating, performWith, view } from '../../../link/booth';
import { announcement } from '../../../link/notice';
import { RoomDock } from '../../../phone/room/room';
import { BetDock } from '../../../phone/table/bet-dock';
import { placeChip } from '../../../phone/table/chips';
import { Dock, Felt, pointInRem } from '../../../phone/table/felt';
import { ownSeat } from '../../../phone/table/own-seat';
import { cardTexture } from '../../../pieces/card-sprite';
import type { Face } from '../../../pieces/card-sprite';
import type { Box } from '../../../pieces/plane';
import { useScene } from '../../../stage/scene';
import { roomSeat, roomWaitWords } from '../../../table/room';
import { ActionControls } from '../action-controls';
import { CoachBubble, noteForCoach } from '../coach';
import { BlackjackScene } from '../table/blackjack-scene';
import { CountingTrainer } from '../trainer';
import { feltInWords, moveName } from '../words';
import { paintSoloTable } from './felt-art';
import { Labels } from './labels';
import { soloPlaces } from './places';

const PAINT_EVERY_MS = 100;

/** A card takes a slow phone a frame or more to paint, so it is done while nothing moves, courts first. */
function paintCardsAhead(): () => void {
  const faces: Face[] = RANKS.flatMap((rank) => SUITS.map((suit) => `${rank}${suit}` as const));
  faces.push('back');
  const timer = setInterval(() => {
    const face = isAnimating.peek() ? undefined : faces.pop();
    if (face) cardTexture(face);
    if (faces.length === 0) clearInterval(timer);
  }, PAINT_EVERY_MS);
  return () => clearInterval(timer);
}

/** Nobody else is looking at a finished round, so the next one's first chip clears it away. */
function useCardsOnFelt(): BlackjackView | null {
  const { blackjack, roundIsOpen, seats } = view().table;
  // Remembered, so that taking the chip back does not bring the cards back.
  const cleared = useRef<string | null>(null);
  const round = JSON.stringify(blackjack);
  if (roundIsOpen) cleared.current = null;
  else if (seats.some((seat) => seat?.bets.length)) cleared.current = round;
  return round === cleared.current ? null : blackjack;
}

function Cloth({ box }: { box: Box }): VNode {
  const { rules, seats } = view().table;
  const blackjack = useCardsOnFelt();
  const places = useMemo(() => soloPlaces(box), [box]);
  const build = (): BlackjackScene => {
    // Nobody else sees a phone, so cards dealt face down need no hiding.
    const scene = new BlackjackScene(
      { ...rules.blackjack, cardsFaceUp: true },
      { ...places, paint: (scale, legends) => paintSoloTable(places, scale, legends) },
    );
    scene.root.position.copyFrom(box);
    return scene;
  };
  const scene = useScene(build, JSON.stringify([rules.blackjack, box]));
  useLayoutEffect(() => scene.show(blackjack, seats), [scene, blackjack, seats]);
  useLayoutEffect(
    () =>
      performWith((event) => {
        noteForCoach(event);
        return scene.perform(event);
      }),
    [scene],
  );
  useEffect(paintCardsAhead, [scene]);
  const words = blackjack?.dealer.cards.length ? feltInWords(blackjack, seats) : '';
  useEffect(() => void (announcement.value = words), [words]);
  return (
    <>
      <Labels felt={scene.felt.value} places={places} />
      <div class="coach-place" style={{ '--foot': pointInRem(places.coach).top }}>
        <CoachBubble />
      </div>
      <CountingTrainer />
    </>
  );
}

export function Table(): VNode {
  const { index } = ownSeat();
  const waitWords = view().table.blackjack?.turn ? null : roomWaitWords(index);
  const choice = roomSeat(index)?.choice;
  return (
    <>
      <Felt label={t`blackjack table`}>{(box) => <Cloth box={box} />}</Felt>
      {waitWords ? (
        <RoomDock words={waitWords} chosen={choice && moveName(choice)} />
      ) : view().table.roundIsOpen ? (
        <Dock class="actions">
          <ActionControls />
        </Dock>
      ) : (
        <BetDock
          start={t`Deal`}
          firstStep={t`Tap a chip first`}
          onChip={(cents) => placeChip(index, cents)}
        />
      )}
    </>
  );
}
