import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { STATION_NAMES, STATIONS } from '../../../main/contract/booths';
import type { PairedBoothView } from '../../../main/contract/booths';
import { Button } from '../../controls/button';
import { Choice } from '../../controls/choice';
import { Confirm, Dialog } from '../../controls/dialog';
import { TextEntry } from '../../controls/text-entry';
import { ask, send } from '../../link/booth';

const USES = STATIONS.map((station) => [station, STATION_NAMES[station]] as const);
const GAMES = [
  [null, 'Either'],
  ['blackjack', 'Blackjack'],
  ['roulette', 'Roulette'],
] as const;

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
    else setProblem(reply.message);
  };
  return (
    <Dialog title={`Rename ${booth.name}`} onClose={onClose}>
      <TextEntry
        label="New name"
        action="Save"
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
        title={`Revoke ${name}?`}
        action="Revoke it"
        onConfirm={() => send('revoke-booth', { boothId })}
        onClose={back}
      >
        It is cut off at once, and cannot come back unless you approve it again. Its players keep
        their money.
      </Confirm>
    );
  }
  return (
    <Dialog title={name} onClose={onClose} class="booth-dialog">
      <div class="setting">
        Used as
        <Choice
          label="Used as"
          options={USES}
          value={station}
          onChoose={(station) => send('change-booth', { boothId, station })}
        />
      </div>
      <div class="setting">
        Game
        <Choice
          label="Game"
          options={GAMES}
          value={fixedGame}
          disabled={station === 'leaderboard' && 'A leaderboard has no game. Change its use first.'}
          onChoose={(game) => send('fix-game', { boothId, game }).then(onChanged)}
        />
      </div>
      <div class="row">
        <Button onPress={() => setStep('rename')}>Rename</Button>
        <Button look="danger" onPress={() => setStep('revoke')}>
          Revoke
        </Button>
      </div>
    </Dialog>
  );
}
