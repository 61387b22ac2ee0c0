import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../controls/choice';
import { view } from '../../../link/booth';
import { BlackjackSettings } from './blackjack-settings';
import { FairSettings } from './fair-settings';
import { StaffSettings } from './staff-settings';
import { PaceSettings, TableSettings } from './table-settings';

const TABS = {
  'The fair': FairSettings,
  Blackjack: BlackjackSettings,
  'Roulette and limits': TableSettings,
  'Pace and help': PaceSettings,
  'Sound and staff': StaffSettings,
};

type TabName = keyof typeof TABS;
const OPTIONS = (Object.keys(TABS) as TabName[]).map((name) => [name, name] as const);

export function SettingsPage(): VNode {
  const [tab, setTab] = useState<TabName>('The fair');
  const Tab = TABS[tab];
  const isFinal = view().fair.state === 'finalised';
  return (
    <>
      <div class="setting desk-tabs">
        <Choice label="Settings for" options={OPTIONS} value={tab} onChoose={setTab} />
        <p class="desk-small">
          {isFinal
            ? 'The results are final: only sound and staff can change.'
            : 'Changes are saved at once.'}
        </p>
      </div>
      <div class="sheets desk-settings">
        <Tab />
      </div>
    </>
  );
}
