import type { TableView } from '../../contract/table';
import type { Venue } from '../../venue/venue';
import { boothIdSchema } from '../protocol';
import { newRequest } from '../requests';

/** Players' own tables time out by themselves, and only people can finish one with real cards. */
const isDealtByScreen = ({ mode, roundIsOpen }: TableView): boolean =>
  mode === 'screen' && roundIsOpen;

/**
 * A dealer's table has no time-outs, because a dealer is there. Once its booth has been gone for
 * the length of a turn, the host finishes the round as if everyone had walked away.
 */
export class AbsentTables {
  private readonly awaySinceMs = new Map<string, number>();

  constructor(
    private readonly venue: Venue,
    private readonly isConnected: (boothId: string) => boolean,
  ) {}

  look(): void {
    const { fair, clock } = this.venue;
    for (const { id } of fair.store.all<{ id: string }>('SELECT booth_id AS id FROM tables')) {
      if (!boothIdSchema.safeParse(id).success) continue;
      if (this.isConnected(id) || !isDealtByScreen(fair.view(id).table)) {
        this.awaySinceMs.delete(id);
        continue;
      }
      const sinceMs = this.awaySinceMs.get(id) ?? clock.steadyMs();
      this.awaySinceMs.set(id, sinceMs);
      if (clock.steadyMs() - sinceMs >= fair.record.settings.turnSeconds * 1000) this.finish(id);
    }
  }

  private finish(boothId: string): void {
    const { fair } = this.venue;
    for (;;) {
      const { blackjack, revision } = fair.view(boothId).table;
      if (!blackjack?.turn) return;
      const { seat, choices } = blackjack.turn;
      const action = choices.some(({ action }) => action === 'decline') ? 'decline' : 'stand';
      const request = { ...newRequest('act', { seat, action }), revision };
      if (!fair.handle({ boothId, isConsole: true }, request).ok) return;
    }
  }
}
