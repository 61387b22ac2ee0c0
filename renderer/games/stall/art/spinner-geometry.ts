import { Easing } from '@tweenjs/tween.js';
import type { WeightedFace } from '../../../../main/contract/games/stall';
import { sumOf } from '../../../../main/contract/money';

/** In turns, clockwise from the top of the wheel. */
export interface Sector {
  label: string;
  start: number;
  span: number;
}

const FULL_TURNS = 3;

/** Each as wide as its chance. */
export function sectorsOf(faces: WeightedFace[]): Sector[] {
  const all = sumOf(faces, ({ weight }) => weight);
  return faces.map(({ label, weight }, index) => ({
    label,
    start: sumOf(faces.slice(0, index), (face) => face.weight) / all,
    span: weight / all,
  }));
}

/**
 * The point of the wheel that is under the pointer, in turns, partway through a play. `luck` gives a
 * number from 0 to 1 for each spin, which says where in its sector it stops.
 */
export function pointerAt(
  sectors: Sector[],
  drawn: string[],
  progress: number,
  luck: (spin: number) => number,
): number {
  const stopOf = (spin: number): number => {
    const sector = sectors.find(({ label }) => label === drawn[spin]);
    return sector ? sector.start + sector.span * (0.2 + 0.6 * luck(spin)) : 0;
  };
  const spin = Math.min(drawn.length - 1, Math.floor(progress * drawn.length));
  // It stands for a moment after each spin.
  const share = Math.min(1, (progress * drawn.length - spin) / 0.9);
  const [from, to] = [stopOf(spin - 1), stopOf(spin) - FULL_TURNS];
  return from + (to - from) * Easing.Cubic.Out(share);
}
