import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../main/contract/language';
import { view } from '../link/booth';
import { GameChips } from '../table/bet-controls';
import { CheerBanner } from '../table/cheer';
import { NamePlate } from '../table/name-plate';
import type { SeatingProps } from '../table/name-plate';
import { SeatRanks } from '../table/seat-ranks';
import { screenOf } from './list';
import '../table/table.css';

interface GameTableProps {
  onSit: SeatingProps['onSit'];
  Plate?: SeatingProps['Plate'];
  /** The controls below the rail. */
  children: ComponentChildren;
}

/** The table of whichever game is on, for the players or for a dealer. */
export function GameTable({ onSit, Plate = NamePlate, children }: GameTableProps): VNode {
  const { Table, Chip, Stakes, tableLabel } = screenOf(view().table.game);
  return (
    <main class="fill" aria-label={say(tableLabel)}>
      <SeatRanks>
        <GameChips value={{ Chip, Stakes }}>
          <Table onSit={onSit} Plate={Plate} />
          <div class="control-bar" role="group" aria-label={t`Controls`}>
            {children}
          </div>
        </GameChips>
      </SeatRanks>
      <CheerBanner />
    </main>
  );
}

/** The choices that the open round waits for, if its game has any. */
export function RoundControls(): VNode | null {
  const { Controls } = screenOf(view().table.game);
  return Controls ? <Controls /> : null;
}
