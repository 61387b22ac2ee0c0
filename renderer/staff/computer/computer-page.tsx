// The desk's Computer page: checks of touch, sound, display, disk and backup before a fair.
import { msg, t } from '@lingui/core/macro';
import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../../main/contract/language';
import { Button } from '../../controls/button';
import { Choice, offOn } from '../../controls/choice';
import { send, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { playSound } from '../../stage/sound';
import { backupFinding, CHECKING, diskFinding, displayFinding } from './findings';
import type { Finding } from './findings';
import { TouchTest } from './touch-test';

const NOT_TRIED: Finding = { isFine: null, sentences: [msg`Not tried yet.`] };
const LISTENING: Finding = { isFine: null, sentences: [msg`Did you hear the bell?`] };
const HEARD: Finding = { isFine: true, sentences: [msg`The bell was heard.`] };
const UNHEARD: Finding = {
  isFine: false,
  sentences: [msg`Check the speakers and the computer's volume.`],
};
const MUTED: Finding = { isFine: false, sentences: [msg`Sound is off in the fair's settings.`] };

interface RowProps {
  name: string;
  finding: Finding;
  children?: ComponentChildren;
}

function CheckRow({ name, finding: { isFine, sentences }, children }: RowProps): VNode {
  const [Icon, tone, label] =
    isFine === null
      ? [CircleDashed, 'muted', t`Not known`]
      : isFine
        ? [CircleCheck, 'gain', t`Fine`]
        : [TriangleAlert, 'loss', t`Needs attention`];
  return (
    <div class="check-row" role="group" aria-label={name}>
      <span class={tone} role="img" aria-label={label}>
        <Icon size={52} />
      </span>
      <p>
        <strong>{name}</strong> <span role="status">{sentences.map(say).join(' ')}</span>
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
    <CheckRow name={t`Sound`} finding={finding}>
      {finding === LISTENING ? (
        <div class="row">
          <Button onPress={() => setFinding(UNHEARD)}>{t`No`}</Button>
          <Button onPress={() => setFinding(HEARD)}>{t`Yes`}</Button>
        </div>
      ) : (
        <Button silent onPress={ring}>{t`Ring the bell`}</Button>
      )}
    </CheckRow>
  );
}

function TouchRow(): VNode {
  const [finding, setFinding] = useState<Finding | null>(NOT_TRIED);
  return (
    <CheckRow name={t`Touch`} finding={finding ?? CHECKING}>
      <Button onPress={() => setFinding(null)}>{t`Test touch`}</Button>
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
          <h3>{t`Booth check`}</h3>
          <Button look="quiet" onPress={checkAgain}>{t`Check again`}</Button>
        </div>
        <TouchRow />
        <SoundRow />
        <CheckRow name={t`Display`} finding={check ? displayFinding(check) : CHECKING} />
        <CheckRow name={t`Disk`} finding={check ? diskFinding(check) : CHECKING} />
        <CheckRow name={t`Backup`} finding={check ? backupFinding(check) : CHECKING} />
      </section>
      <section class="sheet">
        <h3>{t`This computer`}</h3>
        <div class="setting">
          <span>{t`Start at login`}</span>
          <Choice
            label={t`Start at login`}
            options={offOn()}
            value={check?.startsAtLogin ?? false}
            disabled={!check}
            onChoose={(on) => send('start-at-login', { on }).then(checkAgain)}
          />
        </div>
        <p class="muted">{t`After a power cut the booth goes straight back to the fair, if the computer logs in by itself. It also starts again if it is ever killed.`}</p>
        <h3>{t`Before you leave it`}</h3>
        <p class="muted">{t`Unplug the keyboard, and switch off the system's edge swipes, notifications and automatic updates. No app can lock those.`}</p>
        <h3>{t`Fairs, backups and logs`}</h3>
        <p class="muted">{check?.dataPath}</p>
        {check && <p class="muted version">{t`Chance Fair ${check.version}`}</p>}
      </section>
    </div>
  );
}
