import { t } from '@lingui/core/macro';
import { HardDrive } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { i18n } from '../../../main/contract/language';
import { shownView } from '../../link/booth';
import { overlay } from '../../shared/overlay';
import { StaffButton } from '../staff-door';
import { blockGestures, hideCursorUnderTouch, startHeartbeat } from './guards';
import { OutageScreen } from './outage-screen';
import './computer.css';

function StorageTrouble({ message }: { message: string }): VNode {
  return (
    <div class="veil storage-trouble" data-over-dialogs>
      <section class="dialog panel computer-notice" role="alert">
        <HardDrive size={88} />
        <h2>{t`Please wait`}</h2>
        <p class="lead">{message}</p>
        <p class="muted">{t`Play goes on by itself, at the same card, once saving works again.`}</p>
        {location.hash !== '#board' && <StaffButton />}
      </section>
    </div>
  );
}

/** Keeps an unattended kiosk safe, and says so when the fair cannot be opened or saved. */
export function Safeguards(): VNode | null {
  useLayoutEffect(() => {
    startHeartbeat();
    blockGestures();
    hideCursorUnderTouch();
  }, []);
  const view = shownView.value;
  if (!view) return <OutageScreen />;
  if (!view.storageTrouble) return null;
  // The full notice would cover the staff's PIN pad and the desk, so those get a strip.
  if (view.staff !== 'organiser' && !overlay.value) {
    return <StorageTrouble message={view.storageTrouble} />;
  }
  const [cause] = new Intl.Segmenter(i18n.locale, { granularity: 'sentence' }).segment(
    view.storageTrouble,
  );
  return (
    <p class="storage-strip" role="alert" data-over-dialogs>
      {cause?.segment.trim()} {t`It goes on by itself once saving works again.`}
    </p>
  );
}
