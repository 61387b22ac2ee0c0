import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Spot, WheelName } from '../../../../main/contract/games/roulette';
import { spotName } from '../../../../main/contract/games/rules-text';
import { Name } from '../../../controls/name';
import { Picture } from '../../../controls/picture';
import type { Point } from '../../../pieces/plane';
import { TABLE_WIDTH } from '../../../pieces/table-art';
import { percentText } from '../../../shared/format';
import { SEAT_COLOURS } from '../../../stage/theme';
import { boxStyle, positionAt } from '../../../table/position';
import { paintValuedSeatChip } from '../art/seat-chip';
import { anchorOf, cellsOf } from '../layout-geometry';
import type { HeldChip } from './chip-in-hand';

export function oddsInWords({ pays, chance }: Spot): string {
  return t`Pays ${pays} to 1 · wins ${{ share: percentText(chance, 1) }} of spins`;
}

const colourStyle = (chip: HeldChip | null): Record<string, string | undefined> => ({
  '--seat': chip ? SEAT_COLOURS[chip.sitter.index] : undefined,
});

interface AimProps {
  spot: Spot;
  wheel: WheelName;
  chip: HeldChip | null;
}

/** Lights the numbers that a chip would cover, in its owner's colour. */
export function Aim({ spot, wheel, chip }: AimProps): VNode {
  const covered = cellsOf(wheel).filter(({ id }) => id === spot.id || spot.pockets.includes(id));
  return (
    <div style={colourStyle(chip)}>
      {covered.map((cell) => (
        <div key={cell.id} class="covered" data-cell={cell.id} style={boxStyle(cell)} />
      ))}
      <div class="at aim" style={positionAt(anchorOf(spot))} />
    </div>
  );
}

/** Above the layout, where neither the hand nor the words hide a number. */
export function AimWords({ spot }: { spot: Spot }): VNode {
  const x = Math.min(anchorOf(spot).x, TABLE_WIDTH - 270);
  return (
    <p class="at bubble aim-words" style={positionAt({ x, y: 132 })}>
      <strong>{spotName(spot)}</strong> {oddsInWords(spot)}
    </p>
  );
}

interface CarriedChipProps {
  chip: HeldChip;
  point: Point;
  spot: Spot | null;
}

/** The chip under a finger. Its label, clear of the hand, says whose it is and where it would go. */
export function CarriedChip({ chip, point, spot }: CarriedChipProps): VNode {
  const { sitter, cents } = chip;
  const x = Math.max(150, Math.min(point.x, TABLE_WIDTH - 150));
  return (
    <div class="carried" style={colourStyle(chip)}>
      <div class="at" style={positionAt(point)}>
        <Picture paint={(scale) => paintValuedSeatChip(sitter.index, cents, scale)} zoom={0.9} />
      </div>
      <p class="at carried-words" style={positionAt({ x, y: point.y - 92 })}>
        <Name name={sitter.seat.name} /> {spot && <b>{spotName(spot)}</b>}{' '}
        {spot && <small>{t`Pays ${{ pays: spot.pays }} to 1`}</small>}
      </p>
    </div>
  );
}
