import { effect } from '@preact/signals';
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Device, PlayFaces } from '../../../main/contract/games/stall';
import type { StallColour } from '../../../main/contract/games/stall-design';
import { stageScale } from '../../stage/size';
import type { Size } from '../../stage/size';
import { artOf, paintDevices } from './art/devices-art';
import { facesInWords } from './words';

interface DevicesProps extends Size {
  devices: Device[];
  colour: StallColour;
  /** Null before the first play. */
  faces: PlayFaces | null;
  /** Of a play that is being shown. Without it they are at rest. */
  progress?: ReadonlySignal<number>;
  /** Its faces are no result, so are not read out. */
  isForShow?: boolean;
}

/** A game's dice, coins, spinners, bags and cards. Its size is in the stage's units. */
export function Devices({
  devices,
  colour,
  faces,
  progress,
  isForShow,
  width,
  height,
}: DevicesProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = stageScale.value;
  const arts = useMemo(() => devices.map(artOf), [JSON.stringify(devices)]);
  useLayoutEffect(() => {
    const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
    const element = Object.assign(canvas.current!, size);
    return effect(() =>
      paintDevices(element, arts, { faces, colour, progress: progress?.value ?? 1 }),
    );
  }, [arts, colour, JSON.stringify(faces), progress, width, height, scale]);
  const label = faces && !progress && !isForShow ? facesInWords(devices, faces) : undefined;
  return (
    <canvas ref={canvas} class="stall-devices" role="img" aria-label={label} aria-hidden={!label} />
  );
}
