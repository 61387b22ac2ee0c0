// What phones must hear of that happens away from their own tables.
import type { Context } from '../context';
import { playerById } from '../players/players';
import { boardStep } from './phone-view';
import { liveSessionOf, tableIdOf } from './sessions';

export class PhoneNews {
  private boardStep: number | null = null;
  /** Players whose money has moved, and whose phones do not know it yet. */
  private readonly movedIds = new Set<number>();

  /** Call it after a commit that was not a player's phone's. */
  look(context: Context, seqBefore: number): void {
    const { store } = context;
    const step = boardStep(store);
    if (step !== (this.boardStep ?? step)) context.concernsEveryScreen = true;
    this.boardStep = step;
    const sql = 'SELECT DISTINCT player_id AS id FROM transfers WHERE seq > ? AND id NOT NULL';
    for (const { id } of store.all<{ id: number }>(sql, seqBefore)) this.movedIds.add(id);
  }

  /** Call it before the first phone is shown anything. */
  begin({ store }: Context): void {
    this.boardStep = boardStep(store);
  }

  /** The tables whose phones can now be told of a new balance without giving a result away. */
  takeDue({ store, services }: Context): string[] {
    return [...this.movedIds].flatMap((playerId) => {
      const session = liveSessionOf(store, playerId);
      const tableId = session && playerById(store, playerId).tableId;
      if (tableId && services.heldResults.heldAt(tableId, playerId) !== undefined) return [];
      this.movedIds.delete(playerId);
      return session && tableIdOf(session) !== tableId ? tableIdOf(session) : [];
    });
  }
}
