import type { Spot, WheelName } from '../../../main/contract/games/roulette';
import { useQuery } from '../../link/use-query';
import { wheelOf } from './layout-geometry';

const NO_SPOTS: Spot[] = [];

/** Every bet on this wheel's layout, asked again when `on` changes. Empty until it is known. */
export function useWheelsSpots(wheel: WheelName, on: string): Spot[] {
  const asked = useQuery('spots', {}, { on });
  // Just after a change of wheel, the answer can be that for the other one.
  return asked?.[0] && wheelOf(asked[0]) === wheel ? asked : NO_SPOTS;
}
