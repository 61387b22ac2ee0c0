import './booths.css';
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../controls/button';
import { Header } from '../../shared/header';
import { view } from '../../link/booth';
import { useBackdrop } from '../../shared/backdrop';

import { openOverlay } from '../../shared/overlay';
import { StaffDoor } from '../staff-door';
import { BoothStaffButton } from './booth-staff';
import { linkView } from './link-view';
import { StationIcon } from './station-icon';

function Sign({ children }: { children: ComponentChildren }): VNode {
  useBackdrop();
  return (
    <main class="fill row">
      <section class="panel column station-sign">{children}</section>
    </main>
  );
}

function LockedStation({ name }: { name: string }): VNode {
  return (
    <>
      <Sign>
        <StationIcon station="dealer" size={120} />
        <h2>{name}</h2>
        <p class="lead">{t`A dealer will be with you soon.`}</p>
        <Button
          look="gold"
          onPress={() => openOverlay(<StaffDoor first="dealer" />)}
        >{t`Unlock`}</Button>
      </Sign>
      <Header>{null}</Header>
    </>
  );
}

/** The screen that a joined computer's use calls for, if it is not the usual one. */
export function stationScreen(board: VNode): VNode | null {
  const joined = linkView.value?.joined;
  if (!joined) return null;
  const { setUp, staff, table } = view();
  if (setUp) {
    return (
      <Sign>
        <h2>{t`Nearly ready`}</h2>
        <p class="lead">{t`This booth opens once the fair is set up at the host.`}</p>
        <BoothStaffButton />
      </Sign>
    );
  }
  if (joined.station === 'leaderboard') {
    return (
      <>
        {board}
        <aside class="board-way-out" aria-label={t`This booth`}>
          <BoothStaffButton iconOnly />
        </aside>
      </>
    );
  }
  // A table that a dealer has locked stays in sight, as it does at any booth.
  const isLocked = joined.station === 'dealer' && !staff && table.mode === 'self';
  return isLocked ? <LockedStation name={joined.name} /> : null;
}
