import { msg } from '@lingui/core/macro';
import { CircleDot, MonitorPlay } from 'lucide-preact';
import type { VNode } from 'preact';
import { view } from '../../../link/booth';
import type { FactsProps, OutcomePickerProps, StaffGameScreen } from '../../staff-screen';
import { NumberGrid } from './number-grid';
import { ROULETTE_SETTINGS } from './settings';
import { SpotPicker } from './spot-picker';
import { WheelControls, WheelResult } from './wheel-round';
import './real-wheel.css';

function RealControls(): VNode | null {
  const { real } = view().table;
  return real?.kind === 'wheel' ? <WheelControls real={real} /> : null;
}

function OverFelt(): VNode | null {
  const { real, roundIsOpen } = view().table;
  return real?.kind === 'wheel' && roundIsOpen ? <WheelResult real={real} /> : null;
}

function Facts({ preview: { play }, onChange }: FactsProps): VNode | null {
  if (play.kind !== 'wheel') return null;
  const choose = (pocket: string): unknown => onChange({ type: 'mark-pocket', pocket });
  return <NumberGrid wheel={play.wheel} chosen={play.pocket} onChoose={choose} />;
}

function OutcomePicker(props: OutcomePickerProps): VNode {
  return <NumberGrid wheel={view().fair.settings.roulette.wheel} {...props} />;
}

export const rouletteStaffScreen: StaffGameScreen = {
  settings: ROULETTE_SETTINGS,
  ways: [
    {
      mode: 'screen',
      Icon: MonitorPlay,
      name: msg`The screen spins`,
      detail: msg`You place the chips, and tap Spin`,
    },
    {
      mode: 'wheel',
      Icon: CircleDot,
      name: msg`A real wheel`,
      detail: msg`You spin, then tap the winning number`,
      guide: [
        msg`*Lock bets*, spin, tap the winning number, then *Confirm*.`,
        msg`*Call off* returns every bet after a bad spin or a misdeal.`,
      ],
      change: {
        action: msg`Change the number`,
        reasons: [msg`Wrong number tapped`, msg`Misread the wheel`],
      },
    },
  ],
  start: msg`Spin`,
  forAll: msg`One spin for all`,
  OutcomePicker,
  RealControls,
  OverFelt,
  Facts,
  SpotPicker,
};
