import { t } from '@lingui/core/macro';
import { Fragment } from 'preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Spot, WheelName } from '../../../../main/contract/games/roulette';
import { spotName } from '../../../../main/contract/games/rules-text';
import { openDialogCount } from '../../../controls/dialog';
import { isMeant } from '../../../controls/second-tap';
import { view } from '../../../link/booth';
import { announcement, notify } from '../../../link/notice';
import type { Point } from '../../../pieces/plane';
import { stagePoint } from '../../../stage/stage';
import { isRunByPlayers, ownerOf } from '../../../table/controls-holder';
import { boxStyle } from '../../../table/position';
import { placeChip } from '../../../table/seat-requests';
import { layoutBettor } from '../../../table/selection';
import { ROULETTE_RAIL_Y } from '../art/felt-art';
import { anchorOf, LAYOUT_BOX, spotAt } from '../layout-geometry';
import { Aim, AimWords, CarriedChip, oddsInWords } from './aim';
import { chipInHand, fingers, isStillHeld, keyboardChip } from './chip-in-hand';
import { liftFinger, moveFinger, startAiming } from './chip-in-hand';
import type { HeldChip } from './chip-in-hand';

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

/** When only one player can be betting, a touch on the layout places their chip with no drag. */
function undisputedChip(): HeldChip | null {
  return layoutBettor.value && chipInHand(layoutBettor.value);
}

function put(chip: HeldChip | null, spot: Spot): void {
  if (chip) {
    if (isStillHeld(chip)) void placeChip(chip.sitter.index, chip.cents, spot.id);
  } else if (isRunByPlayers(view())) {
    notify(t`Whose chip? Drag one here from your own place.`);
  } else {
    notify(t`Whose chip? Tap a name first.`);
  }
}

/** Follows every aiming finger across the whole screen, since a drag starts off the layout. */
function useFingers(spots: readonly Spot[], disabled: boolean): void {
  useLayoutEffect(() => {
    const lift = (event: PointerEvent): void => {
      const finger = liftFinger(event);
      if (!finger || event.type !== 'pointerup' || disabled || openDialogCount.peek() > 0) return;
      const { x, y } = stagePoint(event);
      const spot = spotAt(x, y, spots);
      if (spot) put(finger.chip, spot);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointermove', moveFinger, { signal });
    addEventListener('pointerup', lift, { signal });
    addEventListener('pointercancel', lift, { signal });
    return () => listening.abort();
  }, [spots, disabled]);
  useLayoutEffect(() => () => void (fingers.value = new Map()), []);
}

function Fingers({ wheel, spots }: Omit<LayoutSurfaceProps, 'disabled'>): VNode {
  return (
    <>
      {[...fingers.value].map(([id, { chip, from, point }]) => {
        if (chip && !isStillHeld(chip)) return null;
        const spot = spotAt(point.x, point.y, spots);
        const hasLeftPlace = from === 'place' && point.y < ROULETTE_RAIL_Y;
        return (
          <Fragment key={id}>
            {spot && <Aim {...{ spot, wheel, chip }} />}
            {spot && from === 'layout' && <AimWords spot={spot} />}
            {chip && hasLeftPlace && <CarriedChip {...{ chip, point, spot }} />}
          </Fragment>
        );
      })}
    </>
  );
}

interface LayoutSurfaceProps {
  wheel: WheelName;
  spots: readonly Spot[];
  disabled: boolean;
}

/** A finger aims while it is down, and places its chip when it lifts. Arrow keys aim too. */
export function LayoutSurface({ wheel, spots, disabled }: LayoutSurfaceProps): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const [aimedId, setAimedId] = useState<string | null>(null);
  const aim = spots.find(({ id }) => id === aimedId);
  const carried = keyboardChip.value;
  useFingers(spots, disabled);

  const aimAt = (spot?: Spot): void => {
    if (!spot) return;
    setAimedId(spot.id);
    announcement.value = `${spotName(spot)}. ${oddsInWords(spot)}.`;
  };
  const middle = spots.find(({ id }) => id === '17');
  useLayoutEffect(() => {
    if (!carried) return;
    surface.current?.focus();
    aimAt(middle);
  }, [carried]);
  useLayoutEffect(() => () => void (keyboardChip.value = null), [view().table.revision]);

  const onKeyDown = ({ key, repeat }: KeyboardEvent): void => {
    const direction = ARROWS[key];
    if (direction) aimAt(aim ? spotBeside(aim, direction, spots) : middle);
    else if (key === 'Escape') carried?.button.focus();
    else if ((key === 'Enter' || key === ' ') && aim && !disabled && !repeat)
      put(carried?.chip ?? undisputedChip(), aim);
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0 || disabled || !surface.current) return;
    const { clientX: x, clientY: y, timeStamp: downMs } = event;
    const chip = undisputedChip();
    const tap = { control: surface.current, point: { x, y }, downMs, upMs: downMs };
    if (isMeant({ ...tap, repeats: true, owner: chip && ownerOf(chip.sitter) }))
      startAiming(event, 'layout', chip);
  };
  return (
    <>
      {!disabled && <Fingers wheel={wheel} spots={spots} />}
      {aim && !disabled && (
        <>
          <Aim spot={aim} wheel={wheel} chip={carried?.chip ?? null} />
          <AimWords spot={aim} />
          {carried && <CarriedChip chip={carried.chip} point={anchorOf(aim)} spot={null} />}
        </>
      )}
      <div
        ref={surface}
        class="layout-surface"
        role="application"
        aria-label={t`Roulette layout. Arrow keys aim, and Enter places a chip.`}
        tabIndex={0}
        style={boxStyle({ ...LAYOUT_BOX, x: LAYOUT_BOX.x - 20, width: LAYOUT_BOX.width + 40 })}
        onPointerDown={onPointerDown}
        onKeyDown={onKeyDown}
        onBlur={() => {
          setAimedId(null);
          keyboardChip.value = null;
        }}
      />
    </>
  );
}
