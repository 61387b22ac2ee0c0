// Hands as pictures in the page, for a finished round or for real cards.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { moneyText, signedMoneyText } from '../../../../main/contract/money';
import { BETTING_CIRCLE } from '../../../../main/contract/table';
import type { BlackjackView, RoundSeatView } from '../../../../main/contract/table';
import type { ReplayProps } from '../../../phone/game';
import { CardFan } from '../card-fan';
import { BARE_FELT, feltAfter } from '../felt';
import { dealerInWords, resultInWords } from '../words';
import { HandTag } from './labels';

export function DealersHand({ dealer }: Pick<BlackjackView, 'dealer'>): VNode | null {
  if (dealer.cards.length === 0) return null;
  return (
    <div class="shown-hand">
      <CardFan cards={dealer.cards} holeIsDown={dealer.holeIsDown} />
      <p class="tag">{dealerInWords(dealer)}</p>
    </div>
  );
}

export function SeatsHands({ seat, turn }: { seat: RoundSeatView; turn?: number }): VNode {
  const { hands, insuranceCents, insuranceNetCents } = seat;
  const insurance =
    insuranceNetCents === null ? moneyText(insuranceCents) : signedMoneyText(insuranceNetCents);
  return (
    <div class="shown-hands">
      {hands.map((hand, index) => (
        <div key={index} class="shown-hand">
          <CardFan cards={hand.cards} />
          {hand.cards.length > 0 && <HandTag hand={hand} hasTurn={turn === index} />}
        </div>
      ))}
      {insuranceCents > 0 && <p class="tag">{t`Insured ${insurance}`}</p>}
    </div>
  );
}

export function Replay({ story: { play }, seat }: ReplayProps): VNode | null {
  if (play.kind === 'quick') {
    const hands = play.seats.find((each) => each.seat === seat)?.hands ?? [];
    return (
      <>
        <p>{t`The cards were real, so only the results are kept.`}</p>
        {hands.map(
          ({ result }, index) =>
            result && (
              <p key={index} class={`tag ${result.outcome}`}>
                {resultInWords(result)}
              </p>
            ),
        )}
      </>
    );
  }
  if (play.kind !== 'blackjack') return null;
  const bets = play.bets.map((bet) => ({ ...bet, spot: BETTING_CIRCLE }));
  const felt = play.events.reduce(feltAfter, feltAfter(BARE_FELT, { type: 'round-start', bets }));
  const own = felt.seats.find((each) => each.seat === seat);
  return (
    <>
      <DealersHand dealer={felt.dealer} />
      {own && <SeatsHands seat={own} />}
    </>
  );
}
