import { msg } from '@lingui/core/macro';
import { Hand, ListChecks, MonitorPlay } from 'lucide-preact';
import type { VNode } from 'preact';
import { view } from '../../../link/booth';
import type { FactsProps, StaffGameScreen } from '../../staff-screen';
import { ChangeCards } from './change-cards';
import { GuidedControls, GuidedPrompt } from './guided-round';
import { DealerResults, SeatMarks } from './quick-marks';
import { QuickControls, QuickSeats } from './quick-round';
import { BLACKJACK_SETTINGS } from './settings';
import './real-cards.css';
import './change-cards.css';

function RealControls(): VNode | null {
  const { real } = view().table;
  if (real?.kind === 'quick') return <QuickControls real={real} />;
  return real?.kind === 'guided' ? <GuidedControls real={real} /> : null;
}

function OverFelt(): VNode | null {
  const { real, roundIsOpen } = view().table;
  if (real?.kind === 'quick') return <QuickSeats real={real} />;
  return real?.kind === 'guided' && roundIsOpen ? <GuidedPrompt real={real} /> : null;
}

function Facts({ preview: { play, payouts }, onChange }: FactsProps): VNode | null {
  if (play.kind === 'guided') return <ChangeCards taps={play.taps} {...{ payouts, onChange }} />;
  if (play.kind !== 'quick') return null;
  return (
    <>
      <div class="change-marks">
        {payouts.map((payout) => {
          const marked = play.seats.find(({ seat }) => seat === payout.seat);
          const shown = { name: payout.name, rules: play.rules, onMark: onChange };
          return marked && <SeatMarks key={payout.seat} {...{ marked, ...shown }} />;
        })}
      </div>
      <div class="row">
        <DealerResults dealer={play.dealer} onMark={onChange} />
      </div>
    </>
  );
}

export const blackjackStaffScreen: StaffGameScreen = {
  settings: BLACKJACK_SETTINGS,
  ways: [
    {
      mode: 'screen',
      Icon: MonitorPlay,
      name: msg`The screen deals`,
      detail: msg`You take the bets, and tap what each player calls`,
    },
    {
      mode: 'quick',
      Icon: Hand,
      name: msg`Real cards, quick`,
      detail: msg`You know the game. One tap a seat says who won`,
      guide: [
        msg`*Lock bets*, deal, tap a result for each seat, then *Confirm*.`,
        msg`*Dealer bust* pays every hand not marked, so mark busts as *Lose*.`,
      ],
      change: {
        action: msg`Change the marks`,
        reasons: [msg`Wrong result tapped`, msg`Missed a double or split`],
      },
    },
    {
      mode: 'guided',
      Icon: ListChecks,
      name: msg`Real cards, guided`,
      detail: msg`Tap each card. The screen says what comes next`,
      guide: [
        msg`*Lock bets*, then tap each card as it falls and follow the prompt.`,
        msg`*Undo* takes back a wrong tap. Nothing is paid until *Confirm*.`,
      ],
      change: {
        action: msg`Change the cards`,
        reasons: [msg`Wrong card tapped`, msg`Wrong call tapped`],
      },
    },
  ],
  start: msg`Deal`,
  forAll: msg`One hand for all`,
  RealControls,
  OverFelt,
  Facts,
};
