import { msg, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { STATIONS } from '../../../main/contract/booths';
import type { LinkView, Station } from '../../../main/contract/booths';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { NewPinPad } from '../../controls/pin-pad';
import { ask, problemWith } from '../../link/booth';
import { ComputerPin } from './computer-pin';
import { HostPicker } from './host-picker';
import { linkView, refreshLink } from './link-view';
import { PairingStep } from './pairing-step';
import { StationIcon, stationName } from './station-icon';
import './booths.css';

const USES: Record<Station, Message> = {
  table: msg`Players sit down and play by themselves`,
  dealer: msg`For a dealer or a cashier, behind their PIN`,
  leaderboard: msg`For a projector. It only shows the leaders`,
};

function StationPicker({ onPick }: { onPick: (station: Station) => void }): VNode {
  return (
    <>
      <p class="lead">{t`What will this computer be?`}</p>
      <div class="choices">
        {STATIONS.map((station) => (
          <Button key={station} detail={say(USES[station])} onPress={() => onPick(station)}>
            <StationIcon station={station} size={84} />
            {stationName(station)}
          </Button>
        ))}
      </div>
    </>
  );
}

function Steps({ link }: { link: LinkView }): VNode {
  const [station, setStation] = useState<Station | null>(null);
  const [pin, setPin] = useState<string>();
  const takePin = (chosen: string): null => {
    setPin(chosen);
    return null;
  };
  if (link.pairing) return <PairingStep pairing={link.pairing} />;
  if (link.hasPin && !link.unlocked) return <ComputerPin />;
  if (!station) return <StationPicker onPick={setStation} />;
  if (!link.hasPin && !pin) {
    return (
      <>
        <p class="muted booth-step">{t`With its own PIN, you can quit or leave the fair here even when the host is out of reach. It may be the same as the host's.`}</p>
        <NewPinPad kind="staff" prompt={t`Choose this computer's organiser PIN.`} onPin={takePin} />
      </>
    );
  }
  const join = (address: string): Promise<string | null> =>
    problemWith('join-fair', { address, station, pin });
  return <HostPicker onAddress={join} />;
}

export function JoinDialog({ onClose }: { onClose: () => void }): VNode {
  const link = linkView.value;
  const [isFresh, setFresh] = useState(false);
  useEffect(() => {
    void refreshLink().then(() => setFresh(true));
    return () => void ask('cancel-joining', {});
  }, []);
  return (
    <Dialog title={t`Join a fair`} onClose={onClose}>
      {isFresh && link && <Steps link={link} />}
    </Dialog>
  );
}

const isJoiningAtFirstStart = signal(false);

/** For the first-start screen. */
export function JoinFairButton(): VNode {
  useEffect(() => () => void (isJoiningAtFirstStart.value = false), []);
  return (
    <Button
      look="quiet"
      detail={t`Another computer is the host`}
      onPress={() => (isJoiningAtFirstStart.value = true)}
    >{t`Join a fair`}</Button>
  );
}

/** The dialog of `JoinFairButton`, kept outside the first-start screen to escape its styles. */
export function FirstStartJoining(): VNode | null {
  const close = (): void => {
    isJoiningAtFirstStart.value = false;
    void ask('lock-computer', {});
  };
  return isJoiningAtFirstStart.value ? <JoinDialog onClose={close} /> : null;
}
