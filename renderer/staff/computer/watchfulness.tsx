import './computer.css';
import { HardDrive } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { shownView } from '../../link/booth';
import { overlay } from '../../shared/overlay';
import { StaffButton } from '../staff-door';
import { blockGestures, hideCursorUnderTouch, startHeartbeat } from './guards';
import { OutageScreen } from './outage-screen';

function StorageTrouble({ message }: { message: string }): VNode {
  return (
    <div class="veil storage-trouble" data-over-dialogs>
      <section class="dialog panel computer-notice" role="alert">
        <HardDrive size={88} />
        <h2>Please wait</h2>
        <p class="lead">{message}</p>
        <p class="muted">Play goes on by itself, at the same card, once saving works again.</p>
        {location.hash !== '#board' && <StaffButton />}
      </section>
    </div>
  );
}

export function Watchfulness(): VNode | null {
  useLayoutEffect(() => {
    startHeartbeat();
    blockGestures();
    hideCursorUnderTouch();
  }, []);
  const view = shownView.value;
  if (!view) return <OutageScreen />;
  if (!view.storageTrouble) return null;
  // The staff's door and desk must stay in reach.
  if (view.staff !== 'organiser' && !overlay.value) {
    return <StorageTrouble message={view.storageTrouble} />;
  }
  return (
    <p class="storage-strip" role="alert" data-over-dialogs>
      {view.storageTrouble.split('. ')[0]}. It goes on by itself once saving works again.
    </p>
  );
}
