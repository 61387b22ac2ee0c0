import { isRealMode } from '../../contract/table';
import { GAME_LIST } from '../../games/list';
import type { StoredRound } from '../history/rounds';

/** Checks that the parts of each of the room's rounds had the same luck. Give it rounds in order. */
export class SharedRoundAudit {
  private first: { shared: number; id: number; common: string | undefined } | null = null;

  check({ id, mode, record }: StoredRound): string[] {
    const { shared, kind } = record;
    // A dealer may change one player's part of a real spin.
    if (shared === undefined || isRealMode(mode)) return [];
    const common = GAME_LIST.find((game) => game.id === kind)?.shared?.common(record);
    if (this.first?.shared !== shared) this.first = { shared, id, common };
    if (this.first.common === common) return [];
    return [`it was played together with round ${this.first.id}, but what came up differs`];
  }
}
