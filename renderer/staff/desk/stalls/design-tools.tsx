// The desk's part in designing: who may design, games to and from files, and each stall's papers.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { StallPaper } from '../../../../main/contract/commands/designs';
import type { Settings } from '../../../../main/contract/settings';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import type { Opening } from '../../../designer/designer';
import { designerOpening } from '../../../designer/kiosk-designer';
import { send, view } from '../../../link/booth';
import { FileBrowser, PlacePicker } from '../place-picker';
import { changeSettings, ChoiceRow, SwitchRow } from '../settings/rows';
import { savedAt, useSlowCommand } from '../slow-command';

function DesignSettings({ onClose }: { onClose: () => void }): VNode {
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
        value={view().fair.settings.designing}
        onChoose={(designing) => changeSettings({ designing })}
      />
      <SwitchRow
        name="hideAnswers"
        label={t`Hide the answers`}
        hint={t`A team sees the odds once it has entered its own, which are then marked`}
      />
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

export function StallTools({
  stallId,
  isApproved,
}: {
  stallId: number;
  isApproved: boolean;
}): VNode {
  const [paper, setPaper] = useState<StallPaper | null>(null);
  const work = useSlowCommand();
  const show = async (tab?: Opening['tab']): Promise<void> => {
    const found = await send('team-code', { stallId });
    if (found) designerOpening.value = { ...found.result, tab };
  };
  const papers: [StallPaper, string, boolean][] = [
    ['poster', t`Poster`, true],
    ['game', t`Game file`, true],
    ['report', t`Report as PDF`, isApproved],
    ['data', t`Plays as CSV`, isApproved],
  ];
  const save = (paper: StallPaper, folder?: string): Promise<void> =>
    work.run('save-stall-paper', { stallId, paper, folder }, ({ path, hasQrCode }) =>
      paper === 'poster' && !hasQrCode
        ? t`Saved ${path}. It has no QR code, because phones are off.`
        : savedAt({ path }),
    );
  return (
    <>
      <div class="row desk-actions">
        <Button onPress={() => show()}>{t`Open in the designer`}</Button>
        {isApproved && <Button onPress={() => show('results')}>{t`Results`}</Button>}
        {papers.map(
          ([id, name, isOffered]) =>
            isOffered && (
              <Button
                key={id}
                disabled={work.isBusy && t`A file is being saved. Wait for it to finish.`}
                onPress={() => setPaper(id)}
              >
                {name}
              </Button>
            ),
        )}
      </div>
      {work.outcome}
      {paper && (
        <PlacePicker
          title={t`Where shall it go?`}
          onClose={() => setPaper(null)}
          onPick={(folder) => save(paper, folder)}
        />
      )}
    </>
  );
}
