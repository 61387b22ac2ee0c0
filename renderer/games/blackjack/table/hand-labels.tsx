import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { say } from '../../../../main/contract/language';
import { moneyText, signedMoneyText } from '../../../../main/contract/money';
import type { BlackjackView, HandView, RoundSeatView } from '../../../../main/contract/table';
import { boxStyle, positionAt } from '../../../table/position';
import { dealerPlace, handPlaces, insurancePose } from '../places';
import type { HandPlace } from '../places';
import { cardsInWords, OUTCOME_WORDS, resultInWords, totalInWords } from '../words';
import type { BlackjackScene } from './blackjack-scene';

function DealerLabel({ dealer }: { dealer: BlackjackView['dealer'] }): VNode | null {
  const { cards, total, holeIsDown } = dealer;
  if (cards.length === 0) return null;
  const { label, box } = dealerPlace(cards.length + Number(holeIsDown));
  const isNatural = cards.length === 2 && total.points === 21;
  const words = total.points > 21 ? t`${{ points: total.points }} Bust` : totalInWords(total);
  return (
    <div role="group" aria-label={t`Dealer`}>
      <div class="cards" role="img" aria-label={cardsInWords(cards)} style={boxStyle(box)} />
      <p class={`at tag dealer-tag ${total.points > 21 ? 'bust' : ''}`} style={positionAt(label)}>
        <small>{t`Dealer`}</small>{' '}
        {isNatural ? t`Blackjack` : cards.length === 1 && total.soft ? t`Ace` : words}
      </p>
    </div>
  );
}

interface HandLabelProps {
  hand: HandView;
  place: HandPlace;
  isSplit: boolean;
  hasTurn: boolean;
}

function HandLabel({ hand, place, isSplit, hasTurn }: HandLabelProps): VNode {
  const { result, total, cards } = hand;
  const tone = result?.outcome ?? (hasTurn ? 'lit' : '');
  let words: VNode | string = totalInWords(total);
  if (result && isSplit) {
    words = (
      <>
        {total.points} {say(OUTCOME_WORDS[result.outcome])} <br />
        {signedMoneyText(result.netCents)}
      </>
    );
  } else if (result) {
    words =
      result.outcome === 'blackjack'
        ? resultInWords(result)
        : `${total.points} · ${resultInWords(result)}`;
  }
  return (
    <>
      <div class="cards" role="img" aria-label={cardsInWords(cards)} style={boxStyle(place.box)} />
      {cards.length > 1 && (
        <p class={`at tag ${tone} ${isSplit ? 'split-tag' : ''}`} style={positionAt(place.label)}>
          {words}
        </p>
      )}
    </>
  );
}

function HoldToLook({
  scene,
  seat,
  place,
}: {
  scene: BlackjackScene;
  seat: number;
  place: HandPlace;
}): VNode {
  const look = (isLooking: boolean) => (): void => scene.look(seat, isLooking);
  const byKey =
    (isLooking: boolean) =>
    (event: KeyboardEvent): void => {
      if (event.key === ' ' || event.key === 'Enter') scene.look(seat, isLooking);
    };
  return (
    <button
      type="button"
      class="cards hold-to-look"
      aria-label={t`Hold to look`}
      style={boxStyle(place.box)}
      onPointerDown={look(true)}
      onPointerUp={look(false)}
      onPointerLeave={look(false)}
      onBlur={look(false)}
      onKeyDown={byKey(true)}
      onKeyUp={byKey(false)}
    >
      {!scene.looking.value.has(seat) && <span class="tag small">{t`Hold to look`}</span>}
    </button>
  );
}

function SeatLabels({ scene, seat }: { scene: BlackjackScene; seat: RoundSeatView }): VNode {
  const { turn } = scene.felt.value;
  const places = handPlaces(
    seat.seat,
    seat.hands.map(({ cards }) => cards.length),
  );
  const isConcealed = scene.concealedSeats.includes(seat.seat);
  const isHidden = isConcealed && !scene.looking.value.has(seat.seat);
  const { x, y } = insurancePose(seat.seat);
  const { insuranceCents, insuranceNetCents } = seat;
  return (
    <div role="group" aria-label={t`Cards at seat ${{ number: seat.seat + 1 }}`}>
      {seat.hands.map((hand, index) => {
        const place = places[index];
        const hasTurn = turn?.seat === seat.seat && turn.hand === index;
        return (
          place &&
          !isHidden && (
            <HandLabel key={index} {...{ hand, place, hasTurn }} isSplit={places.length > 1} />
          )
        );
      })}
      {isConcealed && places[0] && seat.hands[0]?.cards[0] && (
        <HoldToLook scene={scene} seat={seat.seat} place={places[0]} />
      )}
      {insuranceCents > 0 && (
        <p
          class="at tag insurance-tag"
          style={positionAt({ x, y: insuranceNetCents === null ? y + 46 : y + 8 })}
        >
          {t`Insured`} <br />
          {insuranceNetCents === null
            ? moneyText(insuranceCents)
            : signedMoneyText(insuranceNetCents)}
        </p>
      )}
    </div>
  );
}

/** Totals and results, as sharp text over the cards. */
export function HandLabels({ scene }: { scene: BlackjackScene }): VNode {
  const felt = scene.felt.value;
  return (
    <>
      <DealerLabel dealer={felt.dealer} />
      {felt.seats.map((seat) => (
        <SeatLabels key={seat.seat} scene={scene} seat={seat} />
      ))}
    </>
  );
}
