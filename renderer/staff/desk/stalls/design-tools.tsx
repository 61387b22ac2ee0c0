// The desk's part in designing: starting a game, bringing one in from a file, and who may design.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Settings } from '../../../../main/contract/settings';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { designerOpening } from '../../../designer/kiosk-designer';
import { view } from '../../../link/booth';
import { FileBrowser } from '../place-picker';
import { changeSettings, ChoiceRow, SwitchRow } from '../settings/rows';
import { useSlowCommand } from '../slow-command';

function DesignSettings({ onClose }: { onClose: () => void }): VNode {
  const { designing, hideAnswers } = view().fair.settings;
  return (
    <Dialog title={t`Pupils' designing`} onClose={onClose} class="design-settings">
      <ChoiceRow<Settings['designing']>
        label={t`Teams may start a game`}
        hint={t`Unless it is never, a team's code opens its game at any time`}
        options={[
          ['off', t`Never`],
          ['preparing', t`Before the fair`],
          ['always', t`At any time`],
        ]}
        value={designing}
        onChoose={(when) => changeSettings({ designing: when })}
      />
      {(designing !== 'off' || hideAnswers) && (
        <SwitchRow
          name="hideAnswers"
          label={t`Hide the answers`}
          hint={t`A team sees the odds once it has entered its own, which are then marked`}
        />
      )}
    </Dialog>
  );
}

/** `onChange` hears when the list of games may have changed. */
export function DesignTools({ onChange }: { onChange: () => void }): VNode {
  const [open, setOpen] = useState<'file' | 'settings' | null>(null);
  const work = useSlowCommand();
  const onClose = (): void => setOpen(null);
  useEffect(onChange, [work.count, designerOpening.value]);
  const load = (file: string): Promise<void> =>
    work.run(
      'load-design',
      { file },
      ({ name, code }) => t`${name} is a new draft. Its team code is ${code}.`,
    );
  return (
    <>
      <div class="row desk-actions">
        <Button onPress={() => (designerOpening.value = {})}>{t`Design a game`}</Button>
        <Button onPress={() => setOpen('file')}>{t`Open a game's file`}</Button>
        <Button
          detail={view().fair.settings.hideAnswers ? t`Answers are hidden` : t`Answers are shown`}
          onPress={() => setOpen('settings')}
        >
          {t`Pupils' designing`}
        </Button>
      </div>
      {work.outcome}
      {open === 'file' && (
        <FileBrowser title={t`Which game?`} lookingFor="game" onPick={load} onClose={onClose} />
      )}
      {open === 'settings' && <DesignSettings onClose={onClose} />}
    </>
  );
}
