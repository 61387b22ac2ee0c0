import './booths.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { STATION_NAMES, STATIONS } from '../../../main/contract/booths';
import type { LinkView, Station } from '../../../main/contract/booths';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { NewPinPad } from '../../controls/pin-pad';
import { ask } from '../../link/booth';
import { ComputerPin } from './computer-pin';
import { HostPicker } from './host-picker';
import { linkView, refreshLink } from './link-view';
import { PairingStep } from './pairing-step';
import { StationIcon } from './station-icon';

const USES: Record<Station, string> = {
  table: 'Players sit down and play by themselves',
  dealer: 'For a dealer or a cashier, behind their PIN',
  leaderboard: 'For a projector. It only shows the leaders',
};

function StationPicker({ onPick }: { onPick: (station: Station) => void }): VNode {
  return (
    <>
      <p class="lead">What will this computer be?</p>
      <div class="choices">
        {STATIONS.map((station) => (
          <Button key={station} detail={USES[station]} onPress={() => onPick(station)}>
            <StationIcon station={station} size={84} />
            {STATION_NAMES[station]}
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
        <p class="muted booth-step">
          With its own PIN, you can quit or leave the fair here even when the host is out of reach.
          It may be the same as the host's.
        </p>
        <NewPinPad kind="staff" prompt="Choose this computer's organiser PIN." onPin={takePin} />
      </>
    );
  }
  const join = async (address: string): Promise<string | null> => {
    const reply = await ask('join-fair', { address, station, pin });
    return reply.ok ? null : reply.message;
  };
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
    <Dialog title="Join a fair" onClose={onClose}>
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
      detail="Another computer is the host"
      onPress={() => (isJoiningAtFirstStart.value = true)}
    >
      Join a fair
    </Button>
  );
}

/** That button's dialog. It stands outside the first-start screen, clear of its styles. */
export function FirstStartJoining(): VNode | null {
  const close = (): void => {
    isJoiningAtFirstStart.value = false;
    void ask('lock-computer', {});
  };
  return isJoiningAtFirstStart.value ? <JoinDialog onClose={close} /> : null;
}
