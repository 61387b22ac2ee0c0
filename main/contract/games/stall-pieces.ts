// The pieces and rules that a designer is handed to start from.
import { t } from '@lingui/core/macro';
import { testLabels } from './stall';
import type { Device, PrizeTest } from './stall';

export function newDevice(kind: Device['kind']): Device {
  if (kind === 'dice') return { kind, count: 1, sides: 6 };
  if (kind === 'coins' || kind === 'cards') return { kind, count: 1 };
  const faces = [
    { label: t`gold`, weight: 1 },
    { label: t`red`, weight: 2 },
    { label: t`blue`, weight: 3 },
  ];
  return { kind, count: 1, faces };
}

/** A rule that suits any device: its first face comes up. */
export function firstTest(device: Device, index: number): PrizeTest {
  return { test: 'count', device: index, faces: testLabels(device).slice(0, 1), min: 1 };
}
