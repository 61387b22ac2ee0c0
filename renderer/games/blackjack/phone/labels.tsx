// Totals, results and stakes, as sharp text over the cards.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { say } from '../../../../main/contract/language';
import { moneyText, signedMoneyText, sumOf } from '../../../../main/contract/money';
import type { BlackjackView, HandView } from '../../../../main/contract/table';
import { isAnimating, view } from '../../../link/booth';
import { boxInRem, pointInRem } from '../../../phone/table/felt';
import { ownSeat } from '../../../phone/table/own-seat';
import type { HandPlace } from '../places';
import { cardsInWords, dealerInWords, OUTCOME_WORDS, totalInWords } from '../words';
import type { SoloPlaces } from './places';

export function HandTag({ hand, hasTurn }: { hand: HandView; hasTurn?: boolean }): VNode {
  const { result, total } = hand;
  return (
    <p class={`tag hand-tag ${result?.outcome ?? (hasTurn ? 'lit' : '')}`}>
      {result?.outcome !== 'blackjack' && (
        <span>{result ? total.points : totalInWords(total)}</span>
      )}{' '}
      {result && <span>{say(OUTCOME_WORDS[result.outcome])}</span>}{' '}
      {result && result.netCents !== 0 && <span>{signedMoneyText(result.netCents)}</span>}
    </p>
  );
}

function Cards({ cards, place }: Pick<HandView, 'cards'> & { place: HandPlace }): VNode {
  return (
    <div class="cards" role="img" aria-label={cardsInWords(cards)} style={boxInRem(place.box)} />
  );
}

function Stake({ felt, places: { circle, ...places } }: LabelsProps): VNode {
  const { hands = [], insuranceCents = 0, insuranceNetCents = null } = felt.seats[0] ?? {};
  const laidCents = isAnimating.value ? 0 : sumOf(ownSeat().seat.bets, (bet) => bet.cents);
  const cents = sumOf(hands, (hand) => (hand.result ? 0 : hand.stakeCents)) || laidCents;
  const { minCents, maxCents } = view().table.limits;
  const [least, most] = [moneyText(minCents), moneyText(maxCents)];
  const insurance =
    insuranceNetCents === null ? moneyText(insuranceCents) : signedMoneyText(insuranceNetCents);
  const reach =
    circle.radius + 10 + (cents > 0 ? Math.max(0, hands.length - 1) * 14 * places.cardScale : 0);
  return (
    <>
      <p
        class={`stake ${cents > 0 ? 'tag' : ''}`}
        style={pointInRem({ ...circle, x: circle.x + reach })}
      >
        {cents > 0 ? t`Bet ${{ amount: moneyText(cents) }}` : t`${least} to ${most}`}
      </p>
      {insuranceCents > 0 && (
        <p class="tag insured" style={pointInRem(places.insurancePose(0))}>
          {t`Insured ${insurance}`}
        </p>
      )}
    </>
  );
}

interface LabelsProps {
  felt: BlackjackView;
  places: SoloPlaces;
}

export function Labels({ felt, places }: LabelsProps): VNode {
  const { dealer, turn } = felt;
  const hands = felt.seats[0]?.hands ?? [];
  const dealers = places.dealerPlace(dealer.cards.length + Number(dealer.holeIsDown));
  const own = places.handPlaces(
    0,
    hands.map(({ cards }) => cards.length),
  );
  return (
    <>
      {dealer.cards.length > 0 && (
        <div role="group" aria-label={t`Dealer`}>
          <Cards cards={dealer.cards} place={dealers} />
          <p class="at tag" style={pointInRem({ ...dealers.label, y: dealers.label.y - 4 })}>
            {dealerInWords(dealer)}
          </p>
        </div>
      )}
      <div role="group" aria-label={t`Your cards`} data-hands={hands.length}>
        {own.map((place, index) => {
          const hand = hands[index] as HandView;
          return (
            <div key={index}>
              <Cards cards={hand.cards} place={place} />
              {hand.cards.length > 1 && (
                <div class="at" style={pointInRem(place.label)}>
                  <HandTag hand={hand} hasTurn={turn?.hand === index} />
                </div>
              )}
            </div>
          );
        })}
      </div>
      <Stake felt={felt} places={places} />
    </>
  );
}
