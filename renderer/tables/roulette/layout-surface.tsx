import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Spot, WheelName } from '../../../main/contract/roulette';
import { spotName } from '../../../main/contract/rules-text';
import { announcement } from '../../link/notice';
import type { Point } from '../../pieces/plane';
import { stagePoint, STAGE_WIDTH } from '../../stage/stage';
import { boxStyle, positionAt } from '../position';
import { anchorOf, cellsOf, LAYOUT_BOX, spotAt } from './layout-geometry';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest spot in a direction, preferring one straight ahead. */
function spotBeside(from: Spot, direction: Point, spots: readonly Spot[]): Spot {
  const start = anchorOf(from);
  const costs = spots.map((spot) => {
    const { x, y } = anchorOf(spot);
    const ahead = (x - start.x) * direction.x + (y - start.y) * direction.y;
    const aside = Math.abs((x - start.x) * direction.y + (y - start.y) * direction.x);
    return ahead > 1 ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : (spots[costs.indexOf(least)] ?? from);
}

function oddsInWords({ pays, chance }: Spot): string {
  return `Pays ${pays} to 1 · wins ${(chance * 100).toFixed(1)}% of spins`;
}

function Aim({ spot, wheel }: { spot: Spot; wheel: WheelName }): VNode {
  const { x, y } = anchorOf(spot);
  const covered = cellsOf(wheel).filter(({ id }) => id === spot.id || spot.pockets.includes(id));
  return (
    <>
      {covered.map((cell) => (
        <div key={cell.id} class="covered" data-cell={cell.id} style={boxStyle(cell)} />
      ))}
      <div class="at aim" style={positionAt({ x, y })} />
      {/* Above the layout, where neither the hand nor the words hide a number. */}
      <p
        class="at bubble aim-words"
        style={positionAt({ x: Math.min(x, STAGE_WIDTH - 270), y: 132 })}
      >
        <strong>{spotName(spot)}</strong> {oddsInWords(spot)}
      </p>
    </>
  );
}

interface LayoutSurfaceProps {
  wheel: WheelName;
  spots: readonly Spot[];
  disabled: boolean;
  onPlace: (spot: Spot) => unknown;
}

/** A finger aims while it is down, and places a chip when it lifts. Arrow keys aim too. */
export function LayoutSurface({ wheel, spots, disabled, onPlace }: LayoutSurfaceProps): VNode {
  const [aim, setAim] = useState<Spot | null>(null);
  const pointerId = useRef<number | null>(null);
  const spotUnder = (event: PointerEvent): Spot | null => {
    const { x, y } = stagePoint(event);
    return spotAt(x, y, spots);
  };
  const lift = (event: PointerEvent): void => {
    if (event.pointerId !== pointerId.current) return;
    pointerId.current = null;
    setAim(null);
    const spot = event.type === 'pointerup' && !disabled ? spotUnder(event) : null;
    if (spot) onPlace(spot);
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const direction = ARROWS[key];
    if ((key === 'Enter' || key === ' ') && aim && !disabled) onPlace(aim);
    const next =
      direction && (aim ? spotBeside(aim, direction, spots) : spots.find(({ id }) => id === '17'));
    if (!next) return;
    setAim(next);
    announcement.value = `${spotName(next)}. ${oddsInWords(next)}.`;
  };
  return (
    <>
      {aim && !disabled && <Aim spot={aim} wheel={wheel} />}
      <div
        class="layout-surface"
        role="application"
        aria-label="Roulette layout. Arrow keys aim, and Enter places a chip."
        tabIndex={0}
        style={boxStyle({ ...LAYOUT_BOX, x: LAYOUT_BOX.x - 20, width: LAYOUT_BOX.width + 40 })}
        // The newest finger aims, so that a resting palm cannot hold the layout.
        onPointerDown={(event) => {
          if (event.button !== 0 || disabled) return;
          pointerId.current = event.pointerId;
          event.currentTarget.setPointerCapture(event.pointerId);
          setAim(spotUnder(event));
        }}
        onPointerMove={(event) => event.pointerId === pointerId.current && setAim(spotUnder(event))}
        onPointerUp={lift}
        onPointerCancel={lift}
        onKeyDown={onKeyDown}
        onBlur={() => setAim(null)}
      />
    </>
  );
}
