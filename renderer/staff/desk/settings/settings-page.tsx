// The desk's Settings page. Every change is saved at once.
// Each game brings its own rules and limits, as `GameSettings`.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Choice } from '../../../controls/choice';
import { gameName } from '../../../games/list';
import { GAME_IDS, staffScreenOf } from '../../../games/staff-list';
import { view } from '../../../link/booth';
import { listText } from '../../../shared/format';
import { settingsTab } from '../desk-page';
import { FairSettings } from './fair-settings';
import { PrizeSettings } from './prize-settings';
import { LocaleSettings } from './locale-settings';
import { StaffSettings } from './staff-settings';
import { PaceSettings, TableSettings } from './table-settings';

function allTabs(): { id: string; name: string; content: VNode }[] {
  const sharing = GAME_IDS.filter((game) => staffScreenOf(game).settings?.hasOwnTab === false);
  const ownTabs = GAME_IDS.flatMap((game) => {
    const { settings } = staffScreenOf(game);
    return settings?.hasOwnTab
      ? { id: game, name: gameName(game), content: <settings.Rules /> }
      : [];
  });
  const games = listText(sharing.map(gameName));
  return [
    { id: 'fair', name: t`The fair`, content: <FairSettings /> },
    { id: 'prizes', name: t`Contest`, content: <PrizeSettings /> },
    ...ownTabs,
    { id: 'limits', name: t`${games} and limits`, content: <TableSettings withRules={sharing} /> },
    { id: 'pace', name: t`Pace and help`, content: <PaceSettings /> },
    { id: 'staff', name: t`Sound and staff`, content: <StaffSettings /> },
    { id: 'locale', name: t`Language`, content: <LocaleSettings /> },
  ];
}

export function SettingsPage(): VNode {
  const tab = settingsTab.value;
  useEffect(() => () => void (settingsTab.value = 'fair'), []);
  const tabs = allTabs();
  const isFinal = view().fair.state === 'finalised';
  return (
    <>
      <div class="setting desk-tabs">
        <Choice
          label={t`Settings for`}
          options={tabs.map(({ id, name }) => [id, name])}
          value={tab}
          onChoose={(id) => (settingsTab.value = id)}
        />
        <p class="desk-small">
          {isFinal
            ? t`The results are final: only sound and staff can change.`
            : t`Changes are saved at once.`}
        </p>
      </div>
      <div class="sheets desk-settings">{tabs.find(({ id }) => id === tab)?.content}</div>
    </>
  );
}
