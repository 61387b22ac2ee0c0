import { recordRestore } from '../fair/restores';
import { countStep, startGeneration } from '../storage/generations';
import { positionOf } from '../storage/position';
import type { DeskPremises } from './desk-work';

/** Makes the current fair, as it stands, a generation newer than `above`, and records that. */
export function carryOnWithFair(
  { fair: { store }, folder, clock }: DeskPremises,
  above: number,
): void {
  const at = clock.wallMs();
  store.transaction(() => {
    startGeneration(store, folder, at, above);
    countStep(store);
    const { generation } = positionOf(store);
    const undone = { rounds: 0, draws: [], undidFinalising: false };
    recordRestore(store, { at, how: 'carried-on', generation, ...undone }, []);
  });
  store.mark?.write();
}
