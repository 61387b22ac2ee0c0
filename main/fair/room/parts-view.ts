// A table that has joined the room's shows its seats' parts as if they were one round.
import { must } from '../../contract/refusal';
import type { Bet, PlayView } from '../../contract/table';
import { partsAt } from '../tables/table';
import type { Seat, Table } from '../tables/table';
import { gameAt } from '../tables/table-game';
import { sharedPlayOf } from './room';

export function partsChips(table: Table, { part }: Seat): Bet[] | null {
  return part?.open ? (sharedPlayOf(table).chips?.(part.record) ?? null) : null;
}

/** Several seats choose at once, so only a lone player has a turn. Nobody has the coach. */
export function partsView(table: Table): Pick<PlayView, 'round' | 'turn'> {
  const parts = partsAt(table);
  const [first] = parts;
  if (!first) return { round: null, turn: null };
  const { record, offered, choice } = first;
  const isDue = parts.length === 1 && offered && !choice;
  const turn = isDue ? { seat: must(record.seats[0], 'seat').seat, choices: offered } : null;
  const scene = { isSeated: () => true, turn, coach: 'off' as const, mayHint: false };
  const views = parts.map(({ record, open }) =>
    gameAt(table).view(record, { ...scene, isOpen: open }),
  );
  return { round: sharedPlayOf(table).merge(views), turn };
}
