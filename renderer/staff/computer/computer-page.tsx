import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Choice, OFF_ON } from '../../controls/choice';
import { send, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { playSound } from '../../stage/sound';
import { backupFinding, CHECKING, diskFinding, displayFinding } from './findings';
import type { Finding } from './findings';
import { TouchTest } from './touch-test';

const NOT_TRIED: Finding = { isFine: null, words: 'Not tried yet.' };
const LISTENING: Finding = { isFine: null, words: 'Did you hear the bell?' };
const HEARD: Finding = { isFine: true, words: 'The bell was heard.' };
const UNHEARD: Finding = { isFine: false, words: "Check the speakers and the computer's volume." };
const MUTED: Finding = { isFine: false, words: "Sound is off in the fair's settings." };

interface RowProps {
  name: string;
  finding: Finding;
  children?: ComponentChildren;
}

function CheckRow({ name, finding: { isFine, words }, children }: RowProps): VNode {
  const [Icon, tone, label] =
    isFine === null
      ? [CircleDashed, 'muted', 'Not known']
      : isFine
        ? [CircleCheck, 'gain', 'Fine']
        : [TriangleAlert, 'loss', 'Needs attention'];
  return (
    <div class="check-row" role="group" aria-label={name}>
      <span class={tone} role="img" aria-label={label}>
        <Icon size={52} />
      </span>
      <p>
        <strong>{name}</strong> <span role="status">{words}</span>
      </p>
      {children}
    </div>
  );
}

function SoundRow(): VNode {
  const [finding, setFinding] = useState(NOT_TRIED);
  const ring = (): void => {
    const { muted, volume } = view().fair.settings;
    playSound('bell');
    setFinding(muted || volume === 0 ? MUTED : LISTENING);
  };
  return (
    <CheckRow name="Sound" finding={finding}>
      {finding === LISTENING ? (
        <div class="row">
          <Button onPress={() => setFinding(UNHEARD)}>No</Button>
          <Button onPress={() => setFinding(HEARD)}>Yes</Button>
        </div>
      ) : (
        <Button silent onPress={ring}>
          Ring the bell
        </Button>
      )}
    </CheckRow>
  );
}

function TouchRow(): VNode {
  const [finding, setFinding] = useState<Finding | null>(NOT_TRIED);
  return (
    <CheckRow name="Touch" finding={finding ?? CHECKING}>
      <Button onPress={() => setFinding(null)}>Test touch</Button>
      {!finding && <TouchTest onDone={setFinding} />}
    </CheckRow>
  );
}

export function ComputerPage(): VNode {
  const [checkCount, setCheckCount] = useState(0);
  const check = useQuery('booth-check', {}, { on: checkCount });
  const checkAgain = (): void => setCheckCount((count) => count + 1);
  return (
    <div class="sheets computer-page">
      <section class="sheet">
        <div class="setting">
          <h3>Booth check</h3>
          <Button look="quiet" onPress={checkAgain}>
            Check again
          </Button>
        </div>
        <TouchRow />
        <SoundRow />
        <CheckRow name="Display" finding={check ? displayFinding(check) : CHECKING} />
        <CheckRow name="Disk" finding={check ? diskFinding(check) : CHECKING} />
        <CheckRow name="Backup" finding={check ? backupFinding(check) : CHECKING} />
      </section>
      <section class="sheet">
        <h3>This computer</h3>
        <div class="setting">
          <span>Start at login</span>
          <Choice
            label="Start at login"
            options={OFF_ON}
            value={check?.startsAtLogin ?? false}
            disabled={!check}
            onChoose={(on) => send('start-at-login', { on }).then(checkAgain)}
          />
        </div>
        <p class="muted">
          After a power cut the booth goes straight back to the fair, if the computer logs in by
          itself. It also starts again if it is ever killed.
        </p>
        <h3>Before you leave it</h3>
        <p class="muted">
          Unplug the keyboard, and switch off the system's edge swipes, notifications and automatic
          updates. No app can lock those.
        </p>
        <h3>Fairs, backups and logs</h3>
        <p class="muted">{check?.dataPath}</p>
        {check && <p class="muted version">Chance Fair {check.version}</p>}
      </section>
    </div>
  );
}
