/**
 * A round is paid the moment that it is decided, but its table takes seconds to show the cards or
 * the ball. Until then the result is *held*: every other screen takes it off the player's balance,
 * so that none gives it away. The lesson's live charts wait for the same reason: see `HoldBack`.
 */
export class HeldResults {
  /** By table, and then by player. */
  private readonly cents = new Map<string, Map<number, number>>();

  hold(tableId: string, playerId: number, netCents: number): void {
    const held = this.cents.get(tableId) ?? new Map<number, number>();
    this.cents.set(tableId, held.set(playerId, (held.get(playerId) ?? 0) + netCents));
  }

  release(hasCaughtUp: (tableId: string) => boolean): void {
    for (const tableId of this.cents.keys()) if (hasCaughtUp(tableId)) this.cents.delete(tableId);
  }

  heldAt(tableId: string, playerId: number): number | undefined {
    return this.cents.get(tableId)?.get(playerId);
  }

  isHoldingAt(tableId: string): boolean {
    return this.cents.has(tableId);
  }

  /** A table's own screen asks for nothing until it has caught up, so its results can be left out. */
  byPlayer(exceptTableId?: string): Map<number, number> {
    const all = new Map<number, number>();
    for (const [tableId, held] of this.cents) {
      if (tableId === exceptTableId) continue;
      for (const [playerId, cents] of held) all.set(playerId, (all.get(playerId) ?? 0) + cents);
    }
    return all;
  }
}
