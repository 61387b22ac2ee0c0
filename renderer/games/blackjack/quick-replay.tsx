import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { QuickSeatView, QuickView } from '../../../main/contract/games/real-round';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { toneOf } from '../../controls/tone';
import { ReplaySeats } from '../../shared/history/replay-seats';
import type { ReplayProps } from '../game-screen';
import { resultInWords } from './words';

function QuickHands({ hands, insuranceCents, insuranceNetCents }: QuickSeatView): VNode {
  return (
    <>
      {hands.map(({ stakeCents, doubled, result }, index) => {
        const amount = moneyText(stakeCents);
        return (
          <p key={index} class="replay-bet">
            {doubled ? t`Doubled to ${amount}` : t`Bet ${amount}`}{' '}
            {result && <b class={toneOf(result.netCents)}>{resultInWords(result)}</b>}
          </p>
        );
      })}
      {insuranceCents > 0 && (
        <p class="replay-bet">
          {t`Insurance`}{' '}
          <b class={toneOf(insuranceNetCents)}>{signedMoneyText(insuranceNetCents)}</b>
        </p>
      )}
    </>
  );
}

/** A round with real cards, of which the dealer tapped only the results. */
export function QuickReplay({ play, story, playerId }: ReplayProps & { play: QuickView }): VNode {
  return (
    <div class="replay-felt">
      <div class="replay-dealer">
        <p class="lead">
          {play.dealer === 'bust' && t`Dealer bust.`}
          {play.dealer === 'blackjack' && t`Dealer blackjack.`}{' '}
          {t`The cards were real, so only the results are kept.`}
        </p>
      </div>
      <ReplaySeats seats={story.seats} playerId={playerId}>
        {(index) =>
          play.seats.map((seat) => seat.seat === index && <QuickHands key={index} {...seat} />)
        }
      </ReplaySeats>
    </div>
  );
}
