import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { STATIONS } from '../../../main/contract/booths';
import type { PairedBoothView } from '../../../main/contract/booths';
import { refusalText } from '../../../main/contract/refusal-text';
import { Button } from '../../controls/button';
import { Choice } from '../../controls/choice';
import { Confirm, Dialog } from '../../controls/dialog';
import { TextEntry } from '../../controls/text-entry';
import { ask, send } from '../../link/booth';
import { FixedGame } from '../fixed-game';
import { stationName } from './station-icon';

interface BoothDialogProps {
  booth: PairedBoothView;
  onChanged: () => void;
  onClose: () => void;
}

function Rename({ booth, onClose }: Omit<BoothDialogProps, 'onChanged'>): VNode {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const save = async (): Promise<void> => {
    const reply = await ask('change-booth', { boothId: booth.boothId, name });
    if (reply.ok) onClose();
    else setProblem(refusalText(reply));
  };
  return (
    <Dialog title={t`Rename ${booth.name}`} onClose={onClose}>
      <TextEntry
        label={t`New name`}
        action={t`Save`}
        value={name}
        problem={problem}
        onChange={setName}
        onSubmit={save}
      />
    </Dialog>
  );
}

export function BoothDialog({ booth, onChanged, onClose }: BoothDialogProps): VNode {
  const { boothId, name, station, fixedGame } = booth;
  const [step, setStep] = useState<'rename' | 'revoke' | null>(null);
  const back = (): void => setStep(null);
  if (step === 'rename') return <Rename booth={booth} onClose={back} />;
  if (step === 'revoke') {
    return (
      <Confirm
        title={t`Revoke ${name}?`}
        action={t`Revoke it`}
        onConfirm={() => send('revoke-booth', { boothId })}
        onClose={back}
      >{t`It is cut off at once, and cannot come back unless you approve it again. Its players keep their money.`}</Confirm>
    );
  }
  return (
    <Dialog title={name} onClose={onClose} class="booth-dialog">
      <div class="setting">
        {t`Used as`}
        <Choice
          label={t`Used as`}
          options={STATIONS.map((use) => [use, stationName(use)])}
          value={station}
          onChoose={(station) => send('change-booth', { boothId, station })}
        />
      </div>
      <div class="setting">
        {t`Game`}
        <FixedGame
          label={t`Game`}
          value={fixedGame}
          disabled={
            station === 'leaderboard' && t`A leaderboard has no game. Change its use first.`
          }
          onChoose={(game) => send('fix-game', { boothId, game }).then(onChanged)}
        />
      </div>
      <div class="row">
        <Button onPress={() => setStep('rename')}>{t`Rename`}</Button>
        <Button look="danger" onPress={() => setStep('revoke')}>{t`Revoke`}</Button>
      </div>
    </Dialog>
  );
}
