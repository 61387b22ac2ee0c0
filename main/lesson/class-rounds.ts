import { allRounds } from '../fair/history/rounds';
import type { StoredRound } from '../fair/history/rounds';
import type { Store } from '../storage/store';

/**
 * The rounds that any of a class played, or all rounds for no class. Players from other classes are
 * turned into practice seats: the round still plays out as it did, but their money is not counted.
 * The parts of a round of the room's table all take the number of the first, as they are one round.
 */
export function* roundsOfClass(store: Store, members: Set<number> | null): Generator<StoredRound> {
  let first: StoredRound | undefined;
  for (const round of allRounds(store)) {
    const { shared } = round.record;
    if (shared !== undefined && shared === first?.record.shared) round.id = first.id;
    else first = round;
    const seats: { playerId: number | null }[] = round.record.seats;
    for (const seat of seats) if (members && !members.has(seat.playerId ?? 0)) seat.playerId = null;
    if (!members || seats.some(({ playerId }) => playerId !== null)) yield round;
  }
}
