import { loadFair } from '../fair/fair-record';
import { verifyFair } from '../fair/verify';
import { Store } from '../storage/store';

export interface Inspection {
  name: string;
  players: number;
  rounds: number;
}

function inspectFair(file: string): Inspection | null {
  let store: Store | undefined;
  try {
    store = Store.openToRead(file);
    const { problems, players, settledRounds } = verifyFair(store);
    if (problems.length > 0) return null;
    return { name: loadFair(store).name, players, rounds: settledRounds };
  } catch {
    // A damaged file can fail in any way at all.
    return null;
  } finally {
    store?.close();
  }
}

export const UPKEEP_TASKS = { inspectFair };
