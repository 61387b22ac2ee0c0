// A round with real cards, on a dealer's device. The buttons are the kiosk's, in one column.
import './blackjack.css';
import './dealer.css';
import { t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type {
  GuidedView,
  QuickView,
  RealRoundView,
} from '../../../../main/contract/games/real-round';
import { moneyText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { Name } from '../../../controls/name';
import { send, view } from '../../../link/booth';
import { netInWords, netTone } from '../../../table/net-words';
import { ActionControls } from '../action-controls';
import { nextInWords, PeekAnswers, RankKeys } from '../staff/guided-round';
import { DealerResults, SeatMarks, sendMark } from '../staff/quick-marks';
import { DealersHand, SeatsHands } from './hands';

function Quick({ real }: { real: RealRoundView & QuickView }): VNode {
  const { seats, rules } = view().table;
  return (
    <>
      <div class="row">
        <DealerResults dealer={real.dealer} onMark={sendMark} />
      </div>
      {real.payouts.map(({ seat, stakedCents, netCents }) => {
        const marked = real.seats.find((each) => each.seat === seat);
        return (
          marked && (
            <SeatMarks
              key={seat}
              name={seats[seat]?.name ?? ''}
              rules={rules.blackjack}
              marked={marked}
              onMark={sendMark}
            >
              {netCents === null ? (
                <p class="tag">{t`Staked ${{ amount: moneyText(stakedCents) }}`}</p>
              ) : (
                <p class={`tag ${netTone(netCents)}`}>{netInWords(netCents)}</p>
              )}
            </SeatMarks>
          )
        );
      })}
    </>
  );
}

const bringIntoView = (element: Element | null): void =>
  element?.scrollIntoView({ block: 'nearest' });

function Guided({ real }: { real: RealRoundView & GuidedView }): VNode {
  const { seats, blackjack } = view().table;
  const { need, place } = real;
  return (
    <>
      <div class="guided-hands" role="group" aria-label={t`Cards`} tabIndex={0}>
        <div ref={place ? undefined : bringIntoView}>
          {blackjack && <DealersHand dealer={blackjack.dealer} />}
        </div>
        {blackjack?.seats.map((seat) => {
          const isNext = place?.seat === seat.seat;
          return (
            <div key={seat.seat} aria-current={isNext} ref={isNext ? bringIntoView : undefined}>
              <Name name={seats[seat.seat]?.name ?? ''} />
              <SeatsHands seat={seat} turn={isNext ? place.hand : undefined} />
            </div>
          );
        })}
      </div>
      <div class="row">
        <p class="guided-prompt" role="status" aria-label={t`Next`}>
          {real.holeIsNew && <small>{t`Deal yourself a card face down. Then:`}</small>}{' '}
          {nextInWords(real)}
        </p>
        <Button
          class="undo"
          disabled={!real.mayUndo && t`There is nothing to undo.`}
          onPress={() => send('undo-step', {})}
        >
          <Undo2 /> {t`Undo`}
        </Button>
      </div>
      {/* With no card due, the room goes to the hands that are to be checked. */}
      {need !== 'nothing' && (
        <div class="guided-keys actions">
          {need === 'peek' ? (
            <PeekAnswers />
          ) : need === 'choice' ? (
            <ActionControls />
          ) : (
            <RankKeys />
          )}
        </div>
      )}
    </>
  );
}

export function Round(): VNode | null {
  const { real } = view().table;
  if (real?.kind === 'quick') return <Quick real={real} />;
  return real?.kind === 'guided' ? <Guided real={real} /> : null;
}
