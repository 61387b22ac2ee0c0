import { recordRestore } from '../../fair/life-cycle/restores';
import { countStep, startGeneration } from '../../storage/generations';
import { positionOf } from '../../storage/position';
import type { AppContext } from '../service';

/** Makes the current fair, as it stands, a generation newer than `above`, and records that. */
export function carryOnWithFair(
  { fair: { store }, folder, clock }: AppContext,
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
